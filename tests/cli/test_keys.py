"""Every form of a key gives the same result as the clean form, or an error that names the cause."""

import base64
import os
import re

import pytest

from cli.running import MESSAGE, PEM_SAVED_AS, SAVED_AS, der_of, flip, read, write

pytestmark = pytest.mark.usefixtures("samples")

SIGN = "sign --deterministic --in message --key"
VERIFY = "verify --in message --sig sig --key"
SELF_SIGN = "req -new -x509 -subj /CN=test -key key.pem"


def assert_private(tauec, options="", **keywords):
    assert tauec(f"{SIGN} form {options}", **keywords) == read("sig")


def assert_public(tauec, options=""):
    assert tauec(f"pubkey --key form {options}") == read("pub.pem")


@pytest.mark.parametrize(
    "line",
    [
        "pkcs8 -topk8 -nocrypt -outform DER",
        "ec",
        "ec -outform DER",
        "ec -no_public",
        "ec -conv_form compressed",
        "ec -conv_form hybrid",
        "ec -param_enc explicit",
        "ec -param_enc explicit -conv_form compressed",
        "pkey -ec_param_enc explicit",
        "pkey -text",
        "ec -aes128 -passout pass:secret",
        "pkcs8 -topk8 -passout pass:secret",
        "pkcs8 -topk8 -passout pass:secret -outform DER",
        "pkcs8 -topk8 -passout pass:secret -scrypt",
        "pkcs8 -topk8 -passout pass:secret -v1 PBE-SHA1-3DES",
    ],
)
def test_private_structures(tauec, openssl, line):
    openssl(f"{line} -in key.pem -out form")
    assert_private(tauec, "--passin pass:secret")
    assert_public(tauec, "--passin pass:secret")


@pytest.mark.parametrize(
    "line",
    [
        "ec -in key.pem -pubout -outform DER",
        "ec -in key.pem -pubout -conv_form compressed",
        "ec -in key.pem -pubout -param_enc explicit",
        f"{SELF_SIGN} -text",
        f"{SELF_SIGN} -outform DER",
    ],
)
def test_public_structures(tauec, openssl, line):
    openssl(f"{line} -out form")
    assert_public(tauec)
    assert "holds a public key" in tauec.fails(f"{SIGN} form")


def test_a_block_inside_a_der_certificate_is_not_its_key(tauec, openssl):
    comment = "nsComment=" + read("ca.pub").decode().replace("\n", " ")
    openssl(f"{SELF_SIGN} -outform DER -out form -addext", comment)
    assert b"BEGIN PUBLIC KEY" in read("form")
    assert_public(tauec)


def test_other_blocks_come_first(tauec, openssl):
    write("form", openssl("ecparam -name sect283k1") + openssl(SELF_SIGN) + read("key.pem"))
    assert_private(tauec)
    assert_public(tauec)


@pytest.mark.parametrize("how", PEM_SAVED_AS)
def test_pem_as_saved(tauec, how):
    write("form", PEM_SAVED_AS[how](read("key.pem")))
    assert_private(tauec)


@pytest.mark.parametrize("how", ["crlf", "powershell", "indented", "blank lines", "json string"])
def test_encrypted_pem_as_saved(tauec, openssl, how):
    write("form", PEM_SAVED_AS[how](openssl("ec -in key.pem -aes256 -passout pass:secret")))
    assert_private(tauec, "--passin pass:secret")


@pytest.mark.parametrize("encode", [bytes.hex, base64.encodebytes])
def test_der_as_text(tauec, encode):
    write("form", encode(der_of(read("key.pem"))))
    assert_private(tauec)


@pytest.fixture
def numbers(openssl):
    """The scalar and the uncompressed point of key.pem."""
    text = openssl("pkey -in key.pem -text -noout").decode()
    fields = re.search(r"priv:(.*)pub:(.*)ASN1", text, re.S).groups()
    return [bytes.fromhex(field.replace(":", "")) for field in fields]


