"""ICNR's refusals and exceptional certificates. Every verification is made in all three ways."""

from functools import cache
from itertools import count, islice

from library.backends import on_every_backend, on_every_signing_curve
from library.binding import DER, OUT, SIG_DETERMINISTIC, New
from library.icnr_claims import REFUSALS, Claim, verdicts
from model import der, icnr
from model.awkward import known_multiples, small_order_points
from model.ecdsa import Signature
from model.seeding import ROUNDS, seeded

IDENTITY, MESSAGE = b"alice@example.org", b"pay bob"


@cache
def key_pairs(curve):
    return list(islice(known_multiples(curve, seeded(curve, "icnr")), 2 + ROUNDS))


def signed_claim(ctx, curve, authority, point, log):
    """A certificate with this D, and a signature by the key that it has if D is log * G.

    The model forms the certificate and the signed bytes. Only plain ECDSA is the library's.
    """
    t, w = authority
    scheme = icnr.Icnr(curve, w)
    compact = scheme.certificate_of(IDENTITY, point)
    _, r = scheme.unpack(compact)
    key = ctx.seckey(curve, (log - r * t) % curve.n)
    signed = scheme.signed(IDENTITY, compact, MESSAGE)
    signature = ctx.call("ecdsa_sign", ctx, OUT, key, signed, None, SIG_DETERMINISTIC)
    return Claim(scheme, compact, IDENTITY, signature, MESSAGE)


def honest_claim(ctx, curve):
    authority, (log, point), *_ = key_pairs(curve)
    return signed_claim(ctx, curve, authority, point, log)


@on_every_signing_curve
def test_certificates_whose_points_meet(ctx, warm_ctx, curve):
    """D = +-G and D = +-W; then W = G too, so that all three terms share a point."""
    ordinary, generator = key_pairs(curve)[0], (1, curve.g)
    claims = []
    for authority, (log, point) in (
        (ordinary, generator),
        (ordinary, ordinary),
        (generator, generator),
    ):
        claims.append(signed_claim(ctx, curve, authority, point, log))
        claims.append(signed_claim(ctx, curve, authority, curve.neg(point), -log))
    assert set(verdicts(ctx, claims)) == {"OK"}
    assert set(verdicts(warm_ctx, claims, precompute=True)) == {"OK"}


@on_every_signing_curve
def test_any_change_is_refused(ctx, curve):
    good = honest_claim(ctx, curve)
    scheme, rng = good.scheme, seeded(curve, "changes")
    y_bit, r = scheme.unpack(good.compact)
    signature = Signature.from_der(good.signature)
    same_point = scheme.certificate_of(b"eve", key_pairs(curve)[1][1])
    changed = [
        good._replace(identity=b"alice@example.orh"),
        good._replace(identity=b"eve", compact=same_point),
        good._replace(scheme=icnr.Icnr(curve, key_pairs(curve)[2][1])),
        good._replace(scheme=icnr.Icnr(curve, curve.neg(scheme.w))),
        good._replace(compact=scheme.pack(y_bit ^ 1, r)),
        good._replace(message=b"pay eve"),
        good._replace(signature=signature._replace(s=signature.s ^ 1).der()),
    ]
    for bit in rng.choices(range(curve.field.bits), k=ROUNDS):
        changed.append(good._replace(compact=scheme.pack(y_bit, r ^ 1 << bit)))
    first, *others = verdicts(ctx, [good, *changed])
    assert first == "OK"
    assert set(others) <= REFUSALS


@on_every_signing_curve
def test_malformed_certificates_are_refused(ctx, curve):
    good = honest_claim(ctx, curve)
    scheme, field = good.scheme, curve.field
    off_curve = next(x for x in range(1, 100) if curve.lift(x) is None)
    compacts = [scheme.pack(0, field.add(off_curve, scheme.identity_hash(IDENTITY)))]
    if field.bits % 8 != 7:
        compacts.append(bytes([good.compact[0] | 0x80]) + good.compact[1:])
    claims = [good._replace(compact=compact) for compact in compacts]
    assert set(verdicts(ctx, claims)) == {"CERT_INVALID"}
    claims = [good._replace(compact=c) for c in (b"", good.compact[1:], b"\0" + good.compact)]
    assert set(verdicts(ctx, claims)) == {"CERT_LENGTH"}
    claims = [good._replace(identity=identity) for identity in (b"", bytes(1 << 16))]
    assert set(verdicts(ctx, claims)) == {"IDENTITY_LENGTH"}


