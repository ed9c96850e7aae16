"""Signatures in each format and encoding, and messages of any size."""

import base64
import hashlib
import resource

import pytest

from cli.running import MESSAGE, SAVED_AS, flip, read, write
from model.ecdsa import Signature
from model.named import CURVES

pytestmark = pytest.mark.usefixtures("samples")

K256 = CURVES["secp256k1"]
SIGN = "sign --key key.pem --in message"
VERIFY = "verify --key pub.pem --in message --sig"


def test_published_deterministic_signatures(tauec, published):
    for case in published("ecdsa_rfc6979")[::7]:
        write("scalar", case["d"])
        line = f"sign --deterministic --key scalar --curve {case['curve']} --hash {case['hash']}"
        assert tauec(line, input=bytes.fromhex(case["msg"])).hex() == case["sig_der"]


def test_nonces_are_fresh_by_default(tauec):
    assert tauec(SIGN) != tauec(SIGN)


def test_what_does_not_verify(tauec):
    assert tauec(f"{VERIFY} sig") == b"Good signature\n"
    write("changed", flip(read("sig"), -1))
    assert "bad signature" in tauec.refuses(f"{VERIFY} changed")
    assert "bad signature" in tauec.refuses(f"{VERIFY} sig --hash sha512")
    assert "bad signature" in tauec.refuses("verify --key ca.pub --in message --sig sig")
    assert "bad signature" in tauec.refuses("verify --key pub.pem --sig sig", input=MESSAGE[:-1])


@pytest.mark.parametrize("form", ["der", "raw"])
def test_encodings(tauec, form):
    line = f"{SIGN} --deterministic --format {form}"
    binary = tauec(line)
    assert len(binary) == 72 if form == "raw" else binary == read("sig")
    assert tauec(f"{line} --encoding hex") == binary.hex().encode() + b"\n"
    assert tauec(f"{line} --encoding base64") == base64.b64encode(binary) + b"\n"
    for encoding, text in [
        ("binary", binary),
        ("hex", binary.hex(":").upper()),
        ("base64", base64.urlsafe_b64encode(binary).rstrip(b"=")),
    ]:
        write("text", text)
        tauec(f"{VERIFY} text --format {form} --encoding {encoding}")


@pytest.mark.parametrize("curve", ["secp112r1", "secp128r1", "secp192k1"])
def test_base64_padding(tauec, curve):
    tauec(f"keygen --curve {curve} --out small")
    line = "derive --key small --peer small"
    assert tauec(f"{line} --encoding base64") == base64.b64encode(tauec(line)) + b"\n"


@pytest.mark.parametrize("how", SAVED_AS)
def test_text_as_saved(tauec, how):
    write("text", SAVED_AS[how](base64.encodebytes(read("sig"))))
    tauec(f"{VERIFY} text --encoding base64")


def test_a_signature_in_another_form_gets_a_hint(tauec):
    der = read("sig")
    for signature, options, hint in [
        (tauec(f"{SIGN} --format raw"), "", "try --format raw"),
        (der, "--format raw", "try --format der"),
        (der.hex(), "", "try --encoding hex"),
        (base64.b64encode(der), "", "try --encoding base64"),
        (der + b"\n", "", "not a DER signature on sect283k1"),
        (b"", "", "is empty"),
    ]:
        write("other", signature)
        assert hint in tauec.refuses(f"{VERIFY} other {options}")


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("hex", "abc"), ("hex", "zz"), ("hex", "1x00"), ("base64", "QQ=Q"), ("base64", "QUJDR")],
)
def test_bad_text(tauec, encoding, text):
    write("text", text)
    assert f"not valid {encoding}" in tauec.fails(f"{VERIFY} text --encoding {encoding}")


