"""Words as exact integers, for prime fields.

A word holds any form that is congruent to it, and is wrapped only where an operation needs its
range. Wrapping makes a new unknown unless the bounds rule out a carry. So a carry that the code
drops, or a limb that overflows, stays in the result as an unknown that nothing cancels.

A mask or a conditional move splits the proof into cases, each a run of its own."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from prover import Unproved, require
from prover.domains.forms import (
    Atom,
    Form,
    Interval,
    Monomial,
    Polynomial,
    combination,
    expand,
    interval_product,
    monomial_bounds,
)
from prover.execution import x86
from prover.execution.machine import Domain, signed
from prover.execution.memory import Value

T = TypeVar("T")
MAX_DECISIONS = 8
MAX_SUBSTITUTIONS = 6


class Impossible(Exception):
    """The decisions of this case contradict each other."""


@dataclass(frozen=True)
class Bitwise:
    """A bitwise operation that has no meaning in arithmetic, kept in case it cancels."""

    name: str
    left: Value
    right: Value


def every_case(run: Callable[["Integers"], T]) -> list[T]:
    results, waiting = [], [list[int]()]
    while waiting:
        try:
            results.append(run(Integers(waiting.pop(), waiting)))
        except Impossible:
            continue
    require(results, "has contradictory assumptions")
    return results


def unknown(bounds: Interval, **origin: Value) -> Value:
    return bounds[0] if bounds[0] == bounds[1] else Form({Atom(bounds, **origin): 1})


def join(limbs: list[Value], bits: int) -> Value:
    return sum(limb * (1 << bits * i) for i, limb in enumerate(limbs))


def cut(whole: Value, limb_bounds: Sequence[Interval], positions: Sequence[int]) -> list[Value]:
    """Any limbs within their bounds that make up `whole`."""
    limbs, shift = [unknown(bounds) for bounds in limb_bounds[:-1]], positions[-1]
    rest = whole - sum(limb * (1 << at) for limb, at in zip(limbs, positions, strict=False))
    if isinstance(rest, int):
        return [*limbs, rest >> shift]
    (low, high), (least, most) = rest.bounds(), limb_bounds[-1]
    bounds = max(least, -(-low >> shift)), min(most, high >> shift)
    return [*limbs, Form({Atom(bounds, quotient=(rest, shift), last_limb=True): 1})]


def congruent_forms(x: Value, bits: int) -> Iterator[Value]:
    """Forms that are x modulo 2^bits, as its latest remainders give way to their dividends."""
    for _ in range(MAX_SUBSTITUTIONS):
        yield (x := x % (1 << bits))
        if isinstance(x, int):
            return
        open_atoms = [
            atom
            for atom, c in x.terms.items()
            if atom.remainder and (c << atom.remainder[1]) % (1 << bits) == 0
        ]
        if not open_atoms:
            return
        atom = max(open_atoms, key=lambda atom: atom.serial)
        x += (atom.remainder[0] - Form({atom: 1})) * x.terms[atom]


def cancelling(x: Polynomial, zero: Polynomial) -> list[Polynomial]:
    """x itself, and x less the two multiples of `zero` that cancel the most of it."""
    weights = Counter[Fraction]()
    for monomial in x.terms.keys() & zero.terms.keys() - {()}:
        low, high = monomial_bounds(monomial)
        c = zero.terms[monomial]
        weights[Fraction(x.terms[monomial], c)] += abs(c) * (high - low)
    return [x] + [
        combination([(x, 1), (Polynomial(zero.terms, x.denominator * r.denominator), -r.numerator)])
        for r, _ in weights.most_common(2)
    ]


class Integers(Domain):
    """One case of a proof. It repeats the `choices`, and leaves later alternatives `waiting`."""

    def __init__(self, choices: list[int], waiting: list[list[int]]) -> None:
        self.choices, self.waiting, self.chosen = choices, waiting, 0
        self.zeros: list[Polynomial] = []  # what the decisions have made zero
        self.equations: list[Polynomial] = []  # more such, which are too many to help with bounds
        self.not_all_zero: list[list[Value]] = []
        self.decided: dict[object, int] = {}
        self.pinned: set[Atom] = set()  # by a decision
        self.splits: dict[object, tuple[Value, Value]] = {}
        self.remainders = defaultdict[object, dict[int, Value]](dict)
        self.dividends: dict[object, tuple[Value, int]] = {}
        self.products: dict[object, Value] = {}
        self.tight_bounds: dict[object, Interval] = {}

    # What is known

    def bounds(self, x: Value) -> Interval:
        if isinstance(x, int):
            return x, x
        require(isinstance(x, Form), "computes with the result of a bitwise operation")
        if (key := (x.key, len(self.zeros))) not in self.tight_bounds:
            equal = [expand(x)]
            for zero in self.zeros:
                equal = [other for each in equal for other in cancelling(each, zero)]
            equal.append(expand(x, by_limbs=True))
            lows, highs = zip(x.bounds(), *(each.bounds() for each in equal), strict=True)
            if max(lows) > min(highs):
                raise Impossible
            self.tight_bounds[key] = max(lows), min(highs)
        return self.tight_bounds[key]

    def within(self, x: Value, low: int, high: int) -> bool:
        least, most = self.bounds(x)
        return low <= least and most <= high

    def divides(self, p: int, x: Value) -> bool:
        """Whether x is, modulo the odd p, a combination of what the decisions have made zero."""
        pivots: list[tuple[Monomial, dict[Monomial, int]]] = []
        for polynomial in (*self.zeros, *self.equations, expand(x)):
            terms = {monomial: c % p for monomial, c in polynomial.terms.items() if c % p}
            for pivot, row in pivots:
                if c := terms.get(pivot):
                    terms = {
                        m: rest
                        for m in terms | row
                        if (rest := (terms.get(m, 0) * row[pivot] - c * row.get(m, 0)) % p)
                    }
            pivots += [(next(iter(terms)), terms)] if terms else []
        return not terms

    # Cases

    def choose(self) -> int:
        if self.chosen == len(self.choices):
            self.waiting.append([*self.choices, 1])
            self.choices.append(0)
        self.chosen += 1
        return self.choices[self.chosen - 1]

    def assume_zero(self, x: Value) -> None:
        if isinstance(x, Form):
            self.zeros.append(expand(x))
            self.zeros.sort(key=lambda zero: -zero.latest)

    def decide(self, x: Value) -> int:
        """The value in this case of an x that has at most two."""
        if isinstance(x, int):
            return x
        if len(x.terms) > 1 and all(atom.bounds[1] - atom.bounds[0] < 2 for atom in x.terms):
            bits = [c * self.decide(Form({atom: 1})) for atom, c in x.terms.items()]
            return int(x.constant + sum(bits))
        if x.key not in self.decided:
            low, high = self.bounds(x)
            require(high - low < 2, "has a mask that may be neither all ones nor all zeros")
            require(len(self.decided) < MAX_DECISIONS, "has too many cases")
            self.decided[x.key] = value = low + (low < high and self.choose())
            self.assume_zero(x - value)
            for atom, c in x.terms.items() if len(x.terms) == 1 else ():
                atom.bounds = ((value - x.constant) // c,) * 2
                self.pinned.add(atom)
        return self.decided[x.key]

    def if_mask(self, x: Value, bits: int) -> Value:
        """Decides x if it can only be all ones or all zeros."""
        if isinstance(x, Form):
            low, high = self.bounds(x)
            if high - low < 2 and (low == high or high % (1 << bits) == 0):
                return self.decide(x) % (1 << bits)
        return x

    def is_zero(self, x: Value) -> int:
        """For a union of words, or of the bits in which pairs of words differ."""

        def differences(y: Value) -> list[Value]:
            if not isinstance(y, Bitwise):
                return [self.unsigned(y, 64)]
            if y.name == "or":
                return differences(y.left) + differences(y.right)
            require(y.name == "xor", "cannot follow a comparison")
            return [self.unsigned(y.left, 64) - self.unsigned(y.right, 64)]

        if x not in self.decided:
            self.decided[x] = self.choose()
            parts = differences(x)
            if not self.decided[x]:
                self.not_all_zero.append(parts)
            else:
                self.equations += map(expand, parts)
        return self.decided[x]

    def differ(self, a: list[Value], b: list[Value]) -> bool:
        """Whether this case has a comparison that found some limb of a unlike that of b."""
        gaps = [gap for x, y in zip(a, b, strict=True) for gap in (x - y, y - x)]
        keys = {getattr(gap, "key", gap) for gap in gaps}
        return any({getattr(x, "key", x) for x in parts} <= keys for parts in self.not_all_zero)

    # Arithmetic

    def times(self, a: Value, b: Value) -> Value:
        if isinstance(a, int) or isinstance(b, int):
            return a * b
        if (key := frozenset((a.key, b.key))) not in self.products:
            bounds = interval_product(self.bounds(a), self.bounds(b))
            self.products[key] = Form({Atom(bounds, factors=(a, b)): 1})
        return self.products[key]

    def remainder(self, x: Form, bits: int) -> Value:
        """Finds it among the earlier ones if it can. That is how Montgomery's zeros are seen."""
        seen = []
        for y in congruent_forms(x, bits):
            if isinstance(y, int):
                return y
            low, high = (bound >> bits for bound in y.bounds())
            if low == high:
                return y - (low << bits)
            seen.append(y)
            for constant, known in self.remainders[frozenset(y.terms.items()), bits].items():
                low, high = self.bounds(known)
                if low == high:
                    return (low + y.constant - constant) % (1 << bits)
                if constant == y.constant:
                    return known
        new = unknown((0, ones := (1 << bits) - 1), remainder=(x, bits))
        for y in seen:
            for each, known in (y, new), ((ones - y) % (1 << bits), ones - new):
                self.remainders[frozenset(each.terms.items()), bits][each.constant] = known
        return new

    def split(self, x: Value, bits: int) -> tuple[Value, Value]:
        """The remainder and the quotient of x by 2^bits."""
        if isinstance(x, Form) and x.terms.keys() <= self.pinned:
            x = x.bounds()[0]
        if isinstance(x, int):
            return x % (1 << bits), x >> bits
        require(isinstance(x, Form), "computes with the result of a bitwise operation")
        if twos := min(x.twos, bits):
            rest, quotient = self.split(x >> twos, bits - twos)
            return rest * (1 << twos) + x.constant % (1 << twos), quotient
        if bits == 0:
            return 0, x
        if (x.key, bits) not in self.splits:
            least, most = x.bounds()
            if least >> bits < most >> bits:
                least, most = self.bounds(x)
            low, high = least >> bits, most >> bits
            if low < high and most - least > 1:
                rest = self.remainder(x, bits)
                quotient = x - rest
                if isinstance(quotient, int) or quotient.twos >= bits:
                    quotient >>= bits
                else:
                    quotient = unknown((low, high), quotient=(quotient, bits))
            else:
                quotient = low + (x - least) * (high - low)
                rest = x - quotient * (1 << bits)
            self.splits[x.key, bits] = rest, quotient
            self.dividends[getattr(quotient, "key", None)] = x, bits
        return self.splits[x.key, bits]

    def unsigned(self, x: Value, bits: int) -> Value:
        return self.split(x, bits)[0]

    def wrapped_if_known(self, x: Value, bits: int) -> Value:
        return x if isinstance(x, int) else self.splits.get((x.key, bits), (x,))[0]

    def signed(self, x: Value, bits: int) -> Value:
        return self.unsigned(x + (1 << bits - 1), bits) - (1 << bits - 1)

    def borrow(self, x: Value, bits: int) -> Value:
        """The sign bit of a difference whose low half has been taken, if that left only a sign."""
        _, above = self.splits.get((x.key, bits // 2), (0, 0))
        return self.within(above, -1, 0) and -above

    def top_bit(self, x: Value, bits: int) -> int:
        if not isinstance(x, Bitwise):
            return self.decide(self.split(self.unsigned(x, bits), bits - 1)[1])
        a, b = self.top_bit(x.left, bits), self.top_bit(x.right, bits)
        return {"and": a & b, "or": a | b, "xor": a ^ b}[x.name]

    def bitwise(self, name: str, a: Value, b: Value, bits: int) -> Value:
        ones = (1 << bits) - 1
        if name == "and" or ones in (a, b):
            a, b = self.if_mask(a, bits), self.if_mask(b, bits)
        for x, y in ((a, b), (b, a)):
            if isinstance(x, int) and isinstance(y, int):
                return {"and": x & y, "or": x | y, "xor": x ^ y}[name]
            if y == 0:
                return 0 if name == "and" else x
            if y == ones and name == "and":
                return x
            if (
                name == "xor"
                and isinstance(x, Bitwise)
                and x.name == name
                and y in (x.left, x.right)
            ):
                return x.left if y == x.right else x.right
            if isinstance(x, Form) and y == 1 and name == "or":
                return x - self.unsigned(x, 1) + 1
            if isinstance(x, Form) and isinstance(y, int) and y & y + 1 == 0:
                if name == "and":
                    return self.unsigned(x, y.bit_length())
                if name == "xor" and (y == ones or self.within(x, 0, y)):
                    return y - self.unsigned(x, bits)
            if name == "or" and isinstance(x, Form) and isinstance(y, Form):
                zeros = min(x.twos, bits)
                if zeros and x.constant % (1 << zeros) == 0 and self.within(y, 0, (1 << zeros) - 1):
                    return x + y
        return Bitwise(name, a, b)

    def binary(self, name: str, a: Value, b: Value, bits: int) -> Value:
        match name:
            case "and" | "or" | "xor":
                return self.bitwise(name, a, b, bits)
            case "lshr" if isinstance(a, Bitwise) and b == bits - 1:
                return self.top_bit(a, bits)
            case "eq" if b == 0:
                return self.is_zero(a)
            case _ if isinstance(a, Bitwise) or isinstance(b, Bitwise):
                raise Unproved("computes with the result of a bitwise operation")
            case "add":
                return self.wrapped_if_known(a, bits) + self.wrapped_if_known(b, bits)
            case "sub":
                return self.wrapped_if_known(a, bits) - self.wrapped_if_known(b, bits)
            case "mul":
                return self.times(*(signed(x, bits) if isinstance(x, int) else x for x in (a, b)))
            case "shl":
                low, high = self.bounds(a)
                return (self.unsigned(a, bits - b) if high - low >> bits - b else a) * (1 << b)
            case "lshr" if b == bits - 1 and (borrow := self.borrow(a, bits)):
                return borrow
            case "lshr":
                return self.split(self.unsigned(a, bits), b)[1]
            case "ashr":
                return self.split(self.signed(a, bits), b)[1]
        return super().binary(name, a, b, bits)

    def resize(self, name: str, a: Value, bits: int, new_bits: int) -> Value:
        if name == "trunc":
            return self.unsigned(a, new_bits)
        return self.signed(a, bits) if name == "sext" else self.unsigned(a, bits)

    def madd52(self, c: Value, a: Value, b: Value, high: bool) -> Value:
        total = c + self.split(self.times(self.unsigned(a, 52), self.unsigned(b, 52)), 52)[high]
        return total % 2**64 if isinstance(total, int) else total

    def look_up(self, table: list[int], index: Value) -> Value:
        """For a table that is linear over the values that the index can take. The index must be
        some bits of a small number, however that was wrapped."""
        require(index.key in self.dividends, "cannot follow a lookup")
        dividend, shift = self.dividends[index.key]
        for x in congruent_forms(dividend, shift + len(table).bit_length() - 1):
            low, high = (bound >> shift for bound in self.bounds(x))
            if high - low < len(table):
                first, *others = (table[i % len(table)] for i in range(low, high + 1))
                slope = signed((others[0] - first) % 2**64, 64) if others else 0
                if others == [(first + slope * i) % 2**64 for i in range(1, len(others) + 1)]:
                    return signed(first, 64) + (self.split(x, shift)[1] - low) * slope
        raise Unproved("may look up an entry that is not the multiple it needs")

    def assembly(self, text: str, constraints: str, arguments: list[Value]) -> Value:
        return x86.Processor(self, constraints, arguments).run(text)
