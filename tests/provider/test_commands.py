"""The openssl command's work with keys: the same results as stock's, from our arithmetic."""

import pytest

MESSAGE = b"attack at dawn\n"


def test_genpkey(ours, stock, curve, served):
    made = ours(f"genpkey -algorithm EC -pkeyopt ec_paramgen_curve:{curve} -text")
    served(made.served, "generate")
    assert curve.encode() in made.out
    assert b"Key is valid" in stock("pkey -check -noout", made.out).out


def test_keys_from_a_parameter_file(ours, stock, curve, served):
    stock(f"ecparam -name {curve} -out params")
    assert ours("pkeyparam -in params -text").out == stock("pkeyparam -in params -text").out
    made = ours("genpkey -paramfile params")
    served(made.served, "generate")
    assert b"Key is valid" in stock("pkey -check -noout", made.out).out


@pytest.mark.parametrize(
    "options", ["", "-conv_form compressed", "-param_enc explicit", "-param_enc explicit -no_seed"]
)
def test_ecparam(ours, stock, curve, served, options):
    if "explicit" in options and curve.startswith("sect") and not ours.has_binary_curves():
        pytest.skip("without stock's help we write a curve by name")
    command = f"ecparam -name {curve} {options}"
    assert ours(f"{command} -text").out == stock(f"{command} -text").out

    made, expected = ours(f"{command} -genkey -noout"), stock(f"{command} -genkey -noout")
    served(made.served, "generate")
    assert len(made.out) == len(expected.out)
    assert stock("ec -param_out", made.out).out == stock("ec -param_out", expected.out).out


REWRITES = [
    "pkey",
    "pkey -text",
    "pkey -text_pub -noout",
    "pkey -pubout",
    "pkey -outform DER",
    "ec",
    "pkey -pubout -ec_conv_form compressed",
    "pkey -ec_conv_form hybrid",
    "ec -no_public",
    "ec -param_out",
    "pkcs8 -topk8 -nocrypt -outform DER",
]


def test_files_are_rewritten_byte_for_byte(ours, stock, curve):
    stock.new_key("a", curve)
    for command in REWRITES:
        assert ours(f"{command} -in a.key").out == stock(f"{command} -in a.key").out, command


def test_keys_convert_to_the_old_api(ours, stock, curve):
    if curve.startswith("sect") and not ours.has_binary_curves():
        pytest.skip("an EC_KEY needs stock to know the curve")
    stock.new_key("a", curve)
    assert ours("pkey -traditional -in a.key").out == stock("pkey -traditional -in a.key").out


@pytest.mark.parametrize(
    "writer",
    [
        "pkey",
        "pkey -outform DER",
        "ec",
        "ec -no_public",
        "ec -conv_form compressed",
        "ec -param_enc explicit",
        "ec -aes128 -passout pass:secret",
        "pkey -aes128 -passout pass:secret",
    ],
)
def test_every_form_of_a_key_is_ours_to_check(ours, stock, curve, served, writer):
    stock.new_key("a", curve)
    stock(f"{writer} -in a.key -out file")
    checked = ours("pkey -in file -passin pass:secret -check -noout")
    assert b"Key is valid" in checked.out
    served(checked.served, "check")

    public = ours("pkey -in file -passin pass:secret -pubout").out
    plain = "pkey -pubin -ec_conv_form uncompressed -ec_param_enc named_curve"
    assert stock(plain, public).out == (ours.folder / "a.pub").read_bytes()


@pytest.mark.parametrize("writer", ["pkey", "ec", "pkcs8 -topk8 -v2 aes128"])
def test_encrypted_keys(ours, stock, curve, writer):
    stock.new_key("a", curve)
    cipher = "" if "pkcs8" in writer else "-aes256"
    locked = ours(f"{writer} -in a.key {cipher} -passout pass:secret").out
    assert b"ENCRYPTED" in locked
    assert stock("pkey -passin pass:secret", locked).out == (ours.folder / "a.key").read_bytes()
    assert ours.attempt("pkey -passin pass:wrong", locked).status == 1


def test_dgst(ours, stock, curve, served):
    stock.new_key("a", curve)
    served(ours("dgst -sha384 -sign a.key -out ours.sig", MESSAGE).served, "sign")
    stock("dgst -sha384 -verify a.pub -signature ours.sig", MESSAGE)

    stock("dgst -sign a.key -out stock.sig", MESSAGE)
    served(ours("dgst -verify a.pub -signature stock.sig", MESSAGE).served, "verify")
    refused = ours.attempt("dgst -verify a.pub -signature stock.sig", b"attack at dusk\n")
    assert (refused.status, refused.out) == (1, b"Verification failure\n")


