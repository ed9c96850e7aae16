"""Keys as other systems hold them: JWK, OpenSSH, PKCS#12, Apple, PKCS#11, Windows and Zigbee."""

import base64
import json
import struct
from functools import cached_property
from pathlib import Path

import pytest

from cli.running import SAVED_AS, Command, der_of, flip, program, read, write
from model import der
from model.named import CURVES

NIST = {"P-256": "prime256v1", "P-384": "secp384r1", "P-521": "secp521r1"}
JOSE = NIST | {"secp256k1": "secp256k1"}
PUBLIC, PRIVATE = "pubkey --format raw --key form", "pubkey --format raw --private --key form"


def base64url(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


class Key:
    """A key pair from the model, in each of its forms."""

    def __init__(self, name="P-256", d=None):
        self.name, self.curve = name, CURVES[JOSE.get(name, name)]
        self.d = d or self.curve.n // 3
        self.scalar = self.curve.encode_scalar(self.d)

    @cached_property
    def point(self):
        return self.curve.encode(self.curve.public_key(self.d))

    @property
    def x(self):
        return self.point[1 : 1 + self.curve.field_bytes]

    def jwk(self, private=False, **members):
        numbers = {"x": self.x, "y": self.point[1 + len(self.x) :]}
        numbers |= {"d": self.scalar} if private else {}
        encoded = {name: base64url(number) for name, number in numbers.items()}
        return {"kty": "EC", "crv": self.name} | encoded | members

    def cng(self, magic, scalar=b""):
        return magic.encode() + struct.pack("<I", len(self.x)) + self.point[1:] + scalar


KEY, OTHER = Key(), Key(d=7)


def assert_public(tauec, data, key=KEY, options=""):
    write("form", data)
    assert tauec(f"{PUBLIC} {options}") == key.point
    assert "holds a public key" in tauec.fails(f"{PRIVATE} {options}")


def assert_private(tauec, data, key=KEY, options=""):
    """With --private the point is computed from the scalar."""
    write("form", data)
    assert tauec(f"{PRIVATE} {options}") == tauec(f"{PUBLIC} {options}") == key.point


def refusal(tauec, data, options=""):
    write("form", json.dumps(data) if isinstance(data, dict) else data)
    return tauec.fails(f"{PUBLIC} {options}")


def pem_of(key):
    jwk = pytest.importorskip("jwcrypto.jwk")
    return jwk.JWK(**key.jwk(private=True)).export_to_pem(private_key=True, password=None)


# JWK


@pytest.mark.parametrize("name", JOSE)
def test_jwk_both_ways_with_jwcrypto(tauec, name):
    jwk = pytest.importorskip("jwcrypto.jwk")
    theirs = jwk.JWK.generate(kty="EC", crv=name)
    for text, option in (theirs.export_private(), "--private"), (theirs.export_public(), ""):
        assert tauec(f"pubkey --key - {option}", input=text.encode()) == theirs.export_to_pem()
    ours = tauec("pubkey --key - --format jwk", input=theirs.export_to_pem())
    assert json.loads(ours) == json.loads(theirs.export_public())

    tauec(f"keygen --curve {name} --format jwk --out new --pub-out new.pub")
    pem = jwk.JWK.from_json(read("new")).export_to_pem(private_key=True, password=None)
    assert tauec("pubkey --key - --private --format jwk", input=pem) == read("new.pub")
    assert Path("new").stat().st_mode & 0o77 == 0


def test_jwk_numbers_keep_or_regain_their_length(tauec):
    key = next(key for key in (Key("P-521", d) for d in range(1, 99)) if key.x[0] == 0)
    write("form", key.point)
    assert json.loads(tauec("pubkey --key form --curve P-521 --format jwk")) == key.jwk()
    assert_public(tauec, json.dumps(key.jwk(x=base64url(key.x[1:]))), key)
    assert_public(tauec, json.dumps(KEY.jwk(x=base64url(b"\0" + KEY.x))))
    for d in key.scalar[1:], b"\0" + key.scalar:
        assert_private(tauec, json.dumps(key.jwk(d=base64url(d))), key)


def test_jwk_dialects(tauec):
    assert_public(tauec, json.dumps(KEY.jwk(kty="EC-HSM", d=None, use="sig", ext=True)))
    assert_public(tauec, json.dumps(KEY.jwk(x=base64.b64encode(KEY.x).decode())))
    for name, crv in ("secp256k1", "P-256K"), ("brainpoolP256r1", "BP-256"):
        assert_public(tauec, json.dumps(Key(name).jwk(crv=crv)), Key(name))


def test_jwk_sets(tauec):
    rsa = {"kty": "RSA", "kid": "a", "n": "AQAB", "e": "AQAB"}
    for keys in [KEY.jwk()], [rsa, KEY.jwk()]:
        assert_public(tauec, json.dumps({"keys": keys}))
    both = {"keys": [rsa, KEY.jwk(kid="a"), OTHER.jwk(private=True, kid="Zoë")]}
    assert_public(tauec, json.dumps(both), KEY, "--kid a")
    assert_private(tauec, json.dumps(both), OTHER, "--kid Zoë")
    assert "choose one with --kid: 'a', 'Zoë'" in refusal(tauec, both)
    assert "0 EC keys with the kid 'b'" in refusal(tauec, both, "--kid b")
    assert "2 EC keys with the kid" in refusal(tauec, {"keys": [KEY.jwk(kid="a")] * 2}, "--kid a")
    assert "none of them is an EC key" in refusal(tauec, {"keys": [rsa]})


def test_a_kid_is_written_as_text(tauec):
    kid = 'Zoë "1"\n\\'
    assert json.loads(tauec("keygen --curve P-256 --format jwk --kid", kid))["kid"] == kid
    assert "UTF-8" in tauec.fails("keygen --curve P-256 --format jwk --kid", b"\xff")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (KEY.jwk(d=base64url(OTHER.scalar)), "does not match its public key"),
        (KEY.jwk(x=base64url(OTHER.x)), "not on the curve"),
        (KEY.jwk(x=base64url(b"\1" + KEY.x)), '"x" has 33 bytes'),
        (KEY.jwk(y=5), '"y" is missing or not base64url'),
        (KEY.jwk(d="*"), '"d" is missing or not base64url'),
        (KEY.jwk(crv="P-255"), "'P-255', which is no known curve"),
        (KEY.jwk(kty="OKP"), "of type 'OKP'"),
        ({"keys": []}, "neither a JWK"),
        (json.dumps(KEY.jwk())[:-1] + ', "x": "AA"}', "repeats a member"),
        (json.dumps(KEY.jwk(private=True))[:-3], "not valid JSON at line 1"),
        ('{"a":' + "[" * 60000, "not valid JSON"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_jwk(tauec, data, cause):
    message = refusal(tauec, data)
    assert cause in message and base64url(KEY.scalar)[:8] not in message


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--curve K-283 --format jwk", "no name for sect283k1"),
        ("--curve P-256 --format jwk --passout pass:x", "cannot be encrypted"),
        ("--curve P-256 --kid a", "needs --format jwk"),
    ],
)
def test_what_jwk_cannot_hold(tauec, options, cause):
    assert cause in tauec.fails(f"keygen --out new {options}")


