"""Prime and binary fields. An element is an int: a residue, or a polynomial's coefficient bits."""

from functools import cached_property
from itertools import count


class PrimeField:
    """The integers modulo the prime p."""

    def __init__(self, p: int) -> None:
        self.p = p
        self.size = p
        self.bits = p.bit_length()

    def add(self, a: int, b: int) -> int:
        return (a + b) % self.p

    def sub(self, a: int, b: int) -> int:
        return (a - b) % self.p

    def div(self, a: int, b: int) -> int:
        return a * pow(b, -1, self.p) % self.p

    def is_square(self, a: int) -> bool:
        return pow(a, (self.p - 1) // 2, self.p) != self.p - 1

    def sqrt(self, a: int) -> int | None:
        """A square root of a, or None, by Cipolla's method: (t + w)^((p + 1)/2), w^2 = t^2 - a."""
        p = self.p
        if not self.is_square(a):
            return None
        if a % p == 0:
            return 0
        t = next(t for t in count() if not self.is_square(t * t - a))
        ww = (t * t - a) % p
        u, v = 1, 0  # u + vw
        for bit in f"{(p + 1) // 2:b}":
            u, v = (u * u + v * v * ww) % p, 2 * u * v % p
            if bit == "1":
                u, v = (u * t + v * ww) % p, (u + v * t) % p
        return u


def carryless_product(a: int, b: int) -> int:
    """The product of two polynomials over GF(2), taking b a byte at a time."""
    multiples = [0]
    for shift in range(4):
        multiples += [multiple ^ a << shift for multiple in multiples]
    product = 0
    for byte in b.to_bytes((b.bit_length() + 7) // 8, "big"):
        product = (product << 4 ^ multiples[byte >> 4]) << 4 ^ multiples[byte & 15]
    return product


class BinaryField:
    """Polynomials over GF(2) modulo the irreducible one with these exponents, highest first."""

    def __init__(self, exponents: list[int]) -> None:
        self.bits, *self.low_exponents = exponents
        self.size = 1 << self.bits
        self.modulus = sum(1 << exponent for exponent in exponents)

    def add(self, a: int, b: int) -> int:
        return a ^ b

    def sub(self, a: int, b: int) -> int:
        return a ^ b

    def reduce(self, a: int) -> int:
        while high := a >> self.bits:
            a &= self.size - 1
            for exponent in self.low_exponents:
                a ^= high << exponent
        return a

    def mul(self, a: int, b: int) -> int:
        return self.reduce(carryless_product(a, b))

    def square(self, a: int) -> int:
        """Squaring doubles every exponent, as does reading binary digits in base 4."""
        return self.reduce(int(f"{a:b}", 4))

    def div(self, a: int, b: int) -> int:
        """The extended Euclidean algorithm, which keeps g = u(a/b) and h = v(a/b)."""
        if b == 0:
            raise ZeroDivisionError
        u, v, g, h = b, self.modulus, a, 0
        while u != 1:
            shift = u.bit_length() - v.bit_length()
            if shift < 0:
                u, v, g, h, shift = v, u, h, g, -shift
            u ^= v << shift
            g ^= h << shift
        return self.reduce(g)

    def sqrt(self, a: int) -> int:
        for _ in range(self.bits - 1):
            a = self.square(a)
        return a

    def solve_quadratic(self, c: int) -> int | None:
        """A z with z^2 + z = c, or None. The other is z + 1.

        The left side is linear in z, so Gaussian elimination solves it in a field of any degree.
        """
        rest, z = _eliminate(self._quadratic_rows, c, 0)
        return None if rest else z

    @cached_property
    def _quadratic_rows(self) -> dict[int, tuple[int, int]]:
        """Pairs (z^2 + z, z) in echelon form, by the length of the first."""
        rows: dict[int, tuple[int, int]] = {}
        for i in range(1, self.bits):
            image, z = _eliminate(rows, self.square(1 << i) ^ 1 << i, 1 << i)
            rows[image.bit_length()] = image, z
        return rows


def _eliminate(rows: dict[int, tuple[int, int]], image: int, z: int) -> tuple[int, int]:
    while row := rows.get(image.bit_length()):
        image, z = image ^ row[0], z ^ row[1]
    return image, z
