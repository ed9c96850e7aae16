"""ECQV and ECMQV against the model, and what they refuse."""

import hashlib
from ctypes import byref, c_void_p
from dataclasses import replace
from itertools import count

import pytest

from library import certificates
from library.binding import OUT, New, TauecError
from library.certificates import CERT
from model import awkward, ecdsa, ecqv, forgeries, ieee1609
from model.ecqv import Truncation
from model.named import CURVES
from model.seeding import seeded

NAME, MESSAGE = b"meter 17", b"3.2 kWh"
P256, K163 = CURVES["prime256v1"], CURVES["sect163k1"]
SIGNING_CURVES = [curve for curve in CURVES.values() if curve.has_prime_order]


def on(curves):
    return pytest.mark.parametrize("curve", list(curves), ids=str)


class Holder:
    """A certificate that the library issued and accepted."""

    def __init__(self, ctx, curve, truncation=Truncation.SEC4, hash_name=None):
        self.t = seeded(curve, "authority").randrange(1, curve.n)
        self.w, self.issuer = curve.public_key(self.t), ctx.seckey(curve, self.t)
        self.authority = ctx.authority(curve, curve.encode(self.w))
        self.secret = ctx.call("seckey_generate", ctx, New("seckey"), ctx.curve(curve))
        self.request = ctx.public_half(self.secret)
        self.encoded, self.r = certificates.issue(
            ctx, curve, self.issuer, self.request, NAME, truncation, hash_name
        )
        self.cert = certificates.read(ctx, curve, self.encoded, truncation, hash_name)
        self.d = certificates.accept(ctx, self.authority, self.secret, self.cert, self.r)
        self.key = ctx.seckey(curve, self.d)


@on(SIGNING_CURVES)
def test_a_round_trip_agrees_with_the_model(ctx, curve):
    rng = seeded(curve, "ecqv")
    truncation, hash_name = rng.choice(list(Truncation)), rng.choice(["sha224", "sha256", "sha512"])
    holder = Holder(ctx, curve, truncation, hash_name)
    model = ecqv.read(curve, holder.encoded, truncation, hash_name)
    u = int.from_bytes(ctx.call("seckey_to_bytes", OUT, holder.secret), "big")
    assert model.private_key(u, int.from_bytes(holder.r, "big")) == holder.d
    public = curve.compress(model.public_key(holder.w))
    assert certificates.extract(ctx, holder.authority, holder.cert) == public

    signature = ctx.call("ecdsa_sign", ctx, OUT, holder.key, MESSAGE, None, 0)
    renamed = certificates.read(ctx, curve, b"x" + holder.encoded, truncation, hash_name)
    for cert, message, wanted in [
        (holder.cert, MESSAGE, "OK"),
        (holder.cert, MESSAGE + b"!", "SIGNATURE_INVALID"),
        (renamed, MESSAGE, "SIGNATURE_INVALID"),
    ]:
        assert certificates.verdict(ctx, holder.authority, cert, signature, message) == wanted


def mqv_from_both_sides(ctx, curve, secrets):
    a, x, b, y = (ctx.seckey(curve, d) for d in secrets)
    return {
        ctx.call("ecmqv", ctx, OUT, *own, *(ctx.get(c_void_p, "seckey_public", k) for k in peer))
        for own, peer in (((a, x), (b, y)), ((b, y), (a, x)))
    }


def test_both_sides_of_ecmqv_agree_on_every_curve(ctx):
    for curve in SIGNING_CURVES:
        secrets = [seeded(curve, name).randrange(1, curve.n) for name in "axby"]
        assert len(mqv_from_both_sides(ctx, curve, secrets)) == 1, curve


# Orders of odd and even length, with their halves in and at the end of a word, and cofactors.
@on(
    CURVES[n]
    for n in ["secp112r2", "secp128r1", "secp160r1", "prime256v1", "sect233k1", "c2pnb176v1"]
)
def test_ecmqv_agrees_with_the_model(ctx, curve):
    a, x, b, y = (seeded(curve, name).randrange(1, curve.n) for name in "axby")
    wanted = ecqv.mqv(curve, a, x, curve.public_key(b), curve.public_key(y))
    assert mqv_from_both_sides(ctx, curve, (a, x, b, y)) == {wanted}


@on([K163, P256])
def test_ecmqv_refuses_keys_that_cancel(ctx, curve):
    y = 5
    point, top = curve.public_key(y), 1 << (curve.n.bit_length() + 1) // 2
    b = -y * pow(point[0] % top + top, -1, curve.n) % curve.n
    cancelling = [ctx.seckey(curve, d) for d in (b, y)]
    ordinary = [ctx.seckey(curve, d) for d in (2, 3)]
    for own, peer in (ordinary, cancelling), (cancelling, ordinary):
        points = [ctx.get(c_void_p, "seckey_public", key) for key in peer]
        assert ctx.status("ecmqv", ctx, OUT, *own, *points) == "POINT_INFINITY"


