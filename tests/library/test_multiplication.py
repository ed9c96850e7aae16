"""Every way to multiply, against the model.

A product costs the model hundreds of additions. So most cases start from points and a result whose
logarithms are known, and solve for a scalar. Each curve's cases serve all its back ends.
"""

from functools import cache
from itertools import islice
from typing import NamedTuple

from library.backends import on_every_backend, on_every_signing_curve
from library.binding import Method
from model.awkward import edge_integers, known_multiples
from model.curve import BinaryCurve, Point
from model.fields import PrimeField
from model.seeding import ROUNDS, seeded

GENERATOR = "the generator, passed as NULL"
METHODS = [Method.INTERLEAVED, Method.JOINT, Method.DOUBLE_AND_ADD]

# Sums in which points meet. Each pair (c, m) stands for the term (ck)(mP).
COLLISIONS = [
    [(1, 1), (1, 1)],
    [(1, 1), (1, -1)],
    [(1, 1), (-1, 1)],
    [(2, 1), (-1, 2)],
    [(0, 1), (1, 0)],
    [(1, 1), (1, 1), (1, 1)],
    [(1, 1), (1, -1), (1, 2)],
    [(1, 1), (1, 1), (1, -2)],
    [(0, 1), (1, 0), (1, 1)],
]


class Sum(NamedTuple):
    terms: list[tuple[int, Point | str]]
    expected: Point


def is_koblitz(curve):
    return isinstance(curve, BinaryCurve) and curve.a < 2 and curve.b == 1


@cache
def multiples(curve):
    return list(islice(known_multiples(curve, seeded(curve)), 8, 24))


@cache
def edge_products(curve):
    """Small and sparse scalars, and their negatives, on the generator and on another point."""
    n, rng = curve.n, seeded(curve, "edges")
    sparse = [k for k in edge_integers(n) if min(k, n - k).bit_length() < n.bit_length() - 2]
    sums = []
    for k in [0, 1, n - 1, n, n + 1, *rng.choices(sparse, k=2 * ROUNDS)]:
        product = curve.mul(k if k < n // 2 else k - n, curve.g)
        sums += [Sum([(k, GENERATOR)], product), Sum([(k, curve.neg(curve.g))], curve.neg(product))]
    return [*sums, Sum([(rng.randrange(n), None)], None)]


@cache
def random_sums(curve):
    n, rng = curve.n, seeded(curve, "sums")
    sums, edges = [], edge_integers(n)
    for count, with_generator in [(c, g) for c in (1, 2, 3) for g in (False, True)] * ROUNDS:
        (target, expected), *bases = rng.sample(multiples(curve), 1 + count)
        if with_generator:
            bases[rng.randrange(count)] = 1, GENERATOR
        scalars = [rng.choice([rng.randrange(n), rng.choice(edges)]) for _ in bases[1:]]
        rest = sum(k * log for k, (log, _) in zip(scalars, bases[1:], strict=True))
        scalars.insert(0, (target - rest) * pow(bases[0][0], -1, n) % n)
        sums.append(Sum([(k, p) for k, (_, p) in zip(scalars, bases, strict=True)], expected))
    return sums


def collision(curve, rng, pattern, short):
    """The pattern on G or on a random P, with k = 1 if `short`, and otherwise with a long k."""
    n = curve.n
    (target, expected), (log, point) = rng.sample(multiples(curve), 2)
    if rng.getrandbits(1):
        log, point = 1, curve.g
    total = sum(c * m for c, m in pattern)
    if short or total % n == 0:
        k, expected = 1 if short else target, curve.mul(total if total % n else 0, point)
    else:
        k = target * pow(log * total, -1, n)
    terms = [(c * k % n, GENERATOR if m * log == 1 else curve.mul(m, point)) for c, m in pattern]
    return Sum(rng.sample(terms, len(terms)), expected)


@cache
def collisions(curve):
    rng = seeded(curve, "collisions")
    patterns = COLLISIONS * ROUNDS
    return [collision(curve, rng, p, short) for p in patterns for short in (True, False)]


@cache
def frobenius_collisions(curve):
    """The Frobenius map multiplies by a root of x^2 - mu x + 2, so P meets its images too."""
    rng, scalars = seeded(curve, "frobenius"), PrimeField(curve.n)
    mu, root = 2 * curve.a - 1, scalars.sqrt(-7)
    eigenvalues = [scalars.div(mu + sign * root, 2) for sign in (1, -1)]
    sums = []
    for _ in range(ROUNDS):
        _, p = rng.choice(multiples(curve))
        image = tuple(map(curve.field.square, p))
        (tau,) = (e for e in eigenvalues if curve.mul(e, p) == image)
        for k in 1, rng.randrange(curve.n):
            sums.append(Sum([(k * tau % curve.n, p), (curve.n - k, image)], None))
            sums.append(Sum([(k * tau % curve.n, p), (k, curve.neg(image)), (1, p)], p))
        for k in -1, 0, 1:
            sums.append(Sum([(tau + k, p)], curve.add(image, curve.mul(k, p))))
        sums.append(Sum([(tau, p), (1, image)], curve.add(image, image)))
        sums.append(Sum([(tau, GENERATOR)], tuple(map(curve.field.square, curve.g))))
    return sums


def check(ctx, curve, case, methods):
    terms = [
        (k, None if p is GENERATOR else ctx.point(curve, curve.encode(p))) for k, p in case.terms
    ]
    expected = curve.encode(case.expected)
    for method in methods:
        assert ctx.sum(curve, terms, method) == expected, (method, case)
    if len(terms) == 1:
        assert ctx.mul(curve, *terms[0]) == expected, case


def check_cold_and_warm(new_ctx, warm_ctx, curve, cases):
    for case in cases:
        check(new_ctx(), curve, case, METHODS)
        check(warm_ctx, curve, case, [Method.AUTO])


@on_every_signing_curve
def test_edge_scalars(new_ctx, warm_ctx, curve):
    check_cold_and_warm(new_ctx, warm_ctx, curve, edge_products(curve))


@on_every_signing_curve
def test_sums_of_one_to_three_terms(new_ctx, warm_ctx, curve):
    check_cold_and_warm(new_ctx, warm_ctx, curve, random_sums(curve))


@on_every_signing_curve
def test_equal_and_opposite_points_in_a_sum(new_ctx, warm_ctx, curve):
    check_cold_and_warm(new_ctx, warm_ctx, curve, collisions(curve))


@on_every_backend(is_koblitz)
def test_frobenius_images_in_a_sum(new_ctx, warm_ctx, curve):
    check_cold_and_warm(new_ctx, warm_ctx, curve, frobenius_collisions(curve))


@cache
def long_walk(curve):
    return list(islice(known_multiples(curve, seeded(curve, "walk")), 400 * ROUNDS))


@on_every_backend(lambda curve: curve.name in {"sect163k1", "c2pnb176v1", "secp160r1"})
def test_results_hold_while_use_builds_the_tables(ctx, curve):
    for k, point in long_walk(curve):
        check(ctx, curve, Sum([(k, GENERATOR)], point), [Method.AUTO])
        assert ctx.mul(curve, 1, ctx.point(curve, curve.compress(point))) == curve.encode(point)
