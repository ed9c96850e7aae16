"""Implicit certificates, from the request to a verified signature."""

import calendar
import json
import time

import pytest

from cli.running import MESSAGE, PEM_SAVED_AS, der_of, flip, read, write

pytestmark = pytest.mark.usefixtures("samples")

ISSUE = "cert issue --ca-key ca.pem --request alice.req"
ACCEPT = "cert accept --key-out new.pem --out new.cert"
VERIFY = "verify --in message --sig alice.sig"


def certify(tauec, *identity):
    """Makes new.pem and new.cert for the identity, and returns what verifying prints."""
    tauec(f"{ISSUE} --out new.resp", *identity)
    tauec(f"{ACCEPT} --ca ca.pub --secret alice.secret --response new.resp")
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
    authority = tauec("pubkey --key ca.pub --format raw --point-format compressed").hex()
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
    assert certify(tauec, "--id", identity) == f"Good signature from {printed}\n"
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


@pytest.mark.parametrize(
    ("options", "period"),
    [
        ("2028-02-01", "2028-02-01T00:00:00Z to 2028-03-01T23:59:59Z"),
        ("2040-01-01T12:30:00 --days 1", "2040-01-01T12:30:00Z to 2040-01-02T12:29:59Z"),
        ("2040-01-01T12:30:00Z --days 1", "2040-01-01T12:30:00Z to 2040-01-02T12:29:59Z"),
        ("86400 --days 2", "1970-01-02T00:00:00Z to 1970-01-03T23:59:59Z"),
    ],
)
def test_an_address_and_its_period(tauec, monkeypatch, options, period):
    monkeypatch.setenv("TZ", "EST5")
    printed = certify(tauec, "--address", "2001:DB8:0::1", "--not-before", *options.split())
    assert printed == f"Good signature by the holder of 2001:db8::1 from {period}\n"
    assert f"\nAddress:   2001:db8::1 from {period}\n" in tauec("cert show --in new.cert").decode()


def test_an_address_is_valid_from_now(tauec):
    before = int(time.time()) - 1
    start = certify(tauec, "--address", "2001:db8::1").split()[-3]
    assert before <= calendar.timegm(time.strptime(start, "%Y-%m-%dT%H:%M:%SZ")) <= time.time()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "no identity"),
        ("--id alice --address 2001:db8::1", "exclude each other"),
        ("--id alice --days 3", "--days needs --address"),
        ("--address 192.0.2.1", "one IPv6 address"),
        ("--address 2001:db8::1/64", "no /prefix"),
        ("--address ff02::1", "unicast"),
        ("--address ::", "unicast"),
        ("--address 2001:db8::1 --days 0", "bad --days"),
        ("--address 2001:db8::1 --days -1", "bad --days"),
        ("--address 2001:db8::1 --days 99999999", "bad --days"),
        ("--address 2001:db8::1 --not-before 2027-02-29", "bad --not-before"),
        ("--address 2001:db8::1 --not-before 20270101", "bad --not-before"),
        ("--address 2001:db8::1 --not-before 2027", "bad --not-before"),
        ("--address 2001:db8::1 --not-before 1969-12-31", "bad --not-before"),
        ("--address 2001:db8::1 --not-before 01/02/2027", "bad --not-before"),
        ("--address 2001:db8::1 --not-before 2027-01-01T00:00:00+02:00", "bad --not-before"),
        ("--address 2001:db8::1 --not-before 1800000000000", "bad --not-before"),
    ],
)
def test_bad_addresses_and_periods(tauec, options, cause):
    assert cause in tauec.fails(f"{ISSUE} {options}")
