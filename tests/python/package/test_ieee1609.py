"""Vehicles' certificates and messages."""

import hashlib
import pickle
from datetime import datetime, timezone

import pytest

import tauec
from model import casefiles
from model.ieee1609 import linkage_value
from tauec import PrivateKey
from tauec import ieee1609 as v2x

from .support import NOW, Pki, changed, refused

CORNERS = tuple(v2x.Location(i, -i * i) for i in range(1, 5))
REGIONS = [
    v2x.Region("circle", v2x.Location(-5, 7), 900),
    v2x.Region("rectangles", corners=CORNERS),
    v2x.Region("polygon", corners=CORNERS[:3]),
    v2x.Region(
        "countries",
        countries=(
            v2x.Country(246),
            v2x.Country(840, b"\1\2"),
            v2x.Country(276, subregions=((3, (1, 515)),)),
        ),
    ),
]


@pytest.fixture
def pki():
    return Pki()


def test_times():
    moment = datetime(2017, 1, 1, microsecond=7, tzinfo=timezone.utc)
    assert v2x.time64(moment) == (4749 * 86400 + 5) * 10**6 + 7
    assert v2x.to_datetime(v2x.time64(moment)) == moment
    assert (
        v2x.time64(datetime.now(timezone.utc))
        <= v2x.time64()
        <= v2x.time64(datetime.now(timezone.utc))
    )
    with pytest.raises(TypeError, match="time zone"):
        v2x.time64(datetime(2026, 1, 1))


@pytest.mark.parametrize(
    ("id", "region"),
    list(zip(["zoë", b"\1\2", v2x.LinkageId(7, b"9" * 9, b"g" * 13), None], REGIONS, strict=True)),
)
def test_every_field_is_read_back(id, region):
    key, box = PrivateKey.generate("brainpoolP384r1"), PrivateKey.generate("P-256").public_key()
    ranges = (v2x.Range(1), v2x.Range(2, b"\1", b"\xff"), v2x.Range(3, opaque=(b"", b"a" * 500)))
    fields = v2x.Fields(
        start=NOW,
        duration=3,
        unit="sixty_hours",
        id=id,
        app_permissions=(
            v2x.Permission(1),
            v2x.Permission(2, b"\1"),
            v2x.Permission(3, b"a", "opaque"),
        ),
        issue_permissions=(v2x.Group(ranges, 2, -1, enrol=True),),
        request_permissions=(v2x.Group(app=False, enrol=True),),
        region=region,
        assurance=0x60,
        craca_id=b"abc",
        crl_series=9,
        can_request_rollover=True,
    )
    certificate = v2x.issue_explicit(key, None, key.public_key(), fields, encryption_key=box)
    assert certificate.fields == fields
    assert (certificate.implicit, certificate.issuer_id, certificate.encryption_key()) == (
        False,
        None,
        box,
    )
    assert certificate.valid_until == NOW + 180 * 3600 * 10**6
    assert certificate.id == hashlib.sha384(certificate.to_bytes()).digest()[-8:]
    assert (
        v2x.Certificate(b"\xef\xbb\xbf" + certificate.to_bytes().hex(" ").encode() + b"\r\n")
        == certificate
    )
    assert pickle.loads(pickle.dumps(certificate)) == certificate


@pytest.mark.parametrize(
    ("field", "kind", "words"),
    [
        ({"duration": 65536}, ValueError, "duration must be from 0 to 65535"),
        ({"start": datetime(2026, 1, 1)}, TypeError, "int for start"),
        ({"unit": "days"}, ValueError, "unknown unit: days"),
        ({"craca_id": b""}, ValueError, "craca_id must have 3 bytes"),
        ({"app_permissions": [32]}, TypeError, "expected Permission, not int"),
        ({"duration": 99, "unit": "years"}, tauec.InvalidCertificate, "validity period"),
    ],
)
def test_a_bad_field_is_named(pki, field, kind, words):
    with pytest.raises(kind, match=words):
        pki.enrol(**field)


@pytest.mark.parametrize("region", REGIONS, ids=lambda region: region.kind)
def test_a_verdict_has_all_that_the_application_needs(region):
    pki, permission = Pki("brainpoolP256r1", region=region), v2x.Permission(36, b"\1\0\0")
    key, certificate = pki.enrol(app_permissions=[permission])
    header = v2x.Header(36, NOW, NOW + 5, v2x.Position(1, -2, 3))
    message = v2x.sign(key, certificate, header, b"ice")
    assert v2x.Receiver([pki.root]).verify(message, at=NOW)._asdict() == {
        "payload": b"ice",
        "nested": False,
        "external_hash": None,
        "header": header,
        "permission": permission,
        "region": region,
        "signer_id": certificate.id,
        "signer_certificate": certificate.to_bytes(),
    }
    read = v2x.read_message(message)
    assert (read.content, read.header, read.signer) == ("signed", header, "certificate")
    assert read.certificates == (certificate.to_bytes(),)
    assert (certificate.implicit, certificate.issuer_id) == (True, pki.root.id)


