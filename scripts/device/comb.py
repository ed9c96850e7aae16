"""The points of a generator's comb, as src/device/curve/arith.h lays them out."""

from functools import cache

from generator.curves import Curve
from generator.polynomial import divide, multiply

Point = tuple[int, int]


def add(curve: Curve, p: Point, q: Point) -> Point:
    """For finite points that are not opposite."""
    (x1, y1), (x2, y2), f = p, q, curve.modulus
    if curve.binary:
        slope = x1 ^ divide(y1, x1, f) if p == q else divide(y1 ^ y2, x1 ^ x2, f)
        x = multiply(slope, slope, f) ^ slope ^ x1 ^ x2 ^ curve.a
        return x, multiply(slope, x1 ^ x, f) ^ x ^ y1
    rise, run = (3 * x1 * x1 + curve.a, 2 * y1) if p == q else (y2 - y1, x2 - x1)
    slope = rise * pow(run, -1, f)
    x = (slope * slope - x1 - x2) % f
    return x, (slope * (x1 - x) - y1) % f


def negate(curve: Curve, p: Point) -> Point:
    return p[0], p[0] ^ p[1] if curve.binary else curve.modulus - p[1]


def spacing(curve: Curve, teeth: int) -> int:
    return -(-curve.n.bit_length() // teeth)


@cache
def points(curve: Curve, teeth: int) -> list[Point]:
    powers = [(curve.x, curve.y)]
    for _ in range((teeth - 1) * spacing(curve, teeth)):
        powers.append(add(curve, powers[-1], powers[-1]))
    *lower, top = powers[:: spacing(curve, teeth)]
    sums = [top]
    for tooth in lower:
        sums = [add(curve, p, q) for q in (negate(curve, tooth), tooth) for p in sums]
    return sums
