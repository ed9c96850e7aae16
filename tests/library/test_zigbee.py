"""Zigbee's hash, certificates and key establishment against the model, and what they refuse."""

from ctypes import c_size_t, c_void_p, create_string_buffer

import pytest

from library import certificates
from library.binding import COMPRESSED, OUT, New, TauecError
from library.certificates import CERT
from model import awkward, ecqv, zigbee
from model.named import CURVES
from model.seeding import seeded

FIELDS = [
    "point",
    "subject",
    "issuer",
    "attributes",
    "serial",
    "valid_from",
    "valid_for",
    "key_usage",
]
INITIATOR, RESPONDER, AUTHORITY_D = 1, 2, 123456789

on_both_suites = pytest.mark.parametrize("suite", zigbee.SUITES, ids=str)


class Device:
    """A device that the library certified, with an ephemeral key."""

    def __init__(self, ctx, suite, address, authority_d=AUTHORITY_D, **fields):
        curve, rng = suite.curve, seeded(suite, address)
        self.w = curve.public_key(authority_d)
        self.authority = ctx.authority(curve, curve.encode(self.w))
        secret, self.x = ctx.seckey(curve, rng.randrange(1, curve.n)), rng.randrange(1, curve.n)
        self.blank, issuer = suite.encode(subject=address, **fields), ctx.seckey(curve, authority_d)
        self.cert, r = certificates.issue_zigbee(
            ctx, suite, issuer, ctx.public_half(secret), self.blank
        )
        self.read = ctx.call("ecqv_cert_from_zigbee", ctx, CERT, suite.number, self.cert)
        self.d = certificates.accept(ctx, self.authority, secret, self.read, r)
        ephemeral = ctx.seckey(curve, self.x)
        self.own = ctx.seckey(curve, self.d), self.cert, ephemeral
        self.public = self.cert, ctx.get(c_void_p, "seckey_public", ephemeral)
        self.named = address, ctx.public_half(ephemeral, COMPRESSED)


def test_the_hash_at_every_kind_of_padding(ctx):
    for length in [*range(34), 8191, 8192, 8201, 8202]:
        data = bytes(i % 256 for i in range(length))
        assert certificates.mmo(ctx, data) == zigbee.mmo(data), length


@pytest.mark.parametrize(
    ("length", "digest"),
    [
        (8191, "24ec2fe75bbffcb34789bc0610e7f165"),
        (8192, "dc6b0687f09f8607131c170b3bd31591"),
        (8201, "72c9b15e178aa843e4a16c58e33643a3"),
        (8202, "bc9828d59b2aa323daf20be5f2e66511"),
    ],
)
def test_the_hashes_of_the_zigbee_specifications_long_messages(ctx, length, digest):
    assert certificates.mmo(ctx, bytes(i % 256 for i in range(length))).hex() == digest


@on_both_suites
def test_fields_lie_where_the_model_has_them(ctx, suite):
    blank = ctx.call("zigbee_cert_blank", suite.number, OUT)
    assert blank == suite.encode()
    for number, name in enumerate([None, *FIELDS, None]):
        value = seeded(name).randbytes(len(suite.blank.get(name, b"")))
        assert ctx.get(c_size_t, "zigbee_field_bytes", suite.number, number) == len(value)
        cert = create_string_buffer(blank, len(blank))
        place = suite.number, cert, len(blank), number
        assert ctx.status("zigbee_cert_set", *place, value + b"\0") == "ARGUMENT"
        if value:
            ctx.call("zigbee_cert_set", *place, value)
            assert cert.raw == suite.encode(**{name: value})
            assert ctx.call("zigbee_cert_get", suite.number, OUT, cert.raw, number) == value
        else:
            assert ctx.status("zigbee_cert_get", suite.number, OUT, blank, number) == "ARGUMENT"


