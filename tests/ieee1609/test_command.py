"""The command: showing, verifying, signing, issuing and accepting."""

import json
from dataclasses import replace

import pytest

from cli.running import SAVED_AS, der_of, flip, read, write
from ieee1609.api import save
from model import ecdsa
from model.ieee1609 import (
    B256,
    B384,
    NOW,
    NOW_TEXT,
    P256,
    PAYLOAD,
    SUITES,
    Fields,
    Holder,
    additions,
    bits,
    butterfly,
    choice,
    explicit,
    fixed,
    group,
    header,
    implicit,
    linkage,
    message,
    name,
    permission,
    sequence_of,
    ssp_range,
    unsecured,
)

SIGNS, ISSUES = Fields(app=[permission(32)]), Fields(issue=[group()])
VERIFY = f"verify --scheme ieee1609 --at {NOW_TEXT} --in message"
CHAIN = "--ca root --issuer-cert ca"
EXTRACT = "cert extract --scheme ieee1609"
ISSUE = "cert issue --scheme ieee1609 --not-before 2026-01-01 --out-encoding binary"
UNDER_CA = f"{ISSUE} --curve P-256 --ca-key ca.key --ca-cert ca --request request"
SIGN = f"sign --scheme ieee1609 --at {NOW_TEXT} --key car.key --in payload"


def public(holder):
    return holder.curve.encode(holder.curve.public_key(holder.d))


def is_key_of(pem, holder):
    return der_of(pem).endswith(public(holder))


def is_signed(encoded, tbs, signer):
    size = signer.curve.field_bytes
    r_and_s = (
        int.from_bytes(half, "big") for half in (encoded[-2 * size : -size], encoded[-size:])
    )
    q, signed = signer.curve.public_key(signer.d), signer.hash_input(tbs)
    return ecdsa.verify(signer.curve, q, signed, ecdsa.Signature(*r_and_s), f"sha{8 * size}")


def shown(tauec, encoded):
    return json.loads(tauec("cert show --json", input=encoded))


@pytest.fixture
def files(root, ca, car):
    save(root=root, ca=ca, car=car, message=message(car), payload=PAYLOAD, request=public(car))


def test_the_payload_and_the_report_never_share_a_stream(tauec, files, car):
    report = f"Good signature from {car.id.hex()} for PSID 32\n".encode()
    result = tauec.run(f"{VERIFY} {CHAIN}")
    assert (result.stdout, result.stderr) == (PAYLOAD, report)
    assert tauec(f"{VERIFY} {CHAIN} --psid 0x20 --out out") == report
    assert read("out") == PAYLOAD


def test_refusals_name_their_cause_and_write_nothing(tauec, files, root, ca, car):
    other = explicit(None, ISSUES)
    save(other=other, stranger=implicit(ca, SIGNS))
    for options, cause in [
        ("--ca root", f"{ca.id.hex()}); give it as --issuer-cert"),
        (
            "--ca other --issuer-cert ca --issuer-cert root",
            f"not trusted (certificate {root.id.hex()}",
        ),
        (f"{CHAIN} --psid 36", "is for PSID 32, and not for 36"),
        (f"{CHAIN} --revoked {other.id.hex()} --revoked {ca.id.hex().upper()}", "revoked"),
        (f"{CHAIN} --cert stranger", "not from the holder of stranger"),
        ("--ca other.pub --curve P-256 --issuer-cert ca", "not the key of any --issuer-cert"),
    ]:
        assert cause in tauec.refuses(f"{VERIFY} {options} --out out")
    assert "has expired" in tauec.refuses(f"{VERIFY} {CHAIN}".replace("01T", "03T"))
    for wrong, cause in [
        (message(car, certs=[]), f"{car.id.hex()}); give it as --cert"),
        (unsecured(PAYLOAD), "not a signed message"),
        (message(Holder(P256, 5)), "verify it with --key"),
    ]:
        save(message=wrong)
        assert cause in tauec.refuses(f"{VERIFY} {CHAIN} --out out")


