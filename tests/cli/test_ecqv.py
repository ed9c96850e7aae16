"""`tauec cert --scheme`: plain ECQV, IEEE 1609.2 and Zigbee."""

import time

import pytest

from cli.running import MESSAGE, SAVED_AS, der_of, read, write
from model import awkward, casefiles, ecqv, zigbee
from model.known_answers import FOLDER

DEVICE = "--subject 00:22:08:00:00:00:00:01 --issuer 5445535453454341"
EXTRACT = "cert extract --scheme zigbee --ca ca.hex --cert cert.hex"
ONE, TWO = casefiles.read(FOLDER / "zigbee.jsonl")


def unhex(name):
    return bytes.fromhex(read(name).decode())


def point_of(case, pem):
    return case.curve.decode(der_of(pem)[-1 - 2 * case.curve.field_bytes :])


def write_case(case):
    for name, field in ("ca", "ca_pub"), ("cert", "cert"), ("secret", "request_d"):
        write(f"{name}.hex", case.get(field, "") + "\n")
    write("r.hex", case.get("recon_priv", ""))
    write("issuer.hex", case.get("issuer_cert", ""))


def request(tauec, scheme, curve):
    tauec(f"keygen --curve {curve} --out ca.pem --pub-out ca.pub")
    tauec(f"cert request --scheme {scheme} --curve {curve} --secret secret --out req")


def certify(tauec, scheme, curve, contents, common=""):
    """Returns the certificate, and the two public keys as the model has them."""
    request(tauec, scheme, curve)
    common = f"--scheme {scheme} {common}"
    tauec(f"cert issue {common} --ca-key ca.pem --request req {contents} --out resp")
    tauec(f"cert accept {common} --ca ca.pub --secret secret --response resp --key-out key --out c")
    assert unhex("resp").startswith(unhex("c"))
    points = [tauec(f"pubkey --key {name} --format raw") for name in ("ca.pub", "key")]
    return unhex("c"), *map(curve.decode, points)


@pytest.mark.parametrize("truncation", list(ecqv.Truncation), ids=lambda t: t.name)
def test_a_plain_certificates_life(tauec, truncation):
    curve, hashing = ONE.curve, f"--truncation {truncation.name} --cert-hash SHA384"
    cert, w, key = certify(tauec, "ecqv", curve, "--id zoë", hashing)
    assert cert[:-22] == "zoë".encode()
    assert ecqv.read(curve, cert, truncation, "sha384").public_key(w) == key
    assert "Identity:  zoë\n" in tauec(f"cert show --scheme ecqv --curve {curve} --in c").decode()

    write("message", MESSAGE)
    write("itself", cert)
    verify = f"verify --scheme ecqv {hashing} --ca ca.pub --cert c --hash SHA384 --sig sig"
    tauec("sign --key key --hash SHA384 --in message --out sig")
    assert tauec(f"{verify} --id zoë --in message").decode() == "Good signature from zoë\n"
    assert "another identity" in tauec.refuses(f"{verify} --id zo --in message")
    assert "bad signature" in tauec.refuses(f"{verify} --in req")
    tauec("sign --key key --hash SHA384 --in itself --out sig")
    assert "certificate's own hash" in tauec.refuses(f"{verify} --in itself")
    accept = "cert accept --scheme ecqv --ca ca.pub --secret secret --response resp --key-out k"
    assert "--truncation" in tauec.refuses(accept)


