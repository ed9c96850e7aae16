"""Derives the endomorphism of a prime curve with a = 0. See src/curve/glv.h."""

from dataclasses import dataclass

from .curves import Curve
from .emit import word_count

Pair = tuple[int, int]


@dataclass(frozen=True)
class Endomorphism:
    beta: int
    basis: tuple[Pair, Pair]
    weights: Pair
    bits: int


def cube_root_of_unity(p: int) -> int:
    return next(root for x in range(2, p) if (root := pow(x, p // 3, p)) != 1)


def add(curve: Curve, left: Pair, right: Pair) -> Pair:
    """The sum of two finite points that are not opposite."""
    (x1, y1), (x2, y2), p = left, right, curve.modulus
    rise, run = (3 * x1 * x1, 2 * y1) if left == right else (y2 - y1, x2 - x1)
    slope = rise * pow(run, -1, p)
    x3 = (slope * slope - x1 - x2) % p
    return x3, (slope * (x1 - x3) - y1) % p


def times_generator(curve: Curve, k: int) -> Pair:
    point = generator = curve.x, curve.y
    for bit in f"{k:b}"[1:]:
        point = add(curve, point, point)
        if bit == "1":
            point = add(curve, point, generator)
    return point


def rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def shortest_basis(u: Pair, v: Pair) -> tuple[Pair, Pair]:
    """Lagrange's reduction, in the norm x^2 - xy + y^2 of x + y lambda."""

    def dot(s: Pair, t: Pair) -> int:
        return 2 * s[0] * t[0] - s[0] * t[1] - s[1] * t[0] + 2 * s[1] * t[1]

    while dot(v, v) < dot(u, u):
        q = rounded(dot(u, v), dot(v, v))
        u, v = v, (u[0] - q * v[0], u[1] - q * v[1])
    return u, v


def endomorphism(curve: Curve) -> Endomorphism:
    p, n = curve.modulus, curve.n
    lam = cube_root_of_unity(n)
    beta = times_generator(curve, lam)[0] * pow(curve.x, -1, p) % p
    u, v = shortest_basis((n, 0), (-lam, 1))

    # (1, 0) = (v[1] u - u[1] v) / determinant. Turn the vectors so that neither weight is negative.
    determinant = u[0] * v[1] - u[1] * v[0]
    turn_u, turn_v = v[1] * determinant < 0, u[1] * determinant > 0
    u, v = (-u[0], -u[1]) if turn_u else u, (-v[0], -v[1]) if turn_v else v

    scale = 1 << 64 * word_count(n.bit_length())
    weights = rounded(abs(v[1]) * scale, n), rounded(abs(u[1]) * scale, n)
    largest = 3 * max(abs(s) + abs(t) for s, t in zip(u, v, strict=True)) // 2
    if pow(beta, 3, p) != 1 or 4 * largest**2 > 49 * n:
        raise ValueError(f"{curve.name}: the endomorphism breaks the bounds of glv.h")
    return Endomorphism(beta, (u, v), weights, largest.bit_length())
