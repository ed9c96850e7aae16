"""Decompression, and the checks on every point that comes in, against the model."""

from contextlib import suppress
from functools import cache
from itertools import islice

import pytest

from library.backends import on_every_backend, on_every_curve
from library.binding import COMPRESSED, ECDH_COFACTOR, HYBRID, OUT, UNCOMPRESSED, New, TauecError
from model.awkward import edge_integers, known_multiples, small_order_points, smooth_order
from model.curve import PrimeCurve, RefusedError
from model.seeding import ROUNDS, seeded

on_oakley_curves = on_every_backend(lambda curve: not curve.has_prime_order)


@pytest.fixture
def contexts(ctx, warm_ctx):
    return ctx, warm_ctx


def import_status(ctx, curve, encoded):
    return ctx.status("pubkey_from_bytes", ctx, New("pubkey"), ctx.curve(curve), encoded)


def encodings(curve, point):
    compressed, uncompressed = curve.compress(point), curve.encode(point)
    hybrid = bytes([HYBRID | compressed[0] & 1]) + uncompressed[1:]
    return {COMPRESSED: compressed, UNCOMPRESSED: uncompressed, HYBRID: hybrid}


@cache
def members(curve):
    return [p for _, p in islice(known_multiples(curve, seeded(curve, "members")), 2 * ROUNDS)]


@cache
def decompressions(curve):
    """Pairs of a compressed string and its point, or None."""
    rng, size = seeded(curve, "decompression"), curve.field.size
    xs = [0, 1, size - 1, *rng.choices(edge_integers(size), k=2 * ROUNDS)]
    xs += [rng.randrange(size) for _ in range(2 * ROUNDS)]
    pairs = {bytes([2 + bit]) + curve.encode_element(x): None for x in xs for bit in (0, 1)}
    for compressed in pairs:
        with suppress(RefusedError):
            pairs[compressed] = curve.decode(compressed)
    return pairs


@on_every_curve
def test_decompression(contexts, curve):
    for ctx in contexts:

        def convert(encoded, form, ctx=ctx):
            return ctx.call("point_convert", ctx, OUT, ctx.curve(curve), encoded, form)

        for compressed, expected in decompressions(curve).items():
            if expected:
                assert convert(compressed, UNCOMPRESSED) == curve.encode(expected)
                assert convert(curve.encode(expected), COMPRESSED) == curve.compress(expected)
            else:
                with pytest.raises(TauecError, match=r"POINT_NOT_ON_CURVE|POINT_ENCODING"):
                    convert(compressed, UNCOMPRESSED)


@on_every_curve
def test_subgroup_members_pass_in_every_form(contexts, curve):
    for point in members(curve):
        forms = encodings(curve, point)
        for ctx in contexts:
            for form, encoded in forms.items():
                key = ctx.pubkey(curve, encoded)
                assert (
                    ctx.call("pubkey_to_bytes", ctx, OUT, key, UNCOMPRESSED) == forms[UNCOMPRESSED]
                )
                assert ctx.call("pubkey_to_bytes", ctx, OUT, key, form) == encoded


@on_every_curve
def test_points_off_the_curve_are_refused(ctx, curve):
    rng, (x, y) = seeded(curve, "off"), members(curve)[0]
    flips = [1, *(1 << rng.randrange(curve.field.bits) for _ in range(4 * ROUNDS))]
    for point in [(0, 0), (y, x), *((x ^ f, y) for f in flips), *((x, y ^ f) for f in flips)]:
        if max(point) < curve.field.size:
            assert import_status(ctx, curve, curve.encode(point)) == "POINT_NOT_ON_CURVE", point


@on_every_curve
def test_malformed_points_are_refused(ctx, curve):
    point = members(curve)[0]
    forms = encodings(curve, point)
    assert import_status(ctx, curve, b"\0") == "POINT_INFINITY"
    malformed = [b"", b"\0\0", b"\4" + forms[COMPRESSED][1:]]
    malformed += [bytes([prefix]) + forms[UNCOMPRESSED][1:] for prefix in (0, 1, 2, 5, 8)]
    malformed += [cut for whole in forms.values() for cut in (whole[:-1], whole + b"\0")]
    malformed.append(bytes([forms[HYBRID][0] ^ 1]) + forms[HYBRID][1:])
    for encoded in malformed:
        assert import_status(ctx, curve, encoded) == "POINT_ENCODING", encoded.hex()


