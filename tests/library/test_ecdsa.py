"""ECDSA's exceptional cases, which a chosen digest reaches. The model makes the signatures."""

from functools import cache
from itertools import count, islice

from library.backends import on_every_backend, on_every_signing_curve
from library.binding import OUT, SIG_DETERMINISTIC, SIG_LOW_S, SIG_RAW, New
from model import ecdsa
from model.awkward import known_multiples
from model.ecdsa import Signature
from model.seeding import ROUNDS, seeded

BAD = "SIGNATURE_INVALID"


def digest_of(curve, e):
    """A digest whose leftmost bits are e."""
    return curve.encode_scalar(e << -curve.n.bit_length() % 8)


def reaching(curve, r, u1, u2):
    """The e and the signature that make a verifier compare x(u1 G + u2 Q) with r."""
    s = r * pow(u2, -1, curve.n) % curve.n
    return u1 * s % curve.n, Signature(r, s)


def aimed_sums(curve, d, k, point):
    """Signatures under the key d whose sums are exceptional, given that `point` is kG."""
    n, r = curve.n, point[0] % curve.n
    inverse, half = pow(d, -1, n), k * pow(2, -1, n)
    yield "u1 = 0", *reaching(curve, r, 0, k * inverse), "OK"
    yield "u2 = 1", *reaching(curve, r, k - d, 1), "OK"
    yield "u1 = n - 1", *reaching(curve, r, -1, (k + 1) * inverse), "OK"
    yield "u1 G = u2 Q", *reaching(curve, r, half, half * inverse), "OK"
    yield "u1 G = -u2 Q", *reaching(curve, r, k, -k * inverse), BAD
    yield "r is off by one", *reaching(curve, r + 1, k - d, 1), BAD


@cache
def exceptional_cases(curve):
    """Tuples (name, encoded key, digest, signature, verdict)."""
    rng, n = seeded(curve, "ecdsa"), curve.n
    walk = known_multiples(curve, rng)
    cases = []

    def add(name, q, e, signature, verdict):
        cases.append((name, curve.encode(q), digest_of(curve, e), signature.der(), verdict))

    for _ in range(ROUNDS):
        for d, q in next(walk), rng.choice([(1, curve.g), (n - 1, curve.neg(curve.g))]):
            for name, *case in aimed_sums(curve, d, *next(walk)):
                add(name, q, *case)

    (d, q), (k, point) = islice(walk, 2)
    r = point[0] % n
    for e in n, (1 << n.bit_length()) - 1:
        s = (e + r * d) * pow(k, -1, n) % n
        add("the digest is not below n", q, e, Signature(r, s), "OK")
    add("s is negated", q, e, Signature(r, n - s), "OK")
    for signature in (0, s), (r, 0), (0, 0), (n, s), (r, n):
        add("out of range", q, e, Signature(*signature), BAD)
    return cases


def check_alone_and_in_a_batch(ctx, curve, cases):
    batch = ctx.call("batch_new", ctx, New("batch"))
    for name, q, digest, signature, verdict in cases:
        inputs = ctx.pubkey(curve, q), signature, digest, 0
        assert ctx.status("ecdsa_verify_digest", ctx, *inputs) == verdict, name
        ctx.call("batch_add_ecdsa_digest", batch, *inputs)
    assert ctx.verdicts(batch) == [verdict for *_, verdict in cases]


@on_every_signing_curve
def test_exceptional_verifications(ctx, warm_ctx, curve):
    check_alone_and_in_a_batch(ctx, curve, exceptional_cases(curve))
    check_alone_and_in_a_batch(warm_ctx, curve, exceptional_cases(curve))


@cache
def wrapped_cases(curve):
    """Sums whose x is just over n, or just over 0 while r is x + p - n. Q is the sum itself."""
    n, p = curve.n, curve.field.size

    def case(start, r_of, verdict):
        q = next(filter(None, map(curve.lift, count(start))))
        e, signature = reaching(curve, r_of(q[0]), 0, 1)
        return f"x = {q[0]}", curve.encode(q), digest_of(curve, e), signature.der(), verdict

    if p < n:
        return [case(1, lambda x: x, "OK"), case(1, lambda x: x + p, BAD)]
    return [case(n + 1, lambda x: x - n, "OK"), case(1, lambda x: x + p - n, BAD)]


@on_every_backend(lambda curve: curve.h == 1)
def test_x_is_compared_modulo_n_and_not_modulo_p(ctx, curve):
    check_alone_and_in_a_batch(ctx, curve, wrapped_cases(curve))


@cache
def edge_signatures(curve):
    """The key n - 1 on the largest digest, which RFC 6979 must reduce."""
    d, e = curve.n - 1, (1 << curve.n.bit_length()) - 1
    k = next(ecdsa.nonces(curve, d, e, "sha256"))
    return d, digest_of(curve, e), ecdsa.sign_with_nonce(curve, d, e, k)


@on_every_signing_curve
def test_signing_at_the_edges(ctx, curve):
    d, digest, signature = edge_signatures(curve)
    inputs = ctx.seckey(curve, d), digest, None, SIG_RAW | SIG_DETERMINISTIC
    assert ctx.call("ecdsa_sign_digest", ctx, OUT, *inputs) == signature.raw(curve)
    for d in 0, curve.n, curve.n + 1:
        encoded = curve.encode_scalar(d)
        assert (
            ctx.status("seckey_from_bytes", ctx, New("seckey"), ctx.curve(curve), encoded)
            == "KEY_RANGE"
        )


@on_every_signing_curve
def test_low_s_signing_takes_the_smaller(ctx, curve):
    key, were_high = ctx.seckey(curve, curve.n // 3), set()
    for message in (b"%d" % i for i in count()):
        inputs = "ecdsa_sign", ctx, OUT, key, message, None
        r, s = Signature.from_der(ctx.call(*inputs, SIG_DETERMINISTIC))
        low = Signature(r, min(s, curve.n - s))
        assert ctx.call(*inputs, SIG_DETERMINISTIC | SIG_LOW_S) == low.der()
        assert Signature.from_der(ctx.call(*inputs, SIG_LOW_S)).s <= curve.n // 2
        were_high.add(s != low.s)
        if len(were_high) == 2:
            break


@on_every_signing_curve
def test_low_s_verification_stops_at_half_the_order(ctx, curve):
    """With d = k = 1, the digest s - r has the signature (r, s)."""
    key, r = ctx.pubkey(curve, curve.encode(curve.g)), curve.g[0] % curve.n
    for s, verdict in (curve.n // 2, "OK"), (curve.n // 2 + 1, BAD):
        inputs = ctx, key, Signature(r, s).der(), digest_of(curve, (s - r) % curve.n)
        assert ctx.status("ecdsa_verify_digest", *inputs, 0) == "OK"
        assert ctx.status("ecdsa_verify_digest", *inputs, SIG_LOW_S) == verdict