BARE = {
    "raw": lambda data: data,
    "upper case": lambda data: data.hex().upper(),
    "0x": lambda data: f"0x{data.hex()}\n",
    "hyphens": lambda data: data.hex("-"),
    "c array": lambda data: "{" + "".join(f" 0x{byte:02x}," for byte in data) + "\n}",
    "colons": lambda data: data.hex(":"),
    "words": lambda data: data.hex(" ", 4),
    "base64": base64.encodebytes,
    "base64url": lambda data: base64.urlsafe_b64encode(data).rstrip(b"="),
    "lines": lambda data: data.hex("\n", -8),
    "0x on each byte": lambda data: " ".join(f"0X{byte:02x}" for byte in data),
} | {how: lambda data, how=how: SAVED_AS[how](data.hex().encode() + b"\n") for how in SAVED_AS}


@pytest.mark.parametrize("how", BARE)
def test_bare_keys(tauec, numbers, how):
    scalar, point = numbers
    write("form", BARE[how](scalar))
    assert_private(tauec, "--curve K-283")
    assert "needs --curve" in tauec.fails(f"{SIGN} form")
    write("form", BARE[how](point))
    assert_public(tauec, "--curve K-283")


@pytest.mark.parametrize("digits", [69, 70, 71, 72])
def test_a_number_without_its_leading_zeros(tauec, digits):
    number = "1" * 69
    write("padded", number.zfill(72))
    write("form", f"0x{number.zfill(digits)}\n")
    line = "pubkey --private --curve K-283 --key"
    result = tauec.run(f"{line} form")
    assert result.stdout == tauec(f"{line} padded")
    assert (b"leading zeros" in result.stderr) == (digits < 71)


def test_bare_points_in_other_forms(tauec, numbers):
    assert tauec("pubkey --key key.pem --format raw") == numbers[1]
    for point in [
        numbers[1][1:],
        tauec("pubkey --key key.pem --format raw --point-format compressed"),
    ]:
        write("form", point)
        assert_public(tauec, "--curve K-283")


def test_a_bare_scalar_is_a_public_key_only_on_request(tauec, numbers):
    write("form", "00:" + numbers[0].hex(":"))
    assert_public(tauec, "--curve K-283 --private")
    assert "lone x" in tauec.fails(f"{VERIFY} form --curve K-283")


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        (SIGN, "00" * 36, "not a valid key on sect283k1"),
        (SIGN, "ff" * 36, "not a valid key on sect283k1"),
        (SIGN, "01" * 21, "has 21 bytes in hex, but a private key on sect283k1 has 36"),
        (SIGN, "01" * 34, "restore its leading zeros"),
        (SIGN, "1:2:" + "03:" * 34, "not PEM, DER, hex or base64"),
        (SIGN, "01 2 3 " + "04 " * 34, "a byte with one digit"),
        (SIGN, "01:" * 35 + "\n", "a missing end"),
        (SIGN, "01" * 35 + "0g\n", "a wrong character"),
        (SIGN, "Error: there is no such secret here\n", "is text"),
        (SIGN, "There is no secret of such a name in this vault for its user\n", "is text"),
        (SIGN, "Zm9v" * 8, "has 24 bytes in base64, but a private key on sect283k1 has 36"),
        (
            SIGN,
            "01" * 24,
            "could be 24 bytes in hex, which are no key on sect283k1, or 36 in base64",
        ),
        (SIGN, "02" + "01" * 36, "holds a public key"),
        (VERIFY, "04" + "01" * 72, "not on the curve"),
        (VERIFY, "04" + "00" * 71 + "01", "subgroup"),
        (VERIFY, "00", "a point on sect283k1 has 37 or 73"),
    ],
)
def test_bad_bare_keys(tauec, line, text, cause):
    write("form", text)
    assert cause in tauec.fails(f"{line} form --curve K-283")