def unreduced(curve, element):
    """Another integer for the same field element."""
    return (
        element + curve.field.p if isinstance(curve, PrimeCurve) else element ^ curve.field.modulus
    )


@on_every_backend(lambda curve: curve.field.bits % 8 != 0)
def test_unreduced_coordinates_are_refused(ctx, curve):
    for x, y in members(curve):
        prefix = curve.compress((x, y))[:1]
        for encoded in (
            curve.encode((unreduced(curve, x), y)),
            curve.encode((x, unreduced(curve, y))),
            prefix + curve.encode_element(unreduced(curve, x)),
        ):
            assert import_status(ctx, curve, encoded) in {"POINT_ENCODING", "POINT_NOT_ON_CURVE"}


@cache
def coset_points(curve):
    """Each point of small order, alone and added to a member, with the status that it deserves."""
    rng, points = seeded(curve, "cosets"), []
    for small in small_order_points(curve):
        inside = curve.mul(curve.n % smooth_order(curve), small) is None
        assert not inside or not curve.has_prime_order
        points.append((small, "POINT_NOT_IN_SUBGROUP"))
        for member in rng.sample(members(curve), ROUNDS):
            points.append((curve.add(member, small), "OK" if inside else "POINT_NOT_IN_SUBGROUP"))
    return [(curve.encode(p), curve.compress(p), status) for p, status in points]


@on_every_backend(lambda curve: curve.h > 1)
def test_points_outside_the_subgroup_are_refused(contexts, curve):
    cold, warm = contexts
    for uncompressed, compressed, status in coset_points(curve):
        assert import_status(cold, curve, uncompressed) == status, uncompressed.hex()
        assert import_status(warm, curve, compressed) == status, compressed.hex()
    if curve.has_prime_order:
        with pytest.raises(TauecError, match="POINT_NOT_IN_SUBGROUP"):
            cold.point(curve, uncompressed)


def large_prime(curve):
    return curve.h * curve.n // smooth_order(curve)


@cache
def oakley_secrets(curve):
    """The subgroup has points of order 2 or 4, which a valid peer's key may hold as a summand."""
    rng, large, secrets = seeded(curve, "oakley"), large_prime(curve), []
    for encoded in (encoded for encoded, _, status in coset_points(curve) if status == "OK"):
        peer, start = curve.decode(encoded), rng.randrange(1, curve.n - 4)
        for d in [1, 2, large - 1, large + 1, curve.n - 1, *range(start, start + 4)]:
            product = curve.mul(d, peer)
            secrets += [
                (d, encoded, 0, product),
                (d, encoded, ECDH_COFACTOR, curve.mul(curve.h, product)),
            ]
    assert secrets
    return secrets


@on_oakley_curves
def test_oakley_ecdh_with_small_components(ctx, curve):
    for d, peer, flags, (x, _) in oakley_secrets(curve):
        z = ctx.call("ecdh", ctx, OUT, ctx.seckey(curve, d), ctx.pubkey(curve, peer), flags)
        assert z == curve.encode_element(x), (d, peer.hex(), flags)


@on_oakley_curves
def test_no_oakley_key_object_holds_a_point_of_small_order(ctx, curve):
    for d in range(large_prime(curve), curve.n, large_prime(curve)):
        with pytest.raises(TauecError, match="KEY_RANGE"):
            ctx.seckey(curve, d)


@on_oakley_curves
def test_oakley_curves_serve_only_ecdh(ctx, curve):
    key, public = ctx.seckey(curve, 5), ctx.pubkey(curve, curve.encode(curve.g))
    signature = bytes.fromhex("3006020101020101")
    assert {
        ctx.status("ecdsa_sign", ctx, OUT, key, b"message", None, 0),
        ctx.status("ecdsa_verify", ctx, public, signature, b"message", None, 0),
        ctx.status("icnr_blind", ctx, New("icnr_request"), key),
        ctx.status("authority_new", ctx, New("authority"), public),
    } == {"CURVE_ECDH_ONLY"}
