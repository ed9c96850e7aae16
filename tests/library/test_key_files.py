"""tauec/key_files.h against stock OpenSSL's command.

tests/full/no-ec2m runs this with LD_LIBRARY_PATH set to a libcrypto without binary curves.
"""

import os
from ctypes import c_bool, c_char_p, c_void_p

import pytest

from cli.running import PEM_SAVED_AS, Command, der_of, flip, program
from library.binding import COMPRESSED, DER, HYBRID, OUT, PEM, UNCOMPRESSED, New, Out
from model.named import CURVES

ENCODINGS = {DER: "DER", PEM: "PEM"}
FORMS = {COMPRESSED: "compressed", UNCOMPRESSED: "uncompressed", HYBRID: "hybrid"}
NONE = (None, 0)  # no passphrase
SECT283K1 = bytes.fromhex("06052b81040010")


@pytest.fixture(scope="session")
def stock():
    """Runs the system's openssl on the given input."""
    command = Command(program("openssl"))
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}

    def run(line, data=b""):
        return command(line, input=data, env=environment)

    if b"sect283k1" not in run("ecparam -list_curves"):
        pytest.skip("there is no openssl command with binary curves to compare with")
    return run


@pytest.fixture(scope="session")
def pem(stock):
    return stock("genpkey -algorithm EC -pkeyopt group:sect283k1")


def read(ctx, data, *passphrase):
    return ctx.call("seckey_decode", ctx, New("seckey"), data, *passphrase or NONE)


def read_public(ctx, data):
    return ctx.call("pubkey_decode", ctx, New("pubkey"), data)


def refusal(ctx, data, *passphrase):
    return ctx.status("seckey_decode", ctx, New("seckey"), data, *passphrase or NONE)


def write(ctx, key, encoding=PEM, *passphrase):
    return ctx.call("seckey_encode", ctx, OUT, key, encoding, *passphrase or NONE)


def write_public(ctx, key, form=UNCOMPRESSED, encoding=PEM):
    return ctx.call("pubkey_encode", ctx, OUT, key, form, encoding)


@pytest.mark.parametrize("curve", CURVES.values(), ids=str)
def test_both_ways_on_every_curve(ctx, stock, curve):
    def same_key(data):
        key = read(ctx, data)
        public = ctx.get(c_void_p, "seckey_public", key)
        return ctx.get(c_bool, "pubkey_equal", public, read_public(ctx, theirs_public))

    explicit = "-param_enc explicit" * curve.name.startswith("Oakley")  # they have no OID
    sec1 = stock(f"ecparam -name {curve.name} -genkey -noout {explicit}")
    theirs, theirs_public = stock("pkey", sec1), stock("pkey -pubout", sec1)
    key = read(ctx, sec1)
    public = ctx.get(c_void_p, "seckey_public", key)
    assert ctx.get(c_char_p, "curve_name", ctx.get(c_void_p, "seckey_curve", key)) == (
        curve.name.encode()
    )
    assert same_key(theirs) and same_key(der_of(theirs)) and same_key(der_of(sec1))
    assert same_key(stock("ec -param_enc explicit", sec1))

    assert stock("pkey -pubout", write(ctx, key)) == theirs_public
    if curve.name != "SM2":  # where releases of OpenSSL differ in the algorithm's OID
        assert (write(ctx, key), write(ctx, key, DER)) == (theirs, der_of(theirs))
        assert write_public(ctx, public) == theirs_public
        assert write_public(ctx, public, encoding=DER) == der_of(theirs_public)


@pytest.mark.parametrize("form", FORMS)
def test_forms_of_the_point(ctx, stock, pem, form):
    theirs = stock(f"ec -pubout -conv_form {FORMS[form]}", pem)
    assert write_public(ctx, read_public(ctx, theirs), form) == theirs
    assert write(ctx, read(ctx, stock(f"ec -conv_form {FORMS[form]}", pem))) == pem


def test_other_sources_of_a_public_key(ctx, stock, pem):
    certificate = stock("req -new -x509 -subj /CN=test -key /dev/stdin", pem)
    for data in (pem, stock("ec -no_public", pem), certificate, der_of(certificate)):
        assert write_public(ctx, read_public(ctx, data)) == stock("pkey -pubout", pem)


@pytest.mark.parametrize(
    "line",
    ["ec -aes256", "pkcs8 -topk8", "pkcs8 -topk8 -outform DER", "pkcs8 -topk8 -scrypt"],
)
def test_we_decrypt(ctx, stock, pem, line):
    data = stock(f"{line} -passout pass:secret", pem)
    assert write(ctx, read(ctx, data, b"secret")) == pem
    assert refusal(ctx, data) == "PASSPHRASE_NEEDED"
    assert refusal(ctx, data, b"secre") == refusal(ctx, data, b"") == "PASSPHRASE_WRONG"


