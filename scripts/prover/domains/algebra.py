"""Rational functions over a finite field, in which only what is declared nonzero may divide."""

from dataclasses import dataclass
from functools import cache, reduce
from operator import xor
from typing import Union

from generator import polynomial
from prover import require

# A monomial is an int, with this many bits for the exponent of each variable. A product of
# monomials is their sum, and the order of the ints is lexicographic.
EXPONENT_BITS = 12
Terms = dict[int, int]
Operand = Union["Ratio", int]


@cache
def binary_product(a: int, b: int, f: int) -> int:
    return polynomial.reduce(reduce(xor, (a << e for e in polynomial.exponents(b)), 0), f)


@cache
def binary_inverse(a: int, f: int) -> int:
    b, s, t = f, 1, 0
    while a > 1:
        if a.bit_length() < b.bit_length():
            a, b, s, t = b, a, t, s
        shift = a.bit_length() - b.bit_length()
        a, s = a ^ b << shift, s ^ t << shift
    require(a, "divides by zero")
    return s


class Ring:
    """Polynomials over GF(p), or over GF(2^m) with bit i of a coefficient for x^i."""

    def __init__(self, modulus: int, binary: bool) -> None:
        self.modulus, self.binary = modulus, binary
        self.variables = 0
        self.guards = 0  # the top bit of each exponent
        self.nonzero: list[Terms] = []
        self.zero: list[Terms] = []

    def times(self, a: int, b: int) -> int:
        return binary_product(a, b, self.modulus) if self.binary else a * b % self.modulus

    def inverse(self, a: int) -> int:
        return binary_inverse(a, self.modulus) if self.binary else pow(a, -1, self.modulus)

    def add_multiple(self, total: Terms, a: Terms, monomial: int, factor: int) -> None:
        for other, c in a.items():
            old, new = total.pop(monomial + other, 0), self.times(c, factor)
            if c := old ^ new if self.binary else (old + new) % self.modulus:
                total[monomial + other] = c

    def product(self, a: Terms, b: Terms) -> Terms:
        total: Terms = {}
        for monomial, c in a.items():
            self.add_multiple(total, b, monomial, c)
        return total

    def divide(self, a: Terms, b: Terms, exactly: bool) -> tuple[Terms, Terms]:
        """The quotient and the remainder. With `exactly`, any remainder ends it at once."""
        lead, rest = max(b), dict(a)
        quotient, remainder = Terms(), Terms()
        scale, minus_one = self.inverse(b[lead]), 1 if self.binary else -1
        while rest and not (exactly and remainder):
            top = max(rest)
            if ((top | self.guards) - lead) & self.guards != self.guards:
                remainder[top] = rest.pop(top)
            else:
                quotient[top - lead] = c = self.times(rest[top], scale)
                self.add_multiple(rest, b, top - lead, c * minus_one)
        return quotient, remainder

    def constant(self, c: int) -> "Ratio":
        c = self.times(abs(c) if self.binary else c, 1)
        return Ratio(self, {0: c} if c else {}, {})

    def variable(self, nonzero: bool = False) -> "Ratio":
        """It comes before all earlier ones in the order of monomials."""
        x = Ratio(self, {1 << EXPONENT_BITS * self.variables: 1}, {})
        self.variables += 1
        self.guards |= 1 << EXPONENT_BITS * self.variables - 1
        return self.assume_nonzero(x) if nonzero else x

    def assume_nonzero(self, x: "Ratio") -> "Ratio":
        if (terms := x.factored().terms).keys() - {0}:
            self.nonzero.append(terms)
        return x.factored()

    def assume_zero(self, x: "Ratio") -> None:
        self.zero.append(x.expanded({}))


@dataclass(frozen=True, eq=False)
class Ratio:
    """A polynomial, times powers of the ring's nonzero ones. In a binary field an int operand is a
    polynomial in x, so 3 is not three."""

    ring: Ring
    terms: Terms
    powers: dict[int, int]

    def lift(self, other: Operand) -> "Ratio":
        return self.ring.constant(other) if isinstance(other, int) else other

    def expanded(self, leaving: dict[int, int]) -> Terms:
        terms = self.terms
        for i in self.powers | leaving:
            for _ in range(self.powers.get(i, 0) - leaving.get(i, 0)):
                terms = self.ring.product(self.ring.nonzero[i], terms)
        return terms

    def factored(self) -> "Ratio":
        terms, powers = self.terms, dict(self.powers)
        for i, factor in enumerate(self.ring.nonzero):
            while terms and not (division := self.ring.divide(terms, factor, exactly=True))[1]:
                terms, powers[i] = division[0], powers.get(i, 0) + 1
        return Ratio(self.ring, terms, powers)

    def __add__(self, other: Operand) -> "Ratio":
        other = self.lift(other)
        if not self.terms or not other.terms:
            return self if self.terms else other
        shared = {
            i: min(x.powers.get(i, 0) for x in (self, other)) for i in self.powers | other.powers
        }
        terms = dict(self.expanded(shared))
        self.ring.add_multiple(terms, other.expanded(shared), 0, 1)
        total = Ratio(self.ring, terms, {i: power for i, power in shared.items() if power})
        return total.factored() if len(terms) == 2 else total  # keeps x1 - x2 from multiplying out

    def __mul__(self, other: Operand) -> "Ratio":
        other = self.lift(other)
        powers = {
            i: self.powers.get(i, 0) + other.powers.get(i, 0) for i in self.powers | other.powers
        }
        return Ratio(self.ring, self.ring.product(self.terms, other.terms), powers)

    def __neg__(self) -> "Ratio":
        return self * -1

    def __sub__(self, other: Operand) -> "Ratio":
        return self + -self.lift(other)

    def __truediv__(self, other: Operand) -> "Ratio":
        divisor = self.lift(other).factored()
        require(divisor.terms.keys() == {0}, "has a denominator that may be zero")
        powers = {i: -power for i, power in divisor.powers.items()}
        return self * Ratio(self.ring, {0: self.ring.inverse(divisor.terms[0])}, powers)

    def __pow__(self, exponent: int) -> "Ratio":
        return self * self ** (exponent - 1) if exponent > 1 else self

    def is_zero(self) -> bool:
        """Whether it is zero wherever the ring's assumptions hold."""
        terms = self.terms
        for zero in self.ring.zero:
            terms = self.ring.divide(terms, zero, exactly=False)[1]
        return not terms