def test_pkeyutl(ours, stock, curve, served):
    stock.new_key("a", curve)
    stock.new_key("b", curve)
    digest = bytes(range(20))
    served(ours("pkeyutl -sign -inkey a.key -out sig", digest).served, "sign")
    stock("pkeyutl -verify -pubin -inkey a.pub -sigfile sig", digest)
    served(ours("pkeyutl -verify -pubin -inkey a.pub -sigfile sig", digest).served, "verify")

    derived = ours("pkeyutl -derive -inkey a.key -peerkey b.pub")
    served(derived.served, "check", "derive")
    assert derived.out == stock("pkeyutl -derive -inkey b.key -peerkey a.pub").out


def test_req_x509_and_verify(ours, stock, curve, served):
    ours.new_key("ca", curve)
    ours.new_key("leaf", curve)
    served(ours.new_certificate("ca").served, "sign")
    served(ours("req -new -key leaf.key -subj /CN=leaf -out leaf.csr").served, "sign")
    issued = ours("x509 -req -in leaf.csr -CA ca.crt -CAkey ca.key -set_serial 1 -out leaf.crt")
    served(issued.served, "verify", "sign")
    served(ours("verify -CAfile ca.crt leaf.crt").served, "verify")
    stock("verify -CAfile ca.crt leaf.crt")
    assert ours("x509 -in leaf.crt -text").out == stock("x509 -in leaf.crt -text").out


def test_cms(ours, stock, curve, served):
    stock.new_key("a", curve)
    stock.new_certificate("a")
    sign, verify = (
        "cms -sign -binary -nodetach -signer a.crt -inkey a.key",
        "cms -verify -CAfile a.crt",
    )
    signed = ours(sign, MESSAGE)
    served(signed.served, "sign")
    assert stock(verify, signed.out).out == MESSAGE
    verified = ours(verify, stock(sign, MESSAGE).out)
    served(verified.served, "verify")
    assert verified.out == MESSAGE


@pytest.mark.parametrize("options", ["", "-keyopt ecdh_cofactor_mode:1 -keyopt ecdh_kdf_md:sha256"])
def test_cms_encryption(ours, stock, curve, served, options):
    stock.new_key("a", curve)
    stock.new_certificate("a")
    encrypt = f"cms -encrypt -binary -aes128 -recip a.crt {options}"
    decrypt = "cms -decrypt -recip a.crt -inkey a.key"
    encrypted = ours(encrypt, MESSAGE)
    served(encrypted.served, "generate", "derive")
    assert stock(decrypt, encrypted.out).out == MESSAGE
    decrypted = ours(decrypt, stock(encrypt, MESSAGE).out)
    served(decrypted.served, "derive")
    assert decrypted.out == MESSAGE


def test_pkcs12(ours, stock, curve, served):
    stock.new_key("a", curve)
    stock.new_certificate("a")
    for packer, unpacker in (ours, stock), (stock, ours):
        packer("pkcs12 -export -inkey a.key -in a.crt -passout pass:secret -out a.p12")
        key = unpacker("pkcs12 -in a.p12 -passin pass:secret -nocerts -noenc").out
        assert key.endswith((ours.folder / "a.key").read_bytes())
    served(ours("dgst -sign a.p12 -keyform P12 -passin pass:secret", MESSAGE).served, "sign")


def test_speed(ours):
    timed = ours("speed -seconds 1 -elapsed ecdsabrp512r1")
    assert {"sign brainpoolP512r1", "verify brainpoolP512r1"} <= set(timed.served)
    timed = ours("speed -seconds 1 -elapsed ecdhbrp512r1")
    assert timed.served.count("derive brainpoolP512r1") > 10


@pytest.mark.parametrize("how", ["-algorithm SM2", "-algorithm EC -pkeyopt group:SM2"])
def test_sm2_is_left_to_stock(ours, stock, how):
    made = ours(f"genpkey {how} -out a.key")
    signed = ours("dgst -sm3 -sign a.key -out sig", MESSAGE)
    stock("dgst -sm3 -prverify a.key -signature sig", MESSAGE)
    assert ours("pkey -in a.key -text").out == stock("pkey -in a.key -text").out
    assert made.served + signed.served == []


def test_other_key_types_are_untouched(ours, stock):
    for algorithm in "ED25519", "X25519", "RSA -pkeyopt rsa_keygen_bits:1024":
        ours(f"genpkey -algorithm {algorithm} -out a.key")
        assert ours("pkey -in a.key -text").out == stock("pkey -in a.key -text").out