@pytest.mark.parametrize(
    ("number", "options", "fields"),
    [
        (1, "--attributes 0109108301234567890a", {"attributes": "0109108301234567890a"}),
        (
            2,
            "--serial 0102030405060708 --not-before 2026-01-01 --days 2 --key-usage 80",
            {
                "serial": "0102030405060708",
                "valid_from": "006955b900",
                "valid_for": "0002a300",
                "key_usage": "80",
            },
        ),
    ],
)
def test_a_zigbee_certificates_life(tauec, number, options, fields):
    suite = zigbee.SUITES[number - 1]
    cert, w, key = certify(tauec, "zigbee", suite.curve, f"{DEVICE} {options}")
    assert suite.read(cert).public_key(w) == key
    fields = fields | {"subject": "0022080000000001", "issuer": b"TESTSECA".hex()}
    wanted = suite.encode(**{name: bytes.fromhex(value) for name, value in fields.items()})
    assert suite.with_field(cert, "point", suite.blank["point"]) == wanted
    assert f"Zigbee suite {number} response".encode() in tauec("cert show --in resp")

    write("sig", tauec("sign --key key --in req"))
    verify = "verify --scheme zigbee --ca ca.pub --cert c --sig sig --in req"
    assert tauec(verify) == b"Good signature from 0022080000000001\n"
    assert "another device" in tauec.refuses(f"{verify} --subject 0022080000000002")


def test_a_key_for_agreement_alone_does_not_sign(tauec):
    certify(tauec, "zigbee", zigbee.SUITES[1].curve, f"{DEVICE} --key-usage 08")
    write("sig", tauec("sign --key key --in req"))
    verify = "verify --scheme zigbee --ca ca.pub --cert c --sig sig --in req"
    assert "does not allow" in tauec.refuses(verify)


def test_suite_2_is_issued_from_now_for_ever_with_a_new_serial(tauec):
    write("ca.hex", TWO["ca_d"])
    write("req", TWO.octets("pub"))
    line = (
        f"cert issue --scheme zigbee --ca-key ca.hex --request req {DEVICE} --out-encoding binary"
    )
    start = int(time.time())
    first, second = (zigbee.SUITES[1].decode(tauec(line)[:74]) for _ in range(2))
    assert start <= int.from_bytes(first["valid_from"], "big") <= time.time()
    assert (first["valid_for"], first["key_usage"]) == (b"\xff" * 4, b"\x88")
    assert first["serial"] != second["serial"]


@pytest.mark.parametrize("form", ["hex", "binary"])
def test_a_bare_key_and_certificate_for_a_device(tauec, folder, form):
    write_case(TWO)
    line = "cert accept --scheme zigbee --ca ca.hex --secret secret.hex --cert cert.hex"
    cert = tauec(
        f"{line} --response r.hex --key-out key --key-encoding {form} --out-encoding {form}"
    )
    wanted = [TWO.octets(f) if form == "binary" else f"{TWO[f]}\n".encode() for f in ("cert", "d")]
    assert [cert, read("key")] == wanted
    assert (folder / "key").stat().st_mode & 0o777 == 0o600


def test_show_zigbee(tauec):
    assert tauec("cert show", input=TWO.octets("cert")).decode().splitlines() == [
        "Type:      Zigbee suite 2 certificate",
        "Curve:     sect283k1",
        "Subject:   0a0b0c0d0e0f1011",
        "Issuer:    5441554543204341",
        "Serial:    0000000000000000",
        "Starts:    2026-01-01T00:00:00Z",
        "Expires:   2035-12-30T00:00:00Z",
        "Key usage: 88, key agreement, signatures",
        f"Point:     {TWO['cert'][-74:]}",
    ]
    shown = tauec("cert show", input=ONE["cert"].encode()).decode()
    assert f"Profile:   {'00' * 10}\nPoint:     {ONE['cert'][:44]}\n" in shown


HELD_AS = SAVED_AS | {
    "raw": lambda text: bytes.fromhex(text.decode()),
    "upper case": bytes.upper,
    "colons": lambda text: bytes.fromhex(text.decode()).hex(":").encode(),
    "0x": lambda text: b" ".join(b"0x%02X" % byte for byte in bytes.fromhex(text.decode())),
}


@pytest.mark.parametrize("how", HELD_AS)
def test_zigbee_certificates_and_keys_as_people_hold_them(tauec, how):
    write_case(ONE)
    for name in "ca.hex", "cert.hex":
        write(name, HELD_AS[how](read(name)))
    assert point_of(ONE, tauec(EXTRACT)) == ONE.point("pub")


