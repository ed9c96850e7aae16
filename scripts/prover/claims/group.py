"""The group law, on points whose coordinates are variables."""

from generator.curves import Curve
from prover import builds, require
from prover.domains.algebra import Ratio, Ring
from prover.execution.machine import ONES

Point = tuple[Ratio, Ratio]


class Group:
    """A binary curve, or the model of a prime one: see curve/prime/constants.h."""

    def __init__(self, curve: Curve) -> None:
        self.ring = Ring(curve.modulus, curve.binary)
        u = 1 if curve.binary else builds.integer(builds.prime_constants(curve, "u"))
        self.u, self.one = self.ring.constant(u), self.ring.constant(1)
        self.a, self.b = self.u**4 * curve.a, self.u**6 * curve.b

    def point(self, *unlike: Point) -> Point:
        """Any finite point that is not of order two, nor one of those given or their negatives."""
        binary = self.ring.binary
        x, y = self.ring.variable(nonzero=binary), self.ring.variable(nonzero=not binary)
        cubic = x**3 + self.a * (x * x if binary else x) + self.b
        self.ring.assume_zero(y * y + x * y * int(binary) - cubic)
        for other, _ in unlike:
            self.ring.assume_nonzero(x - other)
        return x, y

    def negated(self, p: Point, mask: int = ONES) -> Point:
        x, y = p
        return (x, x + y if self.ring.binary else -y) if mask else p

    def add(self, p: Point, q: Point) -> Point:
        """SEC 1, 2.2.1 and 2.2.2. It doubles if p is q."""
        (x1, y1), (x2, y2) = p, q
        if self.ring.binary:
            slope = x1 + y1 / x1 if p is q else (y1 + y2) / (x1 + x2)
            x3 = slope**2 + slope + x1 + x2 + self.a
            return x3, slope * (x1 + x3) + x3 + y1
        slope = (x1 * x1 * 3 + self.a) / (y1 * 2) if p is q else (y2 - y1) / (x2 - x1)
        x3 = slope**2 - x1 - x2
        return x3, slope * (x1 - x3) - y1


def require_equal(got: tuple[Ratio, ...], wanted: tuple[Ratio, ...]) -> None:
    same = all((a - b).is_zero() for a, b in zip(got, wanted, strict=True))
    require(same, "disagrees with the group law")