def test_ways_to_give_a_chain(tauec, files, root, ca, car):
    save(other=explicit(None, ISSUES), loose=ca.loose)
    save(message=message(car, certs=[]))
    for options in [
        "--ca other --ca root --issuer-cert loose --issuer-cert other --issuer-cert ca",
        "--ca loose",
        "--ca ca.pub --curve P-256 --issuer-cert ca",
        "--ca root.pub --curve P-256 --issuer-cert ca --issuer-cert root",
    ]:
        assert tauec(f"{VERIFY} --cert car {options}") == PAYLOAD
        assert is_key_of(tauec(f"{EXTRACT} --cert car {options}"), car)


@pytest.mark.parametrize("how", SAVED_AS)
def test_files_as_people_save_them(tauec, files, how):
    for file in "root", "ca", "message":
        write(file, SAVED_AS[how](read(file).hex(" ").upper().encode() + b"\n"))
    assert tauec(f"{VERIFY} {CHAIN}") == PAYLOAD
    assert b"signed message" in tauec("cert show --cert message")


def test_a_self_signed_message(tauec, files, car):
    key = "--key car.pub --curve P-256"
    save(message=tauec(f"{SIGN} --curve P-256 --psid 623 --signer self"))
    assert read("message")[:-64] == message(Holder(P256, car.d), header(623))[:-64]
    assert tauec(f"verify --scheme ieee1609 --in message {key}") == PAYLOAD
    assert "does not verify" in tauec.refuses(
        "verify --scheme ieee1609 --in message --key ca.pub --curve P-256"
    )


def test_extraction_checks_signatures_and_nothing_else(tauec, files, root, ca):
    car = implicit(explicit(root, SIGNS, d=7), replace(SIGNS, hours=999))
    save(car=car, ca=explicit(root, SIGNS, d=7))
    assert is_key_of(tauec(f"{EXTRACT} {CHAIN} --cert car"), car)
    save(forged=flip(ca.cert, -1), bad_root=flip(root.cert, -1))
    for options in "--ca root --cert forged", "--ca bad_root --cert bad_root":
        assert "signature does not verify" in tauec.refuses(f"{EXTRACT} {options}")


def test_the_key_of_an_implicit_authority_is_taken_on_trust(tauec, root):
    ca = implicit(root, ISSUES)
    car = implicit(ca, SIGNS)
    save(root=root, ca=ca, car=car)
    line = f"{EXTRACT} --cert car --issuer-cert ca --ca ca.pub --curve P-256"
    result = tauec.run(line)
    assert is_key_of(result.stdout, car) and b"nothing shows that ca.pub" in result.stderr
    assert "is implicit" in tauec.fails(f"{EXTRACT} --cert car --ca ca")
    assert is_key_of(tauec(f"{EXTRACT} --cert car {CHAIN}"), car)


def test_files_as_arguments_are_whole_messages(tauec, root, ca, car):
    other = implicit(ca, Fields(app=[permission(33)]))
    short = message(car, certs=[])
    save(root=root, ca=ca, car=car, full=message(car), short=short.hex().encode())
    save(other=message(other, header(33)), forged=flip(short, -1), cut=short[:-1])
    line = f"verify --scheme ieee1609 --at {NOW_TEXT} {CHAIN}"
    ours, theirs = f"from {car.id.hex()} for PSID 32", f"from {other.id.hex()} for PSID 33"

    def verdicts(words, status):
        result = tauec.run(f"{line} {words}")
        assert result.returncode == status, result.stderr
        return [each.split(": ", 1)[1] for each in result.stdout.decode().splitlines()]

    assert verdicts("full other" + " short" * 300, 0) == [
        f"good, {who}" for who in [ours, theirs, *[ours] * 300]
    ]
    unknown, good, forged, cut = verdicts("short full forged cut", 1)
    assert unknown == f"BAD, the signer's certificate is not known (certificate {car.id.hex()})"
    assert good == f"good, {ours}" and forged.startswith("BAD") and cut.startswith("BAD")
    for option, why in ("--psid 32", "for --psid"), ("--cert car", "from the holder of --cert"):
        wanted = [f"good, {ours}", f"BAD, {theirs}, and not {why}"]
        assert verdicts(f"{option} full other", 1) == wanted
    assert "revoked" in verdicts(f"--revoked {ca.id.hex()} full", 1)[0]
    assert verdicts("full absent", 2) == []
    for option in "--in full", "--out payload", "--sig full":
        assert "does not go with files" in tauec.fails(f"{line} {option} full")
    assert "does not go with files" in tauec.fails("sign --scheme ieee1609 --key car.key full")