def test_a_request_is_the_secrets_compressed_public_half(ctx):
    secret = c_void_p()
    request = ctx.call("ecqv_request", ctx, byref(secret), OUT, ctx.curve(K163))
    assert K163.decode(request) == K163.decode(ctx.public_half(secret))
    assert len(request) == 22
    ctx.get(None, "seckey_free", secret)


def test_each_issue_draws_another_point(ctx):
    holder = Holder(ctx, K163)
    again, _ = certificates.issue(ctx, K163, holder.issuer, holder.request, NAME, Truncation.SEC4)
    assert again != holder.encoded


@pytest.mark.parametrize(
    ("curve", "truncation", "ratio"),
    [(P256, Truncation.ECDSA, 1), (P256, Truncation.SEC4, 2), (K163, Truncation.SEC4, 2)],
    ids=str,
)
def test_a_forged_certificate_that_signs_itself(ctx, curve, truncation, ratio):
    w = curve.public_key(seeded(curve).randrange(1, curve.n))
    point, signature = forgeries.forge_self_signed(curve, w, 12345, ratio)
    forged = next(
        encoded
        for encoded in (b"admin %d" % i + curve.compress(point) for i in count())
        if ecdsa.hash_to_integer(curve, encoded) == ratio * ecqv.read(curve, encoded, truncation).e
    )
    authority = ctx.authority(curve, curve.encode(w))
    cert, der = certificates.read(ctx, curve, forged, truncation), signature.der()

    # It is good for plain ECDSA under the extracted key, as the docs warn.
    key = ctx.pubkey(curve, certificates.extract(ctx, authority, cert))
    assert ctx.status("ecdsa_verify", ctx, key, der, forged, None, 0) == "OK"
    assert certificates.verdict(ctx, authority, cert, der, forged) == "CERT_SIGNED"
    digest = hashlib.sha256(forged).digest()
    assert ctx.status("ecqv_verify_digest", authority, cert, der, digest, 0) == "CERT_SIGNED"


def test_a_batch_mixes_schemes_and_keeps_their_verdicts_apart(ctx):
    holder, batch = Holder(ctx, K163), ctx.call("batch_new", ctx, New("batch"))
    public = ctx.get(c_void_p, "seckey_public", holder.key)
    messages = [MESSAGE, holder.encoded] * 70
    for message in messages:
        signature = ctx.call("ecdsa_sign", ctx, OUT, holder.key, message, None, 0)
        ctx.call("batch_add_ecqv", batch, holder.authority, holder.cert, signature, None, 0)
        ctx.call("batch_update", batch, message)
        ctx.call("batch_add_ecdsa", batch, public, signature, None, 0)
        ctx.call("batch_update", batch, message)
    assert ctx.verdicts(batch) == ["OK", "OK", "CERT_SIGNED", "OK"] * 70


def test_accepting_refuses_what_does_not_answer_the_request(ctx):
    holder, other = Holder(ctx, K163), Holder(ctx, K163)
    stranger = ctx.authority(K163, K163.encode(K163.g))
    good = {"authority": holder.authority, "secret": holder.secret, "r": holder.r}
    for change, cause in [
        ({"secret": other.secret}, "RESPONSE_MISMATCH"),
        ({"r": other.r}, "RESPONSE_MISMATCH"),
        ({"authority": stranger}, "RESPONSE_MISMATCH"),
        ({"r": holder.r[1:]}, "RESPONSE_ENCODING"),
        ({"r": K163.encode_scalar(K163.n)}, "RESPONSE_ENCODING"),
        ({"secret": ctx.seckey(P256, 1)}, "CURVE_MISMATCH"),
        ({"authority": ctx.authority(P256, P256.encode(P256.g))}, "CURVE_MISMATCH"),
    ]:
        with pytest.raises(TauecError, match=cause):
            certificates.accept(ctx, cert=holder.cert, **good | change)


def test_a_certificate_that_extracts_to_infinity(ctx):
    encoded = NAME + K163.compress(K163.g)
    w = K163.public_key(K163.n - ecqv.read(K163, encoded, Truncation.SEC4).e)
    cert = certificates.read(ctx, K163, encoded, Truncation.SEC4)
    with pytest.raises(TauecError, match="CERT_INVALID"):
        certificates.extract(ctx, ctx.authority(K163, K163.encode(w)), cert)


@on(CURVES[name] for name in ("sect163k1", "sect283k1", "secp112r2"))
def test_a_point_outside_the_subgroup(ctx, curve):
    for small in awkward.small_order_points(curve):
        encoded = NAME + curve.compress(curve.add(curve.g, small))
        with pytest.raises(TauecError, match="POINT_NOT_IN_SUBGROUP"):
            certificates.read(ctx, curve, encoded, Truncation.SEC4)


def test_reading_refuses_with_the_cause(ctx):
    good = NAME + K163.compress(K163.g)
    for arguments, cause in [
        ((good[:10], Truncation.SEC4), "CERT_LENGTH"),
        ((good + b"\0", Truncation.SEC4), "POINT_ENCODING"),
        ((good, Truncation.SEC4, "sha1"), "HASH_REFUSED"),
        ((good, 0), "ARGUMENT"),
    ]:
        with pytest.raises(TauecError, match=cause):
            certificates.read(ctx, K163, *arguments)