# OpenSSH


@pytest.fixture
def ssh_keygen():
    return Command(program("ssh-keygen"))


@pytest.mark.parametrize("bits", [256, 384, 521])
def test_openssh(tauec, ssh_keygen, bits):
    ssh_keygen(f"-t ecdsa -b {bits} -N '' -C 'Zoë at home' -f id")
    theirs = ssh_keygen("-e -m PKCS8 -f id.pub")
    assert tauec("pubkey --key id --private") == tauec("pubkey --key id.pub") == theirs
    assert "holds a public key" in tauec.fails("sign --key id.pub")


def test_the_command_for_an_encrypted_openssh_key_works(tauec, ssh_keygen):
    ssh_keygen("-t ecdsa -N secret -a 1 -f COPY")
    options = tauec.fails("sign --key COPY").split("'ssh-keygen")[1].rstrip("'\n")
    ssh_keygen(f"{options} -P secret -N secret")
    assert tauec("pubkey --key COPY --passin pass:secret") == tauec("pubkey --key COPY.pub")


def test_bad_openssh_keys(tauec, ssh_keygen):
    ssh_keygen("-t ed25519 -N '' -f other")
    for name in "other", "other.pub":
        assert "of type ssh-ed25519" in refusal(tauec, read(name))
    ssh_keygen("-t ecdsa -N '' -C '' -f id")
    line, (begin, *_, end), blob = read("id.pub"), read("id").splitlines(), der_of(read("id"))
    assert "holds 2 OpenSSH keys" in refusal(tauec, line + read("other.pub"))
    assert "damaged" in refusal(tauec, line[:100])

    def armoured(data):
        return b"\n".join([begin, base64.b64encode(data), end])

    for length in range(1, len(blob), 13):
        assert "damaged" in refusal(tauec, armoured(blob[:length]))
    assert "damaged" in refusal(tauec, armoured(flip(blob, 100)))  # one copy of the point
    assert "does not match" in refusal(tauec, armoured(flip(blob, -20)))  # the scalar