@on_every_backend(lambda curve: curve.has_prime_order and curve.h <= 4)
def test_a_forbidden_r_is_refused_although_its_point_is_valid(ctx, curve):
    """With r = 0 mod n the key would not depend on the authority; r = p is another name for 0."""
    good = honest_claim(ctx, curve)
    scheme, field = good.scheme, curve.field
    for r in (r for r in (0, curve.n, field.size) if r.bit_length() <= field.bits):
        for identity in (b"%d" % i for i in count()):
            x = field.sub(r, scheme.identity_hash(identity))
            encoded = b"\2" + curve.encode_element(x)
            if (
                ctx.status("pubkey_from_bytes", ctx, New("pubkey"), ctx.curve(curve), encoded)
                == "OK"
            ):
                break
        claim = good._replace(identity=identity, compact=scheme.pack(0, r))
        assert verdicts(ctx, [claim]) == ["CERT_INVALID"], r


@on_every_backend(lambda curve: curve.has_prime_order and curve.h > 1)
def test_certificates_outside_the_subgroup_are_refused(ctx, warm_ctx, curve):
    """Without the check, such a signature verifies whenever u2 kills the small summand."""
    authority, (log, point), *_ = key_pairs(curve)
    claims = []
    for small in seeded(curve, "cosets").choices(small_order_points(curve), k=2 * ROUNDS):
        claims.append(signed_claim(ctx, curve, authority, curve.add(point, small), log))
        claims.append(signed_claim(ctx, curve, authority, small, 0))
    assert set(verdicts(ctx, claims)) == {"CERT_INVALID"}
    assert set(verdicts(warm_ctx, claims)) == {"CERT_INVALID"}


@on_every_backend(lambda curve: curve.name in {"sect163k1", "sect163r2", "secp160r1"})
def test_a_large_batch_gives_each_claim_its_own_verdict(ctx, curve):
    """It also uses one authority often enough to build its table on the way."""
    rng = seeded(curve, "batch")
    walk = known_multiples(curve, rng)
    authority, claims, expected = next(walk), [], []
    for log, point in islice(walk, 150 * ROUNDS):
        expected.append(rng.choice(["OK", "OK", "SIGNATURE_INVALID"]))
        claims.append(signed_claim(ctx, curve, authority, point, log + (expected[-1] != "OK")))
    assert verdicts(ctx, claims) == expected


@on_every_backend(lambda curve: curve.name in {"sect163k1", "c2pnb176v1", "secp112r2", "secp160r1"})
def test_the_model_accepts_what_the_library_issues(ctx, curve):
    (t, w), (k, _), *_ = key_pairs(curve)
    scheme, secret = icnr.Icnr(curve, w), ctx.seckey(curve, k)
    request = ctx.call("icnr_blind", ctx, New("icnr_request"), secret)
    _, _, point, proof = der.members(ctx.call("icnr_request_encode", OUT, request, DER))
    scheme.check_proof(icnr.Request(curve.decode(point), Signature.from_der(proof)))

    response = ctx.call(
        "icnr_ttp", ctx, New("icnr_response"), ctx.seckey(curve, t), request, IDENTITY
    )
    certificate, s = der.members(ctx.call("icnr_response_encode", OUT, response, DER))
    _, _, issuer, identity, compact = der.contents(certificate)
    assert (issuer, identity) == (curve.compress(w), IDENTITY)
    authority = ctx.authority(curve, issuer)
    key = ctx.call("icnr_finalkey", authority, New("seckey"), secret, response)
    d = scheme.finalkey(k, IDENTITY, compact, int.from_bytes(s, "big"))
    assert ctx.call("seckey_to_bytes", OUT, key) == curve.encode_scalar(d)

    other = ctx.seckey(curve, k + 1)
    assert (
        ctx.status("icnr_finalkey", authority, New("seckey"), other, response)
        == "RESPONSE_MISMATCH"
    )