@on_both_suites
def test_issuing_and_key_establishment_agree_with_the_model(ctx, suite):
    curve, u, v = suite.curve, Device(ctx, suite, b"meter 17"), Device(ctx, suite, b"gateway1")
    assert suite.with_field(v.cert, "point", suite.blank["point"]) == v.blank
    peer = suite.read(v.cert).public_key(v.w)
    assert peer == curve.public_key(v.d)

    mac_key, key = zigbee.derive(ecqv.mqv(curve, u.d, u.x, peer, curve.public_key(v.x)))
    tags = zigbee.tags(mac_key, u.named, v.named)
    for side, (own, other) in enumerate([(u, v), (v, u)]):
        run = certificates.cbke(ctx, own.authority, INITIATOR + side, own.own, other.public)
        assert certificates.tag(ctx, run) == tags[side]
        assert certificates.confirm(ctx, run, tags[1 - side]) == key
        for wrong in tags[side], tags[1 - side][:-1], b"":
            with pytest.raises(TauecError, match="CONFIRMATION"):
                certificates.confirm(ctx, run, wrong)


@on_both_suites
def test_a_device_of_another_authority_is_not_confirmed(ctx, suite):
    u, v = Device(ctx, suite, b"meter 17", authority_d=5), Device(ctx, suite, b"gateway1")
    stranger = certificates.cbke(ctx, v.authority, INITIATOR, u.own, v.public)
    run = certificates.cbke(ctx, v.authority, RESPONDER, v.own, u.public)
    with pytest.raises(TauecError, match="CONFIRMATION"):
        certificates.confirm(ctx, run, certificates.tag(ctx, stranger))


def test_key_establishment_refuses_with_the_cause(ctx):
    one, two = zigbee.SUITES
    device, signer = Device(ctx, two, b"gateway1"), Device(ctx, two, b"meter 17", key_usage=b"\x80")
    older, p256 = Device(ctx, one, b"meter 16"), CURVES["prime256v1"]
    for authority, role, peer, cause in [
        (device.authority, INITIATOR, signer.public, "CERT_USAGE"),
        (device.authority, INITIATOR, older.public, "CERT_SUITE"),
        (device.authority, INITIATOR, (device.cert, older.public[1]), "CURVE_MISMATCH"),
        (ctx.authority(p256, p256.encode(p256.g)), INITIATOR, device.public, "CERT_SUITE"),
        (device.authority, 0, device.public, "ARGUMENT"),
    ]:
        assert ctx.status("cbke_new", authority, New("cbke"), role, *device.own, *peer) == cause


@on_both_suites
def test_a_signature_over_the_hash(ctx, suite):
    device = Device(ctx, suite, b"meter 17")
    for message, wanted in (b"3.2 kWh", "OK"), (device.cert, "CERT_SIGNED"):
        digest = zigbee.mmo(message)
        sig = ctx.call("ecdsa_sign_digest", ctx, OUT, device.own[0], digest, None, 0)
        verdict = ctx.status("ecqv_verify_digest", device.authority, device.read, sig, digest, 0)
        assert verdict == wanted


@on_both_suites
def test_reading_refuses_with_the_cause(ctx, suite):
    curve, other = suite.curve, zigbee.SUITES[2 - suite.number]
    point = curve.compress(curve.g)
    good = suite.encode(point=point)
    cases = [(good, "OK"), (other.encode(), "CERT_SUITE"), (suite.encode(), "POINT_ENCODING")]
    cases += [(cert, "CERT_LENGTH") for cert in (b"", good[:-1], good + b"\0")]
    for name in {"type", "curve", "hash"} & set(suite.blank):
        cases.append((suite.with_field(good, name, b"\1"), "CERT_SUITE"))
    for small in awkward.small_order_points(curve):
        outside = curve.compress(curve.add(curve.g, small))
        cases.append((suite.encode(point=outside), "POINT_NOT_IN_SUBGROUP"))
    for cert, cause in cases:
        assert ctx.status("ecqv_cert_from_zigbee", ctx, CERT, suite.number, cert) == cause
    assert ctx.status("ecqv_cert_from_zigbee", ctx, CERT, 3, good) == "ARGUMENT"
    with pytest.raises(TauecError, match="CURVE_MISMATCH"):
        certificates.issue_zigbee(ctx, suite, ctx.seckey(other.curve, 5), point, good)
