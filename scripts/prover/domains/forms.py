"""Polynomials in bounded integer unknowns."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from math import gcd, lcm

Interval = tuple[int, int]
SERIALS = count()


def interval_product(a: Interval, b: Interval) -> Interval:
    corners = [x * y for x in a for y in b]
    return min(corners), max(corners)


class Atom:
    """An integer that is known by its bounds and by how it arose: as an input, as the `remainder`
    or the `quotient` of a form by a power of two, or as the product of two `factors`. The last
    limb of an input is both an input and a quotient: of the whole, less the other limbs."""

    def __init__(
        self,
        bounds: Interval,
        remainder: tuple["Form", int] | None = None,
        quotient: tuple["Form", int] | None = None,
        factors: tuple["Form", "Form"] | None = None,
        last_limb: bool = False,
    ) -> None:
        self.bounds, self.serial = bounds, next(SERIALS)
        self.remainder, self.quotient, self.factors = remainder, quotient, factors
        self.last_limb = last_limb
        self.expansions: dict[bool, Polynomial] = {}

    def expansion(self, by_limbs: bool) -> "Polynomial":
        if by_limbs not in self.expansions:
            if self.quotient and not (by_limbs and self.last_limb):
                dividend = expand(self.quotient[0], by_limbs)
                result = Polynomial(dividend.terms, dividend.denominator << self.quotient[1])
            elif self.factors:
                result = expand(self.factors[0], by_limbs) * expand(self.factors[1], by_limbs)
            else:
                result = Polynomial({(self,): 1})
            self.expansions[by_limbs] = result
        return self.expansions[by_limbs]


class Form:
    """An integer combination of atoms. One that has no atoms left becomes a plain int."""

    __slots__ = ("constant", "terms")

    def __init__(self, terms: dict[Atom, int], constant: int = 0) -> None:
        self.terms, self.constant = terms, constant

    def __add__(self, other: "Form | int") -> "Form | int":
        if isinstance(other, int):
            return Form(self.terms, self.constant + other)
        terms = dict(self.terms)
        for atom, coefficient in other.terms.items():
            if total := terms.pop(atom, 0) + coefficient:
                terms[atom] = total
        return form(terms, self.constant + other.constant)

    def __mul__(self, factor: int) -> "Form | int":
        terms = {atom: c * factor for atom, c in self.terms.items() if factor}
        return form(terms, self.constant * factor)

    def __neg__(self) -> "Form | int":
        return self * -1

    def __sub__(self, other: "Form | int") -> "Form | int":
        return self + -other

    def __rsub__(self, other: int) -> "Form | int":
        return -self + other

    def __mod__(self, modulus: int) -> "Form | int":
        """The congruent form that has the smallest coefficients."""
        half = modulus // 2
        terms = {atom: half - (half - c) % modulus for atom, c in self.terms.items() if c % modulus}
        return form(terms, self.constant % modulus)

    def __rshift__(self, bits: int) -> "Form":
        """Its constant is rounded down, and its coefficients must be divisible."""
        return Form({atom: c >> bits for atom, c in self.terms.items()}, self.constant >> bits)

    __radd__, __rmul__ = __add__, __mul__

    @property
    def key(self) -> object:
        return frozenset(self.terms.items()), self.constant

    @property
    def twos(self) -> int:
        """How many factors of two all its coefficients share."""
        shared = gcd(*self.terms.values())
        return (shared & -shared).bit_length() - 1

    def bounds(self) -> Interval:
        return span(((atom.bounds, c) for atom, c in self.terms.items()), self.constant)


def form(terms: dict[Atom, int], constant: int) -> Form | int:
    return Form(terms, constant) if terms else constant


def span(terms: Iterable[tuple[Interval, int]], constant: int = 0) -> Interval:
    low = high = constant
    for bounds, coefficient in terms:
        low += coefficient * bounds[coefficient < 0]
        high += coefficient * bounds[coefficient > 0]
    return low, high


Monomial = tuple[Atom, ...]


def monomial_bounds(monomial: Monomial) -> Interval:
    if len(monomial) < 2:
        return monomial[0].bounds if monomial else (1, 1)
    return interval_product(monomial[0].bounds, monomial_bounds(monomial[1:]))


@dataclass(frozen=True)
class Polynomial:
    """An integer as a rational polynomial in inputs and remainders alone. Written so, the carries
    of a long number cancel, and the products of its words gather into the product of the whole."""

    terms: dict[Monomial, int]
    denominator: int = 1

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        terms: dict[Monomial, int] = {}
        for left, a in self.terms.items():
            for right, b in other.terms.items():
                monomial = tuple(sorted(left + right, key=lambda atom: atom.serial))
                terms[monomial] = terms.get(monomial, 0) + a * b
        return Polynomial(terms, self.denominator * other.denominator)

    @property
    def latest(self) -> int:
        return max((atom.serial for monomial in self.terms for atom in monomial), default=0)

    def bounds(self) -> Interval:
        low, high = span((monomial_bounds(monomial), c) for monomial, c in self.terms.items())
        return -(-low // self.denominator), high // self.denominator


def combination(parts: list[tuple[Polynomial, int]]) -> Polynomial:
    denominator = lcm(*(part.denominator for part, _ in parts))
    terms: dict[Monomial, int] = {}
    for part, factor in parts:
        factor *= denominator // part.denominator
        for monomial, coefficient in part.terms.items():
            terms[monomial] = terms.get(monomial, 0) + factor * coefficient
    shared = gcd(denominator, *terms.values())
    return Polynomial({m: c // shared for m, c in terms.items() if c}, denominator // shared)


def expand(x: Form | int, by_limbs: bool = False) -> Polynomial:
    """With `by_limbs` an input's last limb stays, which keeps the use of its being an integer."""
    if isinstance(x, int):
        return Polynomial({(): x})
    parts = [(atom.expansion(by_limbs), coefficient) for atom, coefficient in x.terms.items()]
    return combination([*parts, (expand(x.constant), 1)])