@pytest.mark.parametrize("size", [0, 65536, 65537, 64 << 20])
def test_messages_are_streamed(tauec, openssl, size):
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (16 << 20, 16 << 20))

    if tauec.run("--version", preexec_fn=limit_memory).returncode != 0:
        pytest.skip("this build, a sanitizer's perhaps, does not start in 16 MB")
    message = (bytes(range(251)) * (size // 251 + 1))[:size]
    tauec("sign --key key.pem --out new", input=message, preexec_fn=limit_memory)
    tauec("verify --key pub.pem --sig new", input=message, preexec_fn=limit_memory)
    digest = hashlib.sha256(message).digest()
    openssl("pkeyutl -verify -pubin -inkey pub.pem -sigfile new", input=digest)


@pytest.mark.parametrize("name", ["sha1", "sha256", "sha512"])
def test_a_ready_digest_gives_the_signature_of_its_message(tauec, name):
    digest, options = hashlib.new(name, MESSAGE).digest(), f"--hash {name} --prehashed"
    tauec(f"sign --key key.pem --deterministic {options} --out new", input=digest)
    assert read("new") == tauec(f"{SIGN} --deterministic --hash {name}")
    line = f"verify --key pub.pem --sig new {options}"
    assert tauec(line, input=digest) == b"Good signature\n"
    assert "bad signature" in tauec.refuses(line, input=flip(digest, 0))


@pytest.mark.parametrize("line", ["sign --key key.pem", "verify --key pub.pem --sig sig"])
def test_a_digest_has_exactly_the_length_of_its_hash(tauec, line):
    for size in 0, 31, 33, 64:
        assert "32 raw bytes" in tauec.fails(f"{line} --prehashed", input=bytes(size))
    assert "32 raw bytes" in tauec.fails(f"{line} --prehashed --in /dev/zero")
    assert "no loaded" in tauec.fails(f"{line} --prehashed --hash sha255", input=bytes(32))
    assert "not allowed" in tauec.fails(f"{line} --prehashed --hash shake256", input=bytes(32))


@pytest.mark.parametrize(
    "line",
    [
        "sign --key alice.pem --cert alice.cert",
        "verify --ca ca.pub --cert alice.cert --sig alice.sig",
        "verify --ca ca.pub --cert alice.cert --sig alice.sig --scheme ecqv",
    ],
)
def test_no_digest_under_an_implicit_certificate(tauec, line):
    assert "--prehashed and --cert exclude" in tauec.fails(f"{line} --prehashed", input=bytes(32))


def test_low_s(tauec):
    write("scalar", "01" * 32)
    line, n, were_high = "sign --key scalar --curve secp256k1 --deterministic", K256.n, set()
    for message in (b"%d" % i for i in range(6)):
        r, s = Signature.from_der(tauec(line, input=message))
        assert tauec(f"{line} --low-s", input=message) == Signature(r, min(s, n - s)).der()
        were_high.add(s > n // 2)
    assert were_high == {False, True}


@pytest.mark.parametrize("curve", ["secp256k1", "P-256"])
def test_a_recovery_id_may_follow_on_secp256k1(tauec, curve):
    tauec(f"keygen --curve {curve} --out wallet")
    raw = tauec("sign --key wallet --in message --format raw")
    line = "verify --key wallet --sig rsv --encoding hex"
    for v in 0, 1, 27, 28, 2, 10:
        write("rsv", f"0x{raw.hex()}{v:02x}")
        if curve == "secp256k1" and v not in (2, 10):
            tauec(f"{line} --format raw", input=MESSAGE)
            assert "bad signature" in tauec.refuses(f"{line} --format raw")
            assert "try --format raw" in tauec.refuses(line)
        else:
            assert "not a raw signature" in tauec.refuses(f"{line} --format raw", input=MESSAGE)


@pytest.mark.parametrize("size", [32, 66])
@pytest.mark.parametrize(("start", "cause"), [(b"\x80", "lacks the"), (b"\0\x7f", "needless")])
def test_a_loose_integer_is_refused_by_name(tauec, size, start, cause):
    def element(tag, content):
        return bytes([tag, *[0x81] * (len(content) > 127), len(content)]) + content

    loose, strict = element(2, start.ljust(size, b"\1")), element(2, b"\1" * size)
    for pair in loose + strict, strict + loose:
        write("loose", element(0x30, pair))
        assert f"{cause} leading zero" in tauec.refuses(f"{VERIFY} loose")


def test_no_hint_at_an_encoding_that_was_given(tauec):
    write("twice", read("sig").hex().encode().hex())
    assert "--encoding" not in tauec.refuses(f"{VERIFY} twice --encoding hex")