def test_a_detached_signature(tauec, root, ca):
    car = implicit(ca, SIGNS)
    save(root=root, ca=ca, car=car, payload=PAYLOAD, sig=ecdsa.sign(P256, car.d, PAYLOAD).der())
    line = "verify --scheme ieee1609 --cert car --sig sig"
    for trust in CHAIN, "--ca ca.pub --curve P-256 --issuer-cert ca":
        assert tauec(f"{line} {trust} --in payload").split()[-1].decode() == car.id.hex()
        assert "bad signature" in tauec.refuses(f"{line} {trust} --in root")
    assert "another issuer" in tauec.refuses(f"{line} --ca root --in payload")


@pytest.mark.parametrize("suite", SUITES)
def test_signing(tauec, ca, suite):
    car = explicit(ca, SIGNS, suite)
    save(car=replace(car, cert=car.loose), payload=PAYLOAD)
    line, size = f"{SIGN} --curve {suite.name} --cert car --psid 32", 2 * suite.field_bytes
    for signer, certs in ("certificate", None), ("digest", []):
        signed = tauec(f"{line} --signer {signer}")
        assert signed[:-size] == message(car, certs=certs)[:-size]
        assert is_signed(signed, bits(0, 1, 0) + unsecured(PAYLOAD) + header(), car)
    save(payload=signed.hex().encode())
    wanted = message(car, payload=bits(0, 1, 0) + signed)
    assert tauec(f"{line} --nested")[:-size] == wanted[:-size]


