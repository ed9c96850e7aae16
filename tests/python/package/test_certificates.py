"""ICNR, ECQV and Zigbee."""

import pickle

import pytest

import tauec
from model import casefiles
from tauec import Authority, PrivateKey, ecqv, icnr, zigbee

from .support import changed, private, public, refused


def test_known_icnr_certificates(known):
    for case in known("icnr"):
        authority = Authority(public(case, "authority_pub"))
        key, file = icnr.accept(authority, private(case, "k"), case.octets("response_der"))
        assert (key, file) == (private(case), case.octets("certificate_der"))
        certificate = icnr.read_certificate(authority, file)
        assert certificate == (case.octets("compact"), case.octets("id"))
        assert icnr.extract(authority, certificate) == public(case, "pub")
        message, signature = case.octets("message"), case.octets("signature")
        assert icnr.sign(authority, key, certificate, message, deterministic=True) == signature
        assert icnr.sign_many([(authority, key, certificate, message)], deterministic=True) == [
            signature
        ]
        icnr.verify(authority, certificate, signature, message)


def test_icnr_from_request_to_signature(key):
    authority, secret = Authority(key.public_key()), PrivateKey.generate(key.curve)
    identity = b"meter" * 1000
    response = icnr.issue(key, icnr.request(secret, pem=True), identity, pem=True)
    holder, file = icnr.accept(authority, secret, response, pem=True)
    assert file.startswith(b"-----BEGIN TAUEC ICNR CERTIFICATE")
    certificate = icnr.read_certificate(authority, file)
    signature = icnr.sign(authority, holder, certificate, b"text", raw=True)
    others = [certificate._replace(identity=bytes([i])) for i in range(100)]
    items = [(authority, c, signature, b"text") for c in [certificate, *others]]
    assert tauec.icnr.verify_many(items, raw=True) == [True] + [False] * 100

    causes = set()
    for item in items[1:]:
        with pytest.raises(tauec.InvalidSignature) as caught:
            icnr.verify(*item, raw=True)
        causes.add(caught.value.code)
    assert causes == {"CERT_INVALID", "SIGNATURE_INVALID"}
    with refused(tauec.InvalidCertificate, "CERT_AUTHORITY"):
        icnr.read_certificate(Authority(secret.public_key()), file)


def test_a_bad_request_does_not_spoil_its_batch(key):
    secret = PrivateKey.generate(key.curve)
    request = icnr.request(secret)
    items = [(b"junk", b"a"), (changed(request), b"b"), (request, b"c"), (request, b"")]
    junk, unproved, response, nameless = icnr.issue_many(key, items)
    assert [junk.code, unproved.code, nameless.code] == [
        "REQUEST_ENCODING",
        "REQUEST_PROOF",
        "IDENTITY_LENGTH",
    ]
    authority = Authority(key.public_key())
    assert (
        icnr.read_certificate(authority, icnr.accept(authority, secret, response)[1]).identity
        == b"c"
    )


def ecqv_certificate(case):
    data = case.octets("cert")
    if "suite" in case:
        return zigbee.Certificate(data)
    point = data[-len(case.octets("ca_pub")) :]
    return ecqv.Certificate(case["curve"], data, point, truncation=case["truncation"])


def test_known_ecqv_and_zigbee_certificates(known):
    for case in known("ecqv") + known("zigbee"):
        authority, certificate = Authority(public(case, "ca_pub")), ecqv_certificate(case)
        secret, r = private(case, "request_d"), case.octets("recon_priv")
        assert ecqv.accept(authority, secret, certificate, r) == private(case)
        assert ecqv.extract(authority, certificate) == public(case, "pub")
        good = authority, certificate, case.octets("signature"), case.octets("message")
        bad = *good[:3], b"other"
        ecqv.verify(*good)
        assert ecqv.verify_many([good, bad]) == [True, False]
        with refused(tauec.InvalidSignature, "SIGNATURE_INVALID"):
            ecqv.verify(*bad)


@pytest.mark.parametrize("truncation", ["sec4", "ecdsa"])
def test_issuing_ecqv(key, truncation):
    authority, secret = Authority(key.public_key()), PrivateKey.generate(key.curve)
    options = {"hash": "SHA384", "truncation": truncation}
    item = secret.public_key(), b"head", b"tail"
    for data, r in [
        ecqv.issue(key, *item, **options),
        *ecqv.issue_many(key, [item] * 3, **options),
    ]:
        assert (data[:4], len(data), data[-4:]) == (b"head", 45, b"tail")
        certificate = ecqv.Certificate(key.curve, data, data[4:-4], **options)
        holder = ecqv.accept(authority, secret, certificate, r)
        with refused(tauec.InvalidSignature, "CERT_SIGNED"):
            ecqv.verify(
                authority, certificate, holder.sign(data, hash="SHA384"), data, hash="SHA384"
            )
        with refused(tauec.InvalidCertificate, "RESPONSE_MISMATCH"):
            ecqv.accept(authority, secret, certificate, changed(r))


