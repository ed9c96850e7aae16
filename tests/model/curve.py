"""The affine group law, and the point encodings of SEC 1 (version 2, sections 2.2 and 2.3)."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache

from .fields import BinaryField, PrimeField

Finite = tuple[int, int]
Point = Finite | None  # None is the point at infinity


class RefusedError(ValueError):
    """The specification says to refuse this input."""


def finite(point: Point) -> Finite:
    if point is None:
        raise RefusedError("the point is at infinity")
    return point


@dataclass(frozen=True, eq=False, repr=False)
class Curve(ABC):
    """A curve with hn points, and a generator g of order n."""

    name: str
    field: PrimeField | BinaryField
    a: int
    b: int
    g: Finite
    n: int
    h: int

    @abstractmethod
    def satisfies_equation(self, x: int, y: int) -> bool: ...

    @abstractmethod
    def neg(self, point: Point) -> Point: ...

    @abstractmethod
    def _chord_or_tangent(self, p: Finite, q: Finite) -> Finite:
        """p + q, where q is not -p."""

    @abstractmethod
    def y_bit(self, point: Finite) -> int:
        """The bit that stands for y in a compressed point."""

    @abstractmethod
    def lift(self, x: int) -> Finite | None:
        """One of the points with this x, or None if there is none."""

    def __repr__(self) -> str:
        return self.name

    @property
    def field_bytes(self) -> int:
        return (self.field.bits + 7) // 8

    @property
    def order_bytes(self) -> int:
        return (self.n.bit_length() + 7) // 8

    @property
    def has_prime_order(self) -> bool:
        """The two Oakley orders are the only composite ones, and both are even."""
        return self.n % 2 == 1

    def add(self, p: Point, q: Point) -> Point:
        if p is None or q is None:
            return p or q
        return None if q == self.neg(p) else self._chord_or_tangent(p, q)

    def mul(self, k: int, point: Point) -> Point:
        """k times any point on the curve. k is any integer, and is not reduced."""
        doublings = _known_doublings(self, point)
        total = None
        i = 0
        while k:
            if i == len(doublings):
                doublings.append(self.add(doublings[-1], doublings[-1]))
            if k % 4 == 1:  # digits of 1 and -1, so that a run of ones costs two additions
                total, k = self.add(total, doublings[i]), k - 1
            elif k % 4 == 3:
                total, k = self.add(total, self.neg(doublings[i])), k + 1
            k, i = k // 2, i + 1
        return total

    def public_key(self, d: int) -> Finite:
        return finite(self.mul(d, self.g))

    def contains(self, point: Finite) -> bool:
        return all(0 <= c < self.field.size for c in point) and self.satisfies_equation(*point)

    def validate(self, point: Point) -> Finite:
        """SEC 1, 3.2.2.1. Points of order 2 and 4 are refused even where they divide n."""
        point = finite(point)
        if not self.contains(point):
            raise RefusedError("the point is not on the curve")
        if self.h != 1 and (self.mul(4, point) is None or self.mul(self.n, point) is not None):
            raise RefusedError("the point is outside the subgroup")
        return point

    def decompress(self, x: int, y_bit: int) -> Finite:
        """The point on the curve, in the subgroup or not, with this x and this bit."""
        point = self.lift(x) if x < self.field.size else None
        for candidate in point, self.neg(point):
            if candidate and self.y_bit(candidate) == y_bit:
                return candidate
        raise RefusedError("no point has this x-coordinate and bit")

    def encode_element(self, element: int) -> bytes:
        return element.to_bytes(self.field_bytes, "big")

    def encode_scalar(self, scalar: int) -> bytes:
        return scalar.to_bytes(self.order_bytes, "big")

    def encode(self, point: Point) -> bytes:
        if point is None:
            return b"\0"
        return b"\4" + self.encode_element(point[0]) + self.encode_element(point[1])

    def compress(self, point: Point) -> bytes:
        if point is None:
            return b"\0"
        return bytes([2 + self.y_bit(point)]) + self.encode_element(point[0])

    def decode(self, data: bytes) -> Point:
        """Undoes encode or compress. The point is on the curve, but has not been validated."""
        size = self.field_bytes
        x, y = (int.from_bytes(part, "big") for part in (data[1 : 1 + size], data[1 + size :]))
        if data == b"\0":
            return None
        if len(data) == 1 + size and data[0] in (2, 3):
            return self.decompress(x, data[0] & 1)
        if len(data) == 1 + 2 * size and data[0] == 4 and self.contains((x, y)):
            return x, y
        raise RefusedError("the bytes encode no point on the curve")


@lru_cache(maxsize=512)
def _known_doublings(_curve: Curve, point: Point) -> list[Point]:
    """P, 2P, 4P and so on, as far as Curve.mul has extended the list."""
    return [point]


class PrimeCurve(Curve):
    """y^2 = x^3 + ax + b"""

    field: PrimeField

    def satisfies_equation(self, x: int, y: int) -> bool:
        return self.field.sub(y * y, x**3 + self.a * x + self.b) == 0

    def neg(self, point: Point) -> Point:
        return point and (point[0], self.field.sub(0, point[1]))

    def _chord_or_tangent(self, p: Finite, q: Finite) -> Finite:
        f, (x1, y1), (x2, y2) = self.field, p, q
        slope = f.div(3 * x1 * x1 + self.a, 2 * y1) if p == q else f.div(y2 - y1, x2 - x1)
        x3 = f.sub(slope * slope, x1 + x2)
        return x3, f.sub(slope * (x1 - x3), y1)

    def y_bit(self, point: Finite) -> int:
        return point[1] & 1

    def lift(self, x: int) -> Finite | None:
        y = self.field.sqrt(x**3 + self.a * x + self.b)
        return None if y is None else (x, y)


class BinaryCurve(Curve):
    """y^2 + xy = x^3 + ax^2 + b"""

    field: BinaryField

    def _right_side(self, x: int) -> int:
        return self.field.mul(self.field.square(x), x ^ self.a) ^ self.b

    def satisfies_equation(self, x: int, y: int) -> bool:
        return self.field.mul(y, y ^ x) == self._right_side(x)

    def neg(self, point: Point) -> Point:
        return point and (point[0], point[0] ^ point[1])

    def _chord_or_tangent(self, p: Finite, q: Finite) -> Finite:
        f, (x1, y1), (x2, y2) = self.field, p, q
        slope = x1 ^ f.div(y1, x1) if p == q else f.div(y1 ^ y2, x1 ^ x2)
        x3 = f.square(slope) ^ slope ^ x1 ^ x2 ^ self.a
        return x3, f.mul(slope, x1 ^ x3) ^ x3 ^ y1

    def y_bit(self, point: Finite) -> int:
        x, y = point
        return self.field.div(y, x) & 1 if x else 0

    def decompress(self, x: int, y_bit: int) -> Finite:
        """SEC 1 ignores the bit where x = 0, at the point of order two."""
        return super().decompress(x, y_bit if x else 0)

    def lift(self, x: int) -> Finite | None:
        f = self.field
        if x == 0:
            return 0, f.sqrt(self.b)
        z = f.solve_quadratic(f.div(self._right_side(x), f.square(x)))  # z = y/x
        return None if z is None else (x, f.mul(x, z))