def test_payloads_of_every_size(tauec, files):
    line = f"{SIGN} --curve P-256 --cert car --psid 32"
    for size in 0, 127, 128, 65536, 2**20 - 400:
        save(payload=b"ab" * (size // 2) + b"c" * (size % 2))
        save(message=tauec(f"{line} --encoding hex"))
        assert tauec(f"{VERIFY} {CHAIN}") == read("payload")
    for size, cause in (2**20, "larger than the limit"), (2**20 + 1, "payload"):
        save(payload=bytes(size))
        assert cause in tauec.fails(line)


@pytest.mark.parametrize("suite", SUITES)
def test_issuing_explicit_certificates(tauec, suite):
    size = 2 * suite.field_bytes
    root = explicit(None, replace(ISSUES, id=name("Zoë".encode()), hours=65520), suite)
    save(root=root)
    line = f"{ISSUE} --ca-key root.key"
    made = tauec(f"{line} --curve {suite.name} --name Zoë --grant all --days 2730")
    assert made[:-size] == root.cert[:-size] and is_signed(made, root.tbs, Holder(suite, root.d))

    ranges = ssp_range(36, "01fffc/ff0003"), ssp_range(32, opaque=["0a", ""]), ssp_range(2113685)
    fields = Fields(
        app=[permission(623, "0132"), permission(35, opaque="aa"), permission(0)],
        issue=[group(*ranges, length=2, more=200), group(length=2, more=200)],
        id=linkage(520, b"nine byte"),
        region=choice(3, sequence_of([choice(0, fixed(code, 2)) for code in (276, 40)])),
        encryption_key=(B256, 7),
    )
    ca = explicit(root, fields, B384)
    save(ca=ca, seven=Holder(B256, 7))
    for key, curve in ("ca", "brainpoolP384r1"), ("seven", "brainpoolP256r1"):
        tauec(f"pubkey --key {key}.pub --curve {curve} --out {key}.pem")
    made = tauec(
        f"{line} --ca-cert root --request ca.pem --days 1 --linkage 520:{b'nine byte'.hex()}"
        " --psid 623:0132 --psid 35:opaque=AA --psid 0 --grant 36:01fffc/ff0003 --grant all"
        " --grant 32:opaque=0a, --grant 0x204095 --chain-length 2-202 --country 276 --country 040"
        " --encryption-key seven.pem"
    )
    assert made[:-size] == ca.cert[:-size] and is_signed(made, ca.tbs, root)


@pytest.mark.parametrize("suite", [P256, B256])
@pytest.mark.parametrize("expanded", [False, True])
def test_from_nothing_to_a_verified_message_at_the_clocks_time(tauec, suite, expanded):
    scheme, curve = "--scheme ieee1609", f"--curve {suite.name}"
    expansion = "--expansion-key expansion --butterfly 520,3" * expanded
    save(payload=PAYLOAD, expansion=b"sixteen byte key")
    tauec(f"keygen {curve} --out root.pem")
    tauec(f"cert issue {scheme} --ca-key root.pem --grant 32 --days 9000 --out root")
    tauec(f"cert request {scheme} {curve} --secret secret --out request")
    issue = f"cert issue {scheme} --ca-key root.pem --ca-cert root --request request --psid 32"
    tauec(f"{issue} {expansion} --out response")
    accept = f"cert accept {scheme} --ca root --secret secret --response response --key-out key"
    if expanded:
        assert "check --secret and --butterfly" in tauec.refuses(accept)
    tauec(f"{accept} {expansion} --out car")
    tauec(f"sign {scheme} --key key --cert car --psid 32 --in payload --out message")
    assert tauec(f"verify {scheme} --ca root --in message") == PAYLOAD
    assert "'tauec cert accept' writes" in tauec.fails(f"{EXTRACT} --ca root --cert response")


def test_a_certificate_ends_with_its_issuer_by_default(tauec, files):
    line = f"{UNDER_CA} --psid 32 --type explicit".replace("2026-01-01", "2026-01-01T20:00:07Z")
    assert shown(tauec, tauec(line))["valid_until"] == "2026-01-02T00:00:00Z"


def test_accepting_a_downloaded_pseudonym(tauec, root, ca, certify):
    """The seed, the expansion key and the expanded key are a vector that CAMP published."""
    seed = "d418760f0cb2dcb856bc3c7217ad3aa36db6742ae1db655a3d28df88cbbf84e1"
    key, i, j = "121d14216715e11d2d3787434a673b1b", 0x217D79E1, 0x11
    cocoon = 0x4D2093ED3EA27B15FCBD61806FFA13B36AE367F88C52397824A9BF67283D8CEE
    assert butterfly(P256, int(seed, 16), bytes.fromhex(key), i, j) == cocoon
    if certify is implicit:
        car = implicit(ca, SIGNS, secret=cocoon)
    else:
        car = replace(explicit(ca, SIGNS, d=cocoon + 5), r=5)
    save(root=root, ca=ca, car=car, seed=seed.encode(), expansion=key.encode(), r=fixed(car.r, 32))
    line = (
        f"cert accept --scheme ieee1609 {CHAIN} --secret seed --curve P-256 --cert car --response r"
        " --expansion-key expansion --key-out key --key-encoding binary --butterfly"
    )
    assert "does not answer" in tauec.refuses(f"{line} {i},{j + 1}")
    assert tauec(f"{line} {i},{j}").decode() == car.cert.hex() + "\n"
    assert read("key") == fixed(car.d, 32)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (UNDER_CA, "would allow nothing"),
        (f"{UNDER_CA} --psid 33", "a PSID that an issuer may not grant"),
        (f"{UNDER_CA} --psid 32:02", "an SSP that an issuer may not grant"),
        (f"{UNDER_CA} --grant all", "a PSID that an issuer may not grant"),
        (f"{UNDER_CA} --psid 32:01 --days 2", "check --not-before and --days"),
        (f"{UNDER_CA} --psid 32 --psid 0x20", "repeats"),
        (f"{UNDER_CA} --psid 32:1", "bad --psid"),
        (f"{UNDER_CA} --psid=-1", "bad --psid"),
        (f"{UNDER_CA} --grant 32:01/ffff", "bad --grant"),
        (f"{UNDER_CA} --grant 32 --chain-length 0", "bad --chain-length"),
        (f"{UNDER_CA} --psid 32 --chain-length 1", "needs --grant"),
        (f"{UNDER_CA} --psid 32 --linkage 1:00", "bad --linkage"),
        (f"{UNDER_CA} --psid 32 --country DE", "bad --country"),
        (f"{UNDER_CA} --psid 32 --name {'n' * 256}", "bad --name"),
        (f"{UNDER_CA} --psid 32:01 --butterfly 1 --expansion-key ca", "bad --butterfly"),
        (f"{UNDER_CA} --psid 32:01 --butterfly 1,2 --expansion-key ca", "an expansion key has 16"),
        (f"{UNDER_CA} --psid 32:01".replace("ca.key", "car.key"), "check --ca-key and --ca-cert"),
        (f"{UNDER_CA} --psid 32".replace(" ca", " car"), "no permission to issue"),
        (f"{UNDER_CA} --psid 32".replace("2026", "2003"), "begin in 2004"),
        (f"{ISSUE} --ca-key ca.key --curve secp256k1 --grant all", "keys are on P-256"),
        (f"{ISSUE} --ca-key ca.key --grant all --type implicit", "a root is explicit"),
        (f"{ISSUE} --ca-key ca.key --grant all --request request", "needs --ca-cert"),
        (f"{SIGN} --curve P-256 --cert car", "needs --psid"),
        (f"{SIGN} --curve P-256 --psid 32", "needs --cert"),
        (f"{SIGN} --curve P-256 --cert car --psid 33", "no permission for the message's PSID"),
        (f"{SIGN} --curve P-256 --cert ca --psid 32", "does not match"),
        (f"{SIGN} --curve P-256 --cert car --psid 32 --hash SHA1", "--hash has no meaning"),
        (f"{SIGN} --curve P-256 --cert car --psid 32 --nested", "not a message"),
        (f"{SIGN} --curve P-256 --cert car --psid 32".replace("2026", "2027"), "validity period"),
        ("sign --key car.key --psid 32", "--psid needs --scheme ieee1609"),
        (VERIFY, "needs --ca"),
        (f"{VERIFY} --ca ca.pub --curve P-256", "needs --issuer-cert"),
        (f"{VERIFY} --ca ca --issuer-cert message", "is a message, where a certificate is needed"),
        (f"{VERIFY} --ca ca".replace("message", "car"), "is a certificate, where a message"),
        (f"{VERIFY} --ca cut", "cut short"),
        (f"{VERIFY} --ca ca --revoked 00", "bad --revoked"),
        (f"{VERIFY} --ca ca".replace(NOW_TEXT, "2026-02-30"), "bad --at"),
        (f"{VERIFY} --ca ca --sig ca --cert car", "--at is for a whole message"),
        ("sign --scheme ieee1609 --key car.key --cert car --psid 32 payload", "--scheme"),
        ("verify --ca ca --ca ca --cert car --sig ca", "--ca was given twice"),
        ("verify --ca ca --in message", "--sig SIG is required"),
        ("cert show --cert cut", "cut short"),
    ],
)
def test_bad_usage(tauec, root, line, cause):
    ca = explicit(root, Fields(issue=[group(ssp_range(32, "01/ff"))]))
    car = explicit(ca, Fields(app=[permission(32, "01")]))
    save(ca=ca, car=car, message=message(car), payload=PAYLOAD, request=public(car))
    save(cut=ca.cert[:-1])
    assert cause in tauec.fails(line)


