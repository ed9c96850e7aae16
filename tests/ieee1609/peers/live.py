"""Exchanges with Bouncy Castle and pycrate, which tests/full/ieee1609-peers installs.

Neither has P-384, which came in 2022. Bouncy Castle does not extract an implicit certificate's key.
"""

import json

import pytest
from pycrate_asn1dir.ITS_IEEE1609_2 import Ieee1609Dot2

from cli.running import Command, der_of, flip, read, write
from model.ieee1609 import NOW, NOW_TEXT, PAYLOAD, START, unsecured

ISSUE = "cert issue --scheme ieee1609 --not-before 2026-01-01 --days 1 --out-encoding binary"
SIGN = f"sign --scheme ieee1609 --at {NOW_TEXT} --key car.pem --cert car --psid 32 --in payload"
VERIFY = f"verify --scheme ieee1609 --at {NOW_TEXT} --ca root --cert car"
CURVES = ["prime256v1", "brainpoolP256r1", "brainpoolP384r1"]

on_curves = pytest.mark.parametrize(
    ("upper", "lower"), [*zip(CURVES, CURVES, strict=True), (CURVES[2], CURVES[0])]
)


@pytest.fixture
def bouncy_castle(build_dir):
    place = build_dir / "full/ieee1609-peers"
    return lambda line: Command("java").run(f"-cp {place}:{place}/* BouncyCastle {line}")


@pytest.fixture
def java(bouncy_castle):
    def run(line):
        result = bouncy_castle(line)
        assert result.returncode == 0, result.stderr.decode()

    return run


@pytest.fixture
def keys(tauec, upper, lower):
    write("payload", PAYLOAD)
    for name, curve in ("root", upper), ("car", lower), ("box", lower.replace("384", "256")):
        tauec(f"keygen --curve {curve} --out {name}.pem --pub-out {name}.pub")
        for half in "pem", "pub":
            write(f"{name}.{half}.der", der_of(read(f"{name}.{half}")))


@pytest.fixture
def ours(tauec, keys):
    """A root and a car, with most of what the command can write."""
    tauec(f"{ISSUE} --ca-key root.pem --name root --grant all --country 276 --out root")
    tauec(
        f"{ISSUE} --ca-key root.pem --ca-cert root --request car.pub --type explicit --psid 32"
        " --psid 36:01fffc --psid 131:opaque=0080 --psid 2113685 --grant 36:01fffc/ff0003"
        " --grant 131:opaque=00,0102 --grant 141 --chain-length 2-3 --encryption-key box.pub"
        " --linkage 520:010203040506070809 --out car"
    )


@on_curves
def test_bouncy_castle_reads_ours(tauec, java, bouncy_castle, ours):
    java("check root root")
    java("check car root")
    for signer in "certificate", "digest":
        write("message", tauec(f"{SIGN} --signer {signer}"))
        java("verify message car")
    write("message", flip(read("message"), 10))
    assert bouncy_castle("verify message car").returncode == 3

    tauec("encrypt --scheme ieee1609 --cert car --in payload --out sealed")
    java("decrypt opened box.pem.der car sealed")
    assert read("opened") == unsecured(PAYLOAD)


@on_curves
def test_we_read_bouncy_castles(tauec, java, keys):
    java("issue root root.pem.der - root.pub.der")
    java("issue car root.pem.der root car.pub.der box.pub.der")
    assert tauec("cert extract --scheme ieee1609 --ca root --cert root") == read("root.pub")
    for signer in "certificate", "digest":
        java(f"sign message car.pem.der car {signer} payload")
        assert tauec(VERIFY, input=read("message")) == PAYLOAD
    assert "does not verify" in tauec.refuses(VERIFY, input=flip(read("message"), 10))

    write("plaintext", unsecured(PAYLOAD))
    java("encrypt sealed car plaintext box.pub.der")
    assert tauec("decrypt --scheme ieee1609 --key box.pem --cert car --in sealed") == PAYLOAD


def decoded(kind, encoded):
    """The value that pycrate reads, which it must write again as the same canonical bytes."""
    kind.from_coer(encoded)
    value = kind.get_val()
    assert kind.to_coer(value) == encoded
    return value


@on_curves
def test_pycrate_reads_ours_and_writes_the_same(tauec, ours, upper):
    assert decoded(Ieee1609Dot2.Certificate, read("root"))["toBeSigned"]["id"] == ("name", "root")
    fields = decoded(Ieee1609Dot2.Certificate, read("car"))["toBeSigned"]
    assert fields["validityPeriod"] == {"start": START, "duration": ("hours", 24)}
    assert fields["appPermissions"][1] == {"psid": 36, "ssp": ("bitmapSsp", b"\x01\xff\xfc")}
    assert fields["certIssuePermissions"][0]["minChainLength"] == 2

    for options in "", "--signer digest":
        signed = decoded(Ieee1609Dot2.Ieee1609Dot2Data, tauec(f"{SIGN} {options}"))["content"][1]
        assert signed["tbsData"]["payload"]["data"]["content"] == ("unsecuredData", PAYLOAD)
        assert signed["tbsData"]["headerInfo"] == {"psid": 32, "generationTime": NOW}
        assert signed["signature"][1]["rSig"][0] == "x-only"

    sealed = tauec("encrypt --scheme ieee1609 --cert car --key box.pub", input=bytes(300))
    recipients = decoded(Ieee1609Dot2.Ieee1609Dot2Data, sealed)["content"][1]["recipients"]
    assert [kind for kind, _ in recipients] == ["certRecipInfo", "rekRecipInfo"]

    if "256" in upper:
        response = tauec(f"{ISSUE} --ca-key root.pem --ca-cert root --request car.pub --psid 32")
        implicit = decoded(Ieee1609Dot2.Certificate, response[:-32])
        root_id = json.loads(tauec("cert show --json --cert root"))["id"]
        assert implicit["type"] == "implicit" and implicit["issuer"][1].hex() == root_id
