"""Inputs that find faults: carry edges, points of small order, and cheap known multiples."""

import random
from collections.abc import Iterator
from functools import cache

from .curve import Curve, Finite, finite

FEW_COSETS = 100


def edge_integers(limit: int) -> list[int]:
    """Integers below the limit that lie beside it, beside its half, or beside a limb's end."""
    powers = [1 << bits for bits in (*range(32, limit.bit_length(), 32), limit.bit_length() - 1)]
    centres = [0, limit // 2, limit, *powers, *(limit - power for power in powers)]
    near = {centre + step for centre in centres for step in (-2, -1, 0, 1, 2)}
    return sorted(value for value in near if 0 <= value < limit)


def known_multiples(curve: Curve, rng: random.Random) -> Iterator[tuple[int, Finite]]:
    """Pairs (k, kG) at one addition each: every pair is the sum of the two before it."""
    j, k = 1, rng.randrange(2, curve.n)
    p, q = curve.g, curve.public_key(k)
    while True:
        yield k, q
        j, k = k, (j + k) % curve.n
        p, q = q, finite(curve.add(p, q))


def random_point(curve: Curve, rng: random.Random) -> Finite:
    """A point on the curve, in the subgroup or not."""
    while True:
        if point := curve.lift(rng.randrange(curve.field.size)):
            return point


def smooth_order(curve: Curve) -> int:
    """The number of points on the curve, divided by its one large prime factor."""
    return curve.h * (curve.n & -curve.n)


@cache
def small_order_points(curve: Curve) -> list[Finite]:
    """Every finite point of small order where there are few, else some of each prime order."""
    size = smooth_order(curve)
    divisors = [d for d in range(1, size + 1) if size % d == 0]
    primes = [d for d in divisors[1:] if all(d % e for e in divisors[1:] if e < d)]
    multipliers = range(1, size) if size <= FEW_COSETS else divisors
    found: set[Finite] = set()

    def enough() -> bool:
        if size <= FEW_COSETS:
            return len(found) == size - 1
        return all(any(curve.mul(prime, p) is None for p in found) for prime in primes)

    rng = random.Random(curve.name)
    while not enough():
        point = curve.mul(curve.h * curve.n // size, random_point(curve, rng))
        found.update(filter(None, (curve.mul(k, point) for k in multipliers)))
    return sorted(found)