def test_showing_every_field_of_a_certificate(tauec, ca):
    countries = [
        choice(0, fixed(276, 2)),
        choice(1, fixed(840, 2) + sequence_of([b"\x06", b"\x24"])),
        choice(2, fixed(840, 2) + sequence_of([b"\x06" + sequence_of([fixed(300, 2)])])),
        choice(3, b"later", root=3),
    ]
    fields = Fields(
        app=[permission(32), permission(36, "01ff"), permission(131, opaque="")],
        issue=[group(ssp_range(36, "01/ff"), ssp_range(37, opaque=["0a"]), length=2, ee_type=0xC0)],
        request=[group(more=0, ee_type=0x40)],
        id=linkage(520, b"nine byte"),
        region=choice(3, sequence_of(countries)),
        assurance=b"\xe0",
        rollover=True,
        encryption_key=(B256, 1),
        extensions=additions(b"\x80"),
    )
    holder = explicit(ca, fields, B384)
    assert shown(tauec, holder.loose) == {
        "type": "IEEE 1609.2 explicit certificate",
        "id": holder.id.hex(),
        "issuer": ca.id.hex(),
        "point": public(holder).hex(),
        "curve": "brainpoolP384r1",
        "linkage": {"period": 520, "value": b"nine byte".hex()},
        "valid_from": "2026-01-01T00:00:00Z",
        "valid_until": "2026-01-02T00:00:00Z",
        "revocation": {"craca": "000000", "series": 0},
        "region": {
            "countries": [
                {"country": 276},
                {"country": 840, "regions": [6, 36]},
                {"country": 840, "subregions": [{"region": 6, "codes": [300]}]},
                {"unknown": True},
            ]
        },
        "assurance": "e0",
        "app_permissions": [
            {"psid": 32},
            {"psid": 36, "bitmap": "01ff"},
            {"psid": 131, "opaque": ""},
        ],
        "issue_permissions": [
            {
                "min_chain_length": 2,
                "chain_length_range": -1,
                "ee_type": ["app", "enrol"],
                "psids": [
                    {"psid": 36, "bitmap": "01", "mask": "ff"},
                    {"psid": 37, "opaque": ["0a"]},
                ],
            }
        ],
        "request_permissions": [
            {"min_chain_length": 1, "chain_length_range": 0, "ee_type": ["enrol"], "psids": "all"}
        ],
        "can_request_rollover": True,
        "encryption_key": {"curve": "brainpoolP256r1", "point": B256.encode(B256.g).hex()},
        "extensions": "0207800180",
        "hash": "SHA256",
        "signature": {"curve": "prime256v1", "value": holder.cert[-64:].hex()},
        "canonical": False,
    }
    text = tauec("cert show", input=holder.cert).decode()
    assert "\n    country 840, subregions ((region 6, codes (300)))\n" in text