# PKCS#12


@pytest.fixture
def export(openssl):
    write("key", pem_of(KEY))
    openssl("req -new -x509 -subj /CN=test -key key -out cert")
    return lambda options: openssl(f"pkcs12 -export -inkey key -in cert {options}")


@pytest.mark.parametrize("options", ["", "-nocerts", "-keypbe PBE-SHA1-3DES -certpbe NONE"])
def test_pkcs12(tauec, export, options):
    assert_private(tauec, export(f"{options} -passout pass:"))
    locked = export(f"{options} -passout pass:Zoë")
    assert_private(tauec, locked, options="--passin pass:Zoë")
    assert_private(tauec, base64.b64encode(locked), options="--passin pass:Zoë")
    assert "wrong pass phrase" in refusal(tauec, locked, "--passin pass:other")
    assert "give --passin" in refusal(tauec, locked)


def test_pkcs12_with_only_a_certificate(tauec, export):
    assert_public(tauec, export("-nokeys -passout pass:"))


def test_the_command_for_pkcs12_under_rc2_works(tauec, openssl, export):
    message = refusal(tauec, export("-legacy -passout pass:old"), "--passin pass:old")
    assert "'openssl pkcs12 -legacy -nocerts'" in message
    pem = openssl("pkcs12 -legacy -nocerts -in form -passin pass:old -passout pass:secret")
    assert_private(tauec, pem, options="--passin pass:secret")


# Bare keys with a little around them

ENCODINGS = [bytes, bytes.hex, base64.b64encode]


@pytest.mark.parametrize("encode", ENCODINGS)
@pytest.mark.parametrize("name", NIST)
def test_apple_and_pkcs11(tauec, name, encode):
    key, option = Key(name), f"--curve {name}"
    assert_private(tauec, encode(key.point + key.scalar), key, option)
    assert "does not match" in refusal(tauec, encode(key.point + flip(key.scalar, -1)), option)
    for point in key.point, key.curve.compress(key.curve.decode(key.point)):
        header = bytes([4, *[0x81] * (len(point) > 127), len(point)])
        assert_public(tauec, encode(header + point), key, option)
        assert "check --curve" in refusal(tauec, encode(flip(header, -1) + point), option)


@pytest.mark.parametrize("encode", ENCODINGS)
def test_cng(tauec, encode):
    for letter, (name, digit) in zip("SKS", zip(NIST, (1, 3, 5), strict=True), strict=True):
        key = Key(name)
        assert_public(tauec, encode(key.cng(f"EC{letter}{digit}")), key, f"--curve {name}")
        assert_private(tauec, encode(key.cng(f"EC{letter}{digit + 1}", key.scalar)), key)
    key = Key("secp256k1")
    assert_private(tauec, encode(key.cng("ECDV", key.scalar)), key, "--curve secp256k1")
    assert "give --curve" in refusal(tauec, encode(key.cng("ECKP")))
    assert "--curve says secp256k1" in refusal(tauec, encode(KEY.cng("ECS1")), "--curve secp256k1")
    assert "does not match" in refusal(tauec, encode(KEY.cng("ECS2", OTHER.scalar)))
    assert "wrong length" in refusal(tauec, encode(KEY.cng("ECS2")))


def test_base64_of_a_whole_file(tauec):
    for text in pem_of(KEY), json.dumps(KEY.jwk(private=True)).encode():
        assert_private(tauec, base64.b64encode(text))
        assert_private(tauec, base64.encodebytes(SAVED_AS["powershell"](text)))


# Zigbee


def zigbee_lines(ca, key, cert=b"\2"):
    values = {
        "CA Public Key": ca.curve.compress(ca.curve.decode(ca.point)),
        "Device Implicit Cert": cert,
        "Device Private Key": key.scalar,
        "Device Public Key": key.curve.compress(key.curve.decode(key.point)),
    }
    return [f"{label}: {value.hex()}\n".encode() for label, value in values.items()]