def test_keys_of_other_kinds(tauec, openssl):
    openssl("genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1024 -out rsa.pem")
    for line, cause in [
        ("pkey -in rsa.pem", "type RSA"),
        ("pkey -in rsa.pem -pubout", "type RSA"),
        ("rsa -in rsa.pem -traditional", "RSA PRIVATE KEY"),
        ("rsa -in rsa.pem -traditional -outform DER", "type RSA"),
        ("genpkey -algorithm ED25519", "type ED25519"),
        ("ecparam -name sect283k1", "EC PARAMETERS"),
        ("pkcs12 -export -nocerts -inkey rsa.pem -passout pass:", "type RSA"),
        ("rsa -in rsa.pem -RSAPublicKey_out -outform DER", "type RSA"),
    ]:
        openssl(f"{line} -out form")
        assert cause in tauec.fails(f"{VERIFY} form")
    assert "TAUEC ICNR CERTIFICATE" in tauec.fails(f"{VERIFY} alice.cert")


def test_keys_on_other_curves(tauec, openssl):
    tauec("keygen --curve P-256 --pub-out other.pub")
    message = tauec.fails("derive --key key.pem --peer other.pub --out secret")
    assert "sect283k1" in message and "prime256v1" in message
    assert "--curve says prime256v1" in tauec.fails(f"{SIGN} key.pem --curve P-256")

    write("form", der_of(read("pub.pem")).replace(b"\x2b\x81\x04\x00\x10", b"\x2b\x81\x04\x00\x7f"))
    assert "unknown curve, 1.3.132.0.127" in tauec.fails(f"{VERIFY} form")

    explicit = openssl("ec -in key.pem -pubout -param_enc explicit -outform DER")
    write("form", flip(explicit, explicit.index(bytes.fromhex("1e163c61"))))  # in the order
    assert "explicit parameters" in tauec.fails(f"{VERIFY} form")


def test_damaged_keys(tauec):
    pem, der = read("key.pem"), der_of(read("key.pem"))
    lines = pem.splitlines(keepends=True)
    for damaged, cause in [
        (b"", "is empty"),
        (b"".join(lines[:-1]), "damaged"),
        (b"".join(lines[:2] + lines[3:]), "damaged"),
        (lines[0] + lines[-1], "damaged"),
        (pem[:15], "damaged"),
        (der[:-1], "not a whole key"),
        (flip(der, 50), "does not match its public key"),
    ]:
        write("form", damaged)
        assert cause in tauec.fails(f"{SIGN} form")


def test_size_limits(tauec):
    write("form", read("key.pem").ljust(64 * 1024))
    assert_private(tauec)
    write("form", read("form") + b" ")
    assert "at most 64 KiB" in tauec.fails(f"{SIGN} form")
    assert "at most 64 KiB" in tauec.fails(f"{SIGN} /dev/zero")
    assert "at most 256 KiB" in tauec.fails(f"{SIGN} key.pem --cert /dev/zero")
    assert "at most 4 KiB" in tauec.fails("verify --key pub.pem --sig /dev/zero")


def test_sources_of_a_pass_phrase(tauec, openssl):
    openssl("pkey -in key.pem -aes128 -passout 'pass:a b' -out form")
    write("phrase", "a b\nignored\n")
    assert_private(tauec, "--passin file:phrase")
    assert_private(tauec, "--passin env:PHRASE", env=os.environ | {"PHRASE": "a b"})
    assert_private(tauec, "--passin fd:0", input=b"a b")
    line = "sign --deterministic --key form --passin stdin"
    assert tauec(line, input=b"a b\n" + MESSAGE) == read("sig")


@pytest.mark.parametrize("tool", ["pkey", "ec"])
def test_bad_pass_phrases(tauec, openssl, tool):
    openssl(f"{tool} -in key.pem -aes128 -passout pass:secret -out form")
    write("phrase", "secret\r\n")
    for option, cause in [
        ("", "no terminal to ask; give --passin"),
        ("--passin pass:wrong", "wrong pass phrase"),
        ("--passin file:phrase", "carriage return"),
        ("--passin file:absent", "cannot read absent"),
        ("--passin file:/dev/zero", "longer than"),
        ("--passin env:TAUEC_UNSET", "not set"),
        ("--passin fd:99", "Bad file descriptor"),
        ("--passin stdin", "no line"),
        ("--passin secret", "bad --passin"),
    ]:
        message = tauec.fails(f"{SIGN} form {option}")
        assert cause in message and "secret" not in message