def test_showing_shapes(tauec, ca):
    west, east = fixed(10, 4) + fixed(-1799999999, 4), fixed(900000001, 4) + fixed(25, 4)
    corners = [{"latitude": 1e-6, "longitude": -179.9999999}, {"longitude": 2.5e-6}]
    for region, wanted in [
        (choice(0, west + fixed(500, 2)), {"circle": corners[0] | {"radius": 500}}),
        (choice(1, sequence_of([west + east])), {"rectangles": corners}),
        (choice(2, sequence_of([west, east] * 2)), {"polygon": corners * 2}),
        (choice(4, b"", root=4), {"unknown": True}),
    ]:
        assert shown(tauec, implicit(ca, replace(SIGNS, region=region)).cert)["region"] == wanted


def test_showing_a_message(tauec, car):
    place = fixed(480000000, 4) + fixed(110000000, 4) + fixed(4000, 2)
    key = b"\x80\x00\x80\x82" + bytes(32)
    info = header(36, NOW + 5, NOW + 10**6, [place, b"abc", b"\x00" + bytes(5), key])
    inner = message(car, certs=[])
    whole = shown(tauec, message(car, info, payload=bits(0, 1, 1) + inner + choice(0, bytes(32))))
    wanted = {
        "psid": 36,
        "generated": "2026-01-01T01:00:00.000005Z",
        "expires": "2026-01-01T01:00:01Z",
        "location": {"latitude": 48, "longitude": 11, "elevation": -9.5},
        "wanted_certificates": b"abc".hex(),
        "response_key": {"curve": "prime256v1", "point": "02" + "00" * 32},
        "certificates": [shown(tauec, car.cert)],
        "external_hash": "00" * 32,
    }
    assert {key: whole[key] for key in wanted} == wanted
    assert (whole["message"]["signer_id"], whole["message"]["payload"]) == (
        car.id.hex(),
        PAYLOAD.hex(),
    )


def test_a_name_stays_text(tauec, ca):
    text = 'Zoë 🚗 "\\\n\0\x1b[2J\u202e'
    cert = implicit(ca, replace(SIGNS, id=name(text.encode()))).cert
    printed = tauec("cert show --json", input=cert)
    assert json.loads(printed)["name"] == text and printed.decode("ascii")[:-1].isprintable()
    line = r'Name:      Zoë 🚗 "\\\x0a\x00\x1b[2J\xe2\x80\xae'
    assert line in tauec("cert show", input=cert).decode().splitlines()
    assert shown(tauec, implicit(ca, replace(SIGNS, id=name(b"\xff"))).cert)["name_hex"] == "ff"