@pytest.mark.parametrize("name", ["sect163k1", "sect283k1"])
def test_zigbee_lines_serve_in_every_role(tauec, name):
    ca, scheme = Key(name), "--scheme zigbee"
    write("ca", ca.scalar.hex())
    write("ca.pub", ca.point)
    tauec(f"cert request {scheme} --curve {name} --secret secret --out request")
    names = f"--subject {'01' * 8} --issuer {'02' * 8}"
    tauec(f"cert issue {scheme} --ca-key ca --request request {names} --out response")
    files = "--ca ca.pub --secret secret --response response --key-out key --out cert"
    tauec(f"cert accept {scheme} {files}")
    scalar = der.members(der.members(der_of(read("key")))[2])[1]
    key = Key(name, int.from_bytes(scalar, "big"))

    lines = zigbee_lines(ca, key, bytes.fromhex(read("cert").decode()))
    assert tauec("pubkey --key -", input=lines[3]) == tauec("pubkey --key key")
    assert_private(tauec, b"".join(lines), key)
    assert tauec("cert show --cert form") == tauec("cert show --cert cert")
    assert tauec(f"cert extract {scheme} --ca form --cert form") == tauec("pubkey --key key")


def test_bad_zigbee_lines(tauec):
    key, other = Key("sect163k1"), Key("sect163k1", 7)
    ca, _, private, public = zigbee_lines(other, key)
    for data, cause in [
        (private + zigbee_lines(key, other)[3], "does not match its public key"),
        (ca, "none with 'Device Public Key:'"),
        (public * 2, "2 lines with 'Device Public Key:'"),
        (ca + public[:-2], "is not hex"),
        (public[:-3], "21 bytes, which fits neither"),
    ]:
        assert cause in refusal(tauec, data)


# What all forms share


def ssh_line(key):
    strings = b"ecdsa-sha2-nistp256", b"nistp256", key.point
    blob = b"".join(struct.pack(">I", len(string)) + string for string in strings)
    return strings[0] + b" " + base64.b64encode(blob) + b"\n"


@pytest.mark.parametrize("how", SAVED_AS)
def test_text_forms_as_saved(tauec, ssh_keygen, how):
    def saved(text):
        write("form", SAVED_AS[how](text))
        return read("form")

    assert_private(tauec, saved(json.dumps(KEY.jwk(private=True), indent=2).encode() + b"\n"))
    assert_public(tauec, saved(ssh_line(KEY)))
    assert_private(tauec, saved(base64.encodebytes(pem_of(KEY))))
    assert_private(tauec, saved(base64.encodebytes(KEY.point + KEY.scalar)), KEY, "--curve P-256")
    if how != "one line":
        key = Key("sect163k1")
        assert_private(tauec, saved(b"".join(zigbee_lines(key, key))), key)
    ssh_keygen("-t ecdsa -N '' -f id")
    assert tauec("pubkey --key -", input=saved(read("id"))) == tauec("pubkey --key id.pub")


def test_a_file_that_could_be_two_things_is_refused_with_both(tauec):
    pem, zigbee = pem_of(OTHER), zigbee_lines(Key("sect163k1"), Key("sect163k1"))[3]
    for data, both in [
        (KEY.jwk(note=pem.decode()), "PEM or as a JWK"),
        (ssh_line(KEY) + pem, "PEM or as an OpenSSH public key"),
        (ssh_line(KEY) + zigbee, "an OpenSSH public key or as Zigbee's labelled lines"),
        (KEY.jwk(keys=[OTHER.jwk()]), "one JWK or as a set"),
    ]:
        assert f"could be read as {both}" in refusal(tauec, data)
    assert_private(tauec, b"Device Private Key:\n" + pem, OTHER)


def test_the_size_limit_holds_for_every_form(tauec):
    for text in json.dumps(KEY.jwk()).encode(), ssh_line(KEY), base64.b64encode(KEY.point):
        assert_public(tauec, text.ljust(65536), options="--curve P-256")
        assert "at most 64 KiB" in refusal(tauec, text.ljust(65537), "--curve P-256")


def test_private_keys_in_these_forms_are_not_replaced_unasked(tauec):
    write("form", json.dumps(KEY.jwk()))
    key = Key("sect163k1")
    for secret in json.dumps(KEY.jwk(private=True)), b"".join(zigbee_lines(key, key)):
        write("old", secret)
        assert "hold a private key" in tauec.fails(f"{PUBLIC} --out old")


@pytest.mark.parametrize("curve", ["secp112r1", "P-256", "sect571r1"])
def test_a_signature_given_as_a_key_is_called_one(tauec, curve):
    signature = tauec("sign --key - --in /dev/null", input=tauec(f"keygen --curve {curve}"))
    for data in signature, signature.hex():
        assert "seems to be a signature" in refusal(tauec, data)
