"""Signatures in each format and encoding, and messages of any size."""

import base64
import hashlib
import resource

import pytest

from cli.running import MESSAGE, SAVED_AS, flip, read, write

pytestmark = pytest.mark.usefixtures("samples")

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
