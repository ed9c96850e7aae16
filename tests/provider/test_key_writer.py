"""Where stock lacks binary curves, the provider writes their keys. The bytes must be stock's."""

import pytest

from .command import OpenSSL, program_of


@pytest.fixture
def writer(build_dir, lib_dir, modules_dir, stock, tmp_path):
    if not stock.has_binary_curves():
        pytest.skip("stock has no binary curves to compare with")
    config = (build_dir / "share/tauec/provider.cnf").read_text()
    config = config.replace(str(modules_dir / "tauec.so"), str(lib_dir / "provider_no_ec2m.so"))
    (tmp_path / "no-ec2m.cnf").write_text(config)
    return OpenSSL(program_of(build_dir), tmp_path, {"OPENSSL_CONF": str(tmp_path / "no-ec2m.cnf")})


@pytest.mark.parametrize("curve", ["sect163k1", "c2tnb239v1", "sect571r1"])
@pytest.mark.parametrize(
    "command",
    [
        "pkey",
        "pkey -outform DER",
        "pkey -pubout",
        "pkey -pubout -outform DER -ec_conv_form compressed",
        "pkey -noout -text",
        "pkey -noout -text_pub",
        "ec",
        "ec -no_public -outform DER",
        "ec -param_out",
    ],
)
def test_the_bytes_are_stocks(writer, stock, curve, command):
    stock.new_key("a", curve)
    assert writer(f"{command} -in a.key").out == stock(f"{command} -in a.key").out


@pytest.mark.parametrize("command", ["pkey", "ec"])
def test_stock_opens_an_encrypted_key(writer, stock, command):
    stock.new_key("a", "sect283k1")
    encrypted = writer(f"{command} -in a.key -aes256 -passout pass:secret").out
    assert b"ENCRYPTED" in encrypted
    assert stock("pkey -passin pass:secret", encrypted).out == stock("pkey -in a.key").out


def test_a_curve_without_a_name_in_asn1_is_refused(writer):
    outcome = writer.attempt("genpkey -algorithm EC -pkeyopt group:Oakley-EC2N-3")
    assert outcome.status != 0 and "no OID" in outcome.err
