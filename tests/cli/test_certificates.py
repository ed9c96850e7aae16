"""Implicit certificates, from the request to a verified signature."""

import json

import pytest

from cli.running import MESSAGE, PEM_SAVED_AS, der_of, flip, read, write

pytestmark = pytest.mark.usefixtures("samples")

ISSUE = "cert issue --ca-key ca.pem --request alice.req"
ACCEPT = "cert accept --key-out new.pem --out new.cert"
VERIFY = "verify --in message --sig alice.sig"


def certify(tauec, identity):
    """Makes new.pem and new.cert for the identity, and returns what verifying prints."""
    tauec(f"{ISSUE} --out new.resp --id", identity)
    tauec(f"{ACCEPT} --ca ca.pub --secret alice.secret --response new.resp --id", identity)
    tauec("sign --key new.pem --cert new.cert --in message --out new.sig")
    return tauec("verify --ca ca.pub --cert new.cert --in message --sig new.sig").decode()


def test_known_answers_on_every_curve(tauec, source_dir):
    lines = (source_dir / "vectors/icnr.jsonl").read_text().splitlines()
    assert len(lines) >= 80
    for case in map(json.loads, lines):
        write("authority", case["authority_pub"])
        write("key", case["d"])
        write("cert", bytes.fromhex(case["certificate_der"]))
        message, common = bytes.fromhex(case["message"]), f"--curve {case['curve']} --cert cert"
        signature = tauec(f"sign {common} --key key --deterministic", input=message)
        assert signature.hex() == case["signature"]
        write("known.sig", signature)
        tauec(f"verify {common} --ca authority --sig known.sig", input=message)


def test_extraction_gives_the_holders_key_with_a_warning(tauec, openssl):
    result = tauec.run("cert extract --ca ca.pub --cert alice.cert")
    assert result.stdout == openssl("pkey -in alice.pem -pubout")
    assert b"can be forged" in result.stderr


def test_what_does_not_verify(tauec):
    good = f"{VERIFY} --ca ca.pub --cert alice.cert"
    assert tauec(good) == tauec(f"{good} --id alice") == b"Good signature from alice\n"
    for other in ["bob", "alic", "alice2", "Alice"]:
        assert "another identity" in tauec.refuses(f"{good} --id {other}")

    tauec("keygen --curve P-256 --pub-out p256.pub")
    for other in ["pub.pem", "p256.pub"]:
        assert "another authority" in tauec.refuses(f"{VERIFY} --ca {other} --cert alice.cert")
        assert "another authority" in tauec.refuses(f"cert extract --ca {other} --cert alice.cert")

    cert = der_of(read("alice.cert"))
    for changed in [cert.replace(b"alice", b"admin"), flip(cert, -1)]:
        write("changed", changed)
        tauec.refuses(f"{VERIFY} --ca ca.pub --cert changed")

    tauec("sign --key alice.pem --in message --out plain.sig")
    tauec.refuses("verify --ca ca.pub --cert alice.cert --sig plain.sig --in message")
    tauec.refuses("verify --ca ca.pub --cert alice.cert --sig alice.sig", input=MESSAGE + b"!")


def test_a_request_must_prove_its_secret(tauec):
    write("alice.req", flip(der_of(read("alice.req")), -1))
    assert "prove" in tauec.refuses(f"{ISSUE} --id alice --out new.resp")


def test_a_request_on_another_curve(tauec):
    tauec("cert request --curve P-256 --secret new.secret --out alice.req")
    assert "prime256v1 but ca.pem is on sect283k1" in tauec.fails(f"{ISSUE} --id alice")


def test_a_response_must_fit(tauec):
    write("changed", flip(der_of(read("alice.resp")), -1))
    for options, cause in [
        ("--ca ca.pub --secret key.pem --response alice.resp", "check --secret"),
        ("--ca pub.pem --secret alice.secret --response alice.resp", "check --ca"),
        ("--ca ca.pub --secret alice.secret --response changed", "changed: "),
        ("--ca ca.pub --secret alice.secret --response alice.resp --id bob", "another identity"),
    ]:
        assert cause in tauec.refuses(f"{ACCEPT} {options}")


def test_signing_needs_the_certified_key(tauec):
    assert "does not certify" in tauec.fails("sign --key alice.secret --cert alice.cert --out new")


def test_one_file_in_place_of_another(tauec):
    message = tauec.fails(f"{VERIFY} --ca ca.pub --cert alice.resp")
    assert "TAUEC ICNR RESPONSE, where TAUEC ICNR CERTIFICATE is needed" in message
    assert "not a valid TAUEC ICNR CERTIFICATE" in tauec.fails(f"{VERIFY} --ca ca.pub --cert sig")
    assert "PUBLIC KEY" in tauec.fails("cert show --cert ca.pub")
    assert "not a valid" in tauec.fails("cert show --cert message")


@pytest.mark.parametrize("how", PEM_SAVED_AS)
def test_certificates_as_saved(tauec, how):
    write("form", PEM_SAVED_AS[how](read("alice.cert")))
    assert tauec(f"{VERIFY} --ca ca.pub --cert form") == b"Good signature from alice\n"
    assert tauec("cert show --cert form") == tauec("cert show --cert alice.cert")


def test_a_key_and_its_certificate_in_one_file(tauec):
    write("both", read("alice.pem") + read("alice.cert"))
    tauec("sign --key both --cert both --in message --out alice.sig")
    tauec(f"{VERIFY} --ca ca.pub --cert both")


def test_show(tauec):
    authority = tauec("pubkey --key ca.pub --format raw --compressed").hex()
    assert tauec("cert show", input=der_of(read("alice.cert"))).decode().splitlines() == [
        "Type:      ICNR certificate",
        "Curve:     sect283k1",
        f"Authority: {authority}",
        "Identity:  alice",
        f"Compact:   {der_of(read('alice.cert'))[-36:].hex()}",
    ]
    assert tauec("cert show --in alice.resp").startswith(b"Type:      ICNR response\n")
    assert tauec("cert show --in alice.req").startswith(b"Type:      ICNR request\n")


@pytest.mark.parametrize(
    ("identity", "printed"),
    [
        ("Zoë 山田 🔑", "Zoë 山田 🔑"),
        ("a\nb\x1b[2J\\x0a", r"a\x0ab\x1b[2J\\x0a"),
        ("a\u202eb\u200b\x9b", r"a\xe2\x80\xaeb\xe2\x80\x8b\xc2\x9b"),
        pytest.param("a" * 65535, "a" * 65535, id="longest"),
    ],
)
def test_identities_are_escaped(tauec, identity, printed):
    assert certify(tauec, identity) == f"Good signature from {printed}\n"
    write("form", PEM_SAVED_AS["powershell"](read("new.cert")))
    assert f"\nIdentity:  {printed}\n" in tauec("cert show --cert form").decode()


@pytest.mark.parametrize(
    "identity", [b"\xffa", b"\xc3", b"\xc0\xaf", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\x80"]
)
def test_an_identity_is_utf8(tauec, identity):
    assert "UTF-8" in tauec.fails(f"{ISSUE} --id", identity)


@pytest.mark.parametrize("length", [0, 65536])
def test_an_identity_has_a_bounded_length(tauec, length):
    assert "1 to 65535" in tauec.fails(f"{ISSUE} --id", "a" * length)