def test_a_receiver_learns_and_revokes(pki):
    key, certificate = pki.enrol()
    whole, short = (
        v2x.sign(key, certificate, v2x.Header(32), b"", signer=s) for s in ("certificate", "digest")
    )
    assert v2x.read_message(short).signer_id == certificate.id
    receiver = v2x.Receiver([pki.root])
    with refused(tauec.InvalidCertificate, "SIGNER_UNKNOWN", certificate.id.hex()) as caught:
        receiver.verify(short, at=NOW)
    assert caught.value.certificate_id == certificate.id
    good, forged, cut = receiver.verify_many([whole, changed(whole), whole[:-1]], at=NOW)
    assert (forged.code, cut.code) == ("SIGNATURE_INVALID", "TRUNCATED")
    assert receiver.verify(short, at=NOW) == good
    assert receiver.extract(certificate) == key.public_key()
    with refused(tauec.InvalidCertificate, "CERT_EXPIRED"):
        receiver.verify(short)
    receiver.revoke(certificate.id)
    with refused(tauec.InvalidCertificate, "CERT_REVOKED"):
        receiver.verify(short, at=NOW)


def test_revocation_by_linkage(pki):
    ids, seeds = [b"\0\1", b"\0\2"], [b"a" * 16, b"b" * 16]
    messages = [pki.message(id=v2x.LinkageId(12, linkage_value(ids, seeds, 2, j))) for j in (3, 4)]
    receiver = v2x.Receiver([pki.root])
    receiver.revoke_linkage(
        *zip(ids, seeds, strict=True), first_period=10, last_period=20, last_index=3
    )
    revoked, other = receiver.verify_many(messages, at=NOW)
    assert (revoked.code, other.payload) == ("CERT_REVOKED", b"ice")


def test_a_hash_signed_without_a_certificate():
    key = PrivateKey.generate("P-384")
    message = v2x.sign(key, None, v2x.Header(32), None, external_hash=b"h" * 48)
    assert v2x.verify_self(key.public_key(), message).external_hash == b"h" * 48
    with refused(tauec.InvalidSignature, "SIGNATURE_INVALID"):
        v2x.verify_self(key.public_key(), changed(message))


def test_butterfly_keys():
    seed = PrivateKey.generate("P-256")
    keys = set()
    for period, index, encryption in (1, 2, False), (2, 1, False), (1, 2, True):
        key = v2x.expand(seed, b"k" * 16, period, index, for_encryption=encryption)
        assert (
            v2x.expand(seed.public_key(), b"k" * 16, period, index, for_encryption=encryption)
            == key.public_key()
        )
        keys.add(key)
    assert len(keys) == 3


def test_encryption(pki):
    box, bare = tauec.generate_many("P-256", 2)
    _, certificate = pki.enrol(encryption_key=box.public_key())
    signed = pki.message()
    sealed = v2x.encrypt([bare.public_key(), certificate], signed, nested=True)
    assert certificate.id in v2x.read_message(sealed).recipient_ids
    assert v2x.decrypt(box, certificate, sealed) == v2x.decrypt(bare, None, sealed) == signed
    assert (
        v2x.read_message(v2x.decrypt(box, certificate, v2x.encrypt([certificate], b"hi"))).payload
        == b"hi"
    )
    with refused(tauec.DecryptionError, "NOT_RECIPIENT"):
        v2x.decrypt(box, None, sealed)
    with refused(tauec.DecryptionError, "DECRYPT"):
        v2x.decrypt(bare, None, changed(sealed))


def test_other_peoples_certificates(shared_dir):
    for case in casefiles.read(shared_dir / "v2x/certificates.jsonl"):
        certificate = v2x.Certificate(case.octets("hex"))
        assert certificate.id.hex() == case["hashed_id8"]
        assert certificate.implicit == (case["type"] == "implicit")
        assert [permission.psid for permission in certificate.fields.app_permissions] == case[
            "psids"
        ]


def test_the_eu_trust_list_verifies(shared_dir):
    case = casefiles.read(shared_dir / "v2x/signed.jsonl")[0]
    receiver = v2x.Receiver([v2x.Certificate(case.octets("signer_hex"))])
    verified = receiver.verify(case.octets("hex"), at=case["generation_time"])
    assert (verified.payload, verified.header.psid) == (case.octets("payload"), case["psid"])