@pytest.mark.parametrize(
    ("suite", "curve", "fields"),
    [
        (1, "sect163k1", {"attributes": b"0123456789"}),
        (
            2,
            "sect283k1",
            {
                "serial": b"serial 1",
                "valid_from": 1 << 32,
                "valid_for": 60,
                "key_usage": zigbee.KEY_AGREEMENT,
            },
        ),
    ],
)
def test_zigbee_from_request_to_link_key(suite, curve, fields):
    ca, *secrets = tauec.generate_many(curve, 3)
    ephemerals = tauec.generate_many(curve, 2)
    authority = Authority(ca.public_key())
    fields = {"subject": b"meter 01", "issuer": b"utility!", **fields}
    items = [(secret.public_key(), zigbee.draft(suite, **fields)) for secret in secrets]
    issued = [zigbee.issue(ca, *items[0]), *zigbee.issue_many(ca, items[1:])]
    sides = []
    for i, role in enumerate(["initiator", "responder"]):
        certificate = zigbee.Certificate(issued[i][0])
        assert {name: getattr(certificate, name) for name in fields} == fields
        assert certificate.suite == suite
        assert pickle.loads(pickle.dumps(certificate)) == certificate
        key = ecqv.accept(authority, secrets[i], certificate, issued[i][1])
        digest = zigbee.aes_mmo(b"text")
        ecqv.verify(
            authority, certificate, key.sign(digest, prehashed=True), digest, prehashed=True
        )
        sides.append(
            zigbee.KeyEstablishment(
                authority,
                role,
                key=key,
                certificate=certificate,
                ephemeral=ephemerals[i],
                peer_certificate=issued[1 - i][0],
                peer_ephemeral=ephemerals[1 - i].public_key(),
            )
        )
    assert sides[0].confirm(sides[1].tag) == sides[1].confirm(sides[0].tag)
    with refused(tauec.InvalidTag, "CONFIRMATION"):
        sides[0].confirm(sides[0].tag)


def test_zigbees_own_example(shared_dir):
    case = casefiles.read(shared_dir / "vectors/ecmqv_zigbee_cbke.jsonl")[0]
    authority = Authority(public(case, "ca_pub"))
    initiator, responder = (
        zigbee.KeyEstablishment(
            authority,
            role,
            key=private(case, f"d_{own}"),
            certificate=case.octets(f"cert_{own}"),
            ephemeral=private(case, f"eph_d_{own}"),
            peer_certificate=case.octets(f"cert_{peer}"),
            peer_ephemeral=public(case, f"eph_pub_{peer}"),
        )
        for role, own, peer in [("initiator", "a", "b"), ("responder", "b", "a")]
    )
    assert initiator.confirm(responder.tag) == case.octets("key")
    peer = public(case, "pub_b"), public(case, "eph_pub_b")
    assert private(case, "d_a").exchange_mqv(private(case, "eph_d_a"), *peer) == case.octets("z")


@pytest.mark.parametrize(
    ("suite", "fields", "words"),
    [
        (1, {"serial": bytes(8)}, "suite 1 has no serial"),
        (2, {"serial": bytes(7)}, "serial is a field of 8 bytes"),
        (2, {"valid_for": -1}, "valid_for is a field of 4 bytes"),
        (3, {}, "suite must be 1 or 2"),
    ],
)
def test_a_bad_zigbee_field_is_named(suite, fields, words):
    with pytest.raises(ValueError, match=words):
        zigbee.draft(suite, subject=bytes(8), issuer=bytes(8), **fields)


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig"])
def test_the_commands_certificate_in_hex(source_dir, encoding):
    text = (source_dir / "vectors/0.1.0/zigbee.cert").read_text()
    saved = f"{text[:61]}\r\n{text[61:].upper()}".encode(encoding)
    assert zigbee.Certificate(saved).to_bytes() == bytes.fromhex(text)
    assert zigbee.Certificate(text) == zigbee.Certificate(saved)
    with refused(tauec.InvalidCertificate, "CERT_ENCODING"):
        zigbee.Certificate(text + "x")