def test_an_encoder_that_fails_or_changes_the_point(ctx):
    holder = Holder(ctx, K163)

    def elsewhere(_arg, cert, *_):
        certificates.read(ctx, K163, holder.encoded, Truncation.SEC4, into=c_void_p(cert))
        return 0

    inputs = holder.issuer, ctx.pubkey(K163, holder.request)
    for encode, cause in (elsewhere, "ARGUMENT"), (lambda *_: 0, "ARGUMENT"), (lambda *_: 9, "IO"):
        encoder = certificates.ENCODER(encode)
        assert ctx.status("ecqv_issue", ctx, OUT, *inputs, encoder, None) == cause


@on(curve for curve in CURVES.values() if not curve.has_prime_order)
def test_the_oakley_curves_are_refused(ctx, curve):
    key, point, handle = ctx.seckey(curve, 5), curve.compress(curve.g), ctx.curve(curve)
    public, encoder = ctx.pubkey(curve, point), certificates.ENCODER(lambda *_: 0)
    assert {
        ctx.status("ecqv_request", ctx, New("seckey"), OUT, handle),
        ctx.status("ecqv_issue", ctx, OUT, key, public, encoder, None),
        ctx.status("ecqv_cert_new", ctx, CERT, handle, point, point, None, 1),
        ctx.status("ecmqv", ctx, OUT, key, key, public, public),
    } == {"CURVE_ECDH_ONLY"}


FIELDS = ieee1609.Fields(app=[ieee1609.permission(32)])


def tbs_for(curve, point):
    return FIELDS.encode(ieee1609.choice(1, ieee1609.point(curve, point)))


@on([P256, CURVES["brainpoolP256r1"]])
def test_ieee1609_with_either_y_and_its_signed_data(ctx, curve):
    t, u, issuer = 11, 22, ieee1609.explicit(None, FIELDS, curve, 11).cert
    authority = ctx.authority(curve, curve.encode(curve.public_key(t)))
    for p in 33, curve.n - 33:
        tbs = tbs_for(curve, curve.public_key(p))
        model = ecqv.read_ieee1609(curve, tbs, issuer)
        r = model.reconstruction_value(t, p - u)
        cert = ctx.call("ecqv_cert_from_ieee1609", ctx, CERT, ctx.curve(curve), tbs, issuer)
        d = certificates.accept(ctx, authority, ctx.seckey(curve, u), cert, curve.encode_scalar(r))
        assert d == model.private_key(u, r)
        for data, wanted in (MESSAGE, "OK"), (tbs, "CERT_SIGNED"):
            signed = ecqv.ieee1609_hash_input(data, issuer)
            signature = ecdsa.sign(curve, d, signed).der()
            assert certificates.verdict(ctx, authority, cert, signature, signed) == wanted


def test_ieee1609_makes_both_parts_canonical_and_passes_over_extensions(ctx):
    ca = ieee1609.explicit(None, FIELDS)
    car = ieee1609.implicit(ca, replace(FIELDS, extensions=ieee1609.additions(b"\x80")))
    authority = ctx.authority(P256, P256.encode(P256.public_key(ca.d)))
    cert = ctx.call("ecqv_cert_from_ieee1609", ctx, CERT, ctx.curve(P256), car.loose[12:], ca.loose)
    key = ctx.call("ecqv_extract", authority, New("pubkey"), cert)
    assert ctx.call("pubkey_to_bytes", ctx, OUT, key, 2) == P256.compress(P256.public_key(car.d))


def test_ieee1609_refuses_with_the_cause(ctx):
    tbs, ca = tbs_for(P256, P256.g), ieee1609.explicit(None, FIELDS)
    no_y = next(x for x in count() if P256.lift(x) is None)
    for curve, changed, issuer, cause in [
        (K163, tbs, ca.cert, "CERT_SUITE"),
        (P256, tbs, ieee1609.explicit(None, FIELDS, ieee1609.P384).cert, "CERT_SUITE"),
        (P256, tbs[:-1], ca.cert, "CERT_LENGTH"),
        (P256, tbs, b"", "CERT_LENGTH"),
        (P256, tbs, b"not a certificate", "CERT_ENCODING"),
        (P256, tbs + b"\0", ca.cert, "CERT_ENCODING"),
        (P256, ca.tbs, ca.cert, "CERT_ENCODING"),  # an explicit key
        (P256, tbs[:-33] + b"\x80" + tbs[-32:], ca.cert, "CERT_ENCODING"),  # x alone
        (P256, tbs[:-32] + P256.encode_element(no_y), ca.cert, "POINT_NOT_ON_CURVE"),
    ]:
        handle = ctx.curve(curve)
        assert ctx.status("ecqv_cert_from_ieee1609", ctx, CERT, handle, changed, issuer) == cause