@pytest.mark.parametrize("phrase", ["secret", ""])
def test_pkcs12(ctx, stock, phrase):
    pem = stock("genpkey -algorithm EC -pkeyopt group:P-384")
    data = stock(f"pkcs12 -export -nocerts -inkey /dev/stdin -passout pass:{phrase}", pem)
    assert write(ctx, read(ctx, data, phrase.encode())) == pem
    assert refusal(ctx, data) == "PASSPHRASE_NEEDED"
    assert refusal(ctx, data, b"other") == "PASSPHRASE_WRONG"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_stock_decrypts(ctx, stock, encoding):
    longest = stock("genpkey -algorithm EC -pkeyopt group:sect571r1")
    data = write(ctx, read(ctx, longest), encoding, b"secret")
    assert stock(f"pkcs8 -inform {ENCODINGS[encoding]} -passin pass:secret", data) == longest
    structure = stock(f"asn1parse -inform {ENCODINGS[encoding]}", data).decode()
    assert all(word in structure for word in ("aes-256-cbc", "hmacWithSHA256", f":{600_000:06X}"))


@pytest.mark.parametrize(
    "line", ["ec -des", "pkcs8 -topk8 -v2 des", "pkcs8 -topk8 -v1 PBE-MD5-DES"]
)
def test_a_cipher_that_is_not_loaded(ctx, stock, pem, line):
    data = stock(f"{line} -passout pass:secret -provider legacy -provider default", pem)
    assert refusal(ctx, data, b"secret") == "CIPHER_UNAVAILABLE"


@pytest.mark.parametrize("how", PEM_SAVED_AS)
def test_pem_as_saved(ctx, stock, pem, how):
    public = stock("pkey -pubout", pem)
    assert write(ctx, read(ctx, PEM_SAVED_AS[how](pem))) == pem
    assert write_public(ctx, read_public(ctx, PEM_SAVED_AS[how](public))) == public


def test_other_blocks_may_come_first(ctx, stock, pem):
    before = stock("ecparam -name secp256k1") + stock("pkey -pubout", pem)
    assert write(ctx, read(ctx, before + pem)) == pem


def test_refusals_name_their_cause(ctx, stock, pem):
    der, lines = der_of(pem), pem.splitlines(keepends=True)
    sec1, explicit = der_of(stock("ec", pem)), der_of(stock("ec -param_enc explicit", pem))
    no_curve = bytes.fromhex("3006020101040107")
    two_curves = bytes.fromhex("3028020100301006072a8648ce3d0201") + SECT283K1
    two_curves += bytes.fromhex("0411300f020101040107a00706052b81040001")
    for data, cause in [
        (b"", "KEY_ENCODING"),
        (b"not a key", "KEY_ENCODING"),
        (der[:-1], "KEY_ENCODING"),
        (b"".join(lines[:-1]), "KEY_ENCODING"),
        (b"".join(lines[:2] + lines[3:]), "KEY_ENCODING"),
        (pem.replace(b"END PRIVATE", b"END PUBLIC"), "KEY_ENCODING"),
        (pem[:100] + b"=" + pem[101:], "KEY_ENCODING"),
        (stock("genpkey -algorithm ED25519"), "KEY_TYPE"),
        (bytes.fromhex("3006020105020107"), "KEY_TYPE"),  # a signature
        (stock("ecparam -name sect283k1"), "KEY_EMPTY"),
        (stock("pkey -pubout", pem), "KEY_NOT_PRIVATE"),
        (stock("pkey -pubout -outform DER", pem), "KEY_NOT_PRIVATE"),
        (der.replace(SECT283K1, SECT283K1[:-1] + b"\x7f"), "CURVE_UNKNOWN"),
        (flip(explicit, explicit.index(bytes.fromhex("1e163c61"))), "CURVE_UNKNOWN"),  # in n
        (no_curve, "CURVE_UNKNOWN"),
        (two_curves, "CURVE_MISMATCH"),
        (sec1[:8] + bytes(36) + sec1[44:], "KEY_RANGE"),
        (flip(sec1, 30), "KEY_MISMATCH"),
        (flip(sec1, len(sec1) - 1), "POINT_NOT_ON_CURVE"),
    ]:
        assert refusal(ctx, data) == cause, data


def test_the_size_limit(ctx, pem):
    assert write(ctx, read(ctx, pem.ljust(65536))) == pem
    assert refusal(ctx, pem.ljust(65537)) == "KEY_FILE_SIZE"


def test_bad_arguments_of_the_writers(ctx, pem):
    key = read(ctx, pem)
    assert ctx.call("seckey_encode", ctx, Out(len(pem)), key, PEM, *NONE) == pem
    assert (
        ctx.status("seckey_encode", ctx, Out(len(pem) - 1), key, PEM, *NONE) == "BUFFER_TOO_SMALL"
    )
    assert ctx.status("seckey_encode", ctx, OUT, key, PEM, b"") == "ARGUMENT"
    assert ctx.status("seckey_encode", ctx, OUT, key, 3, *NONE) == "ARGUMENT"
    assert ctx.status("pubkey_encode", ctx, OUT, None, UNCOMPRESSED, PEM) == "ARGUMENT"