@pytest.mark.parametrize("scheme", ["sec4", "ieee1609", "zigbee"])
def test_published_certificates(tauec, published, scheme):
    for case in published(f"ecqv_{scheme}"):
        write_case(case)
        line = "--ca ca.hex --cert cert.hex --scheme "
        if scheme == "sec4":
            line += f"ecqv --curve P-256 --truncation {case.truncation.name}"
        elif scheme == "ieee1609":
            line += "ieee1609 --curve P-256 --issuer-cert issuer.hex"
        else:
            line += "zigbee"
        assert point_of(case, tauec(f"cert extract {line}")) == case.point("pub")
        if "recon_priv" in case:
            tauec(f"cert accept {line} --secret secret.hex --response r.hex --key-out key --force")
            assert point_of(case, tauec("pubkey --key key")) == case.point("pub")
        if scheme != "sec4":
            assert f"Point:     {case['recon_pub']}\n" in tauec("cert show --in cert.hex").decode()


def test_a_bad_zigbee_certificate_is_refused_with_the_cause(tauec):
    suite, good = zigbee.SUITES[1], TWO.octets("cert")
    outside = suite.curve.add(suite.curve.g, awkward.small_order_points(suite.curve)[0])
    write_case(TWO)
    for cert, status, cause in [
        (good[:-1], 2, "73 bytes and is not hex, but a Zigbee certificate has 48 in suite 1"),
        (good.hex() + "00", 2, "75 bytes in hex"),
        ("\n", 2, "empty"),
        (suite.with_field(good, "curve", b"\x0c"), 2, "another cryptographic suite"),
        (suite.with_field(good, "point", suite.curve.compress(outside)), 1, "subgroup"),
        (ONE["cert"], 2, "a point on sect163k1"),
    ]:
        write("cert.hex", cert)
        assert cause in tauec.fails(EXTRACT, status=status)
    assert "the suite on sect163k1" in tauec.refuses(f"{EXTRACT} --curve K-283")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("issue --scheme zigbee --issuer 00", "needs --subject"),
        ("issue --scheme zigbee --issuer 00 --subject 0102", "--subject has 2 bytes"),
        (f"issue --scheme zigbee {DEVICE} --days 1", "suite 1 has no field for --days"),
        (f"issue --scheme zigbee {DEVICE} --id bob", "--id has no meaning"),
        (f"issue {DEVICE}", "check --scheme"),
        ("issue --id bob", "check --scheme"),
        ("issue --scheme ecqv --curve K-163", "needs --id"),
        ("issue --scheme ecqv --curve K-163 --id bob --cert-hash SHA1", "bad --cert-hash"),
        ("issue --scheme ieee1609", "needs --ca-cert"),
        ("issue --scheme x509", "icnr, ecqv, ieee1609 or zigbee"),
    ],
)
def test_bad_usage_in_issuing(tauec, line, cause):
    write("ca.hex", ONE["ca_d"])
    write("req", ONE["pub"])
    assert cause in tauec.fails(f"cert {line} --ca-key ca.hex --request req --out resp")


def test_bad_usage_elsewhere(tauec):
    write_case(ONE)
    write("resp", ONE["cert"] + ONE["recon_priv"])
    accept = "cert accept --scheme zigbee --ca ca.hex --secret secret.hex --key-out key"
    for line, cause in [
        ("cert request --scheme zigbee --curve P-256 --secret s", "does not use prime256v1"),
        ("cert request --scheme ecqv --curve ipsec3 --secret s", "ECDH only"),
        (f"{accept} --response r.hex", "give --cert too"),
        (f"{accept} --response resp --cert cert.hex", "must be r alone"),
        (
            "cert issue --scheme ecqv --curve K-163 --ca-key secret.hex --request r.hex --id bob",
            "r.hex is not a valid request on sect163k1",
        ),
        (f"{accept} --response resp --key-encoding hex --passout pass:x", "only a PEM key"),
        ("cert show --in r.hex", "plain ECQV needs --curve"),
    ]:
        assert cause in tauec.fails(line)
