"""Field elements as integers with bounded limbs, for the point formulas in prime lanes. A formula
may add limbs, carry them and move them between lanes, so long as each number that it passes to a
field operation is a linear combination of earlier ones."""

from dataclasses import dataclass, field
from itertools import pairwise

from prover import Unproved, require
from prover.domains.algebra import Ratio
from prover.domains.elements import Element, Layout
from prover.domains.forms import Interval, Monomial, expand
from prover.domains.integers import Integers, cut, join, unknown
from prover.execution.memory import Pointer, Value


@dataclass(frozen=True)
class Bounds:
    value: Interval
    limbs: tuple[Interval, ...]

    def __or__(self, other: "Bounds") -> "Bounds":
        pairs = zip((self.value, *self.limbs), (other.value, *other.limbs), strict=True)
        value, *limbs = ((min(a[0], b[0]), max(a[1], b[1])) for a, b in pairs)
        return Bounds(value, tuple(limbs))

    def __le__(self, other: "Bounds") -> bool:
        return self | other == other


def digits(whole: Value, length: int, *sizes: int) -> list[list[Value]]:
    """A number of `length` bits as digits of each size, all made of the same pieces."""
    edges = sorted({edge for size in sizes for edge in range(0, length, size)})
    bounds = [(0, (1 << high - low) - 1) for low, high in pairwise([*edges, length])]
    pieces = dict(zip(edges, cut(whole, bounds, edges), strict=True))
    return [
        [
            sum(x * (1 << at - start) for at, x in pieces.items() if 0 <= at - start < size)
            for start in range(0, length, size)
        ]
        for size in sizes
    ]


class Numbers(Integers):
    def __init__(self) -> None:
        super().__init__([], [])
        self.meanings: dict[Monomial, Ratio] = {}  # of each whole number, modulo p

    def choose(self) -> int:
        raise Unproved("has a mask that depends on a limb")

    def new(self, bounds: Interval, meaning: Ratio) -> Value:
        number = unknown(bounds)
        if not isinstance(number, int):
            self.meanings[(*number.terms,)] = meaning
        return number


@dataclass(frozen=True)
class LimbLayout(Layout):
    """An element that has no bounds is below p, in words that can be cut into limbs of `pieces`."""

    bits: int = 64
    pieces: int = 64
    z: Numbers = field(default_factory=Numbers)

    def write(self, at: Pointer, elements: list[Element]) -> None:
        p = self.ring.modulus
        for lane, x in zip(range(self.lanes), elements, strict=True):
            number = self.z.new(x.bounds.value if x.bounds else (0, p - 1), x.value * self.r)
            if x.bounds:
                limbs = cut(number, x.bounds.limbs, range(0, self.bits * self.words, self.bits))
            else:
                limbs = digits(number, p.bit_length(), self.bits, self.pieces)[0]
            for i, limb in enumerate(limbs):
                self.word_at(at, lane, i).store(8, limb % 2**64 if isinstance(limb, int) else limb)

    def read_lane(self, at: Pointer, lane: int) -> Element:
        z, wrap = self.z, self.z.unsigned if self.bits == 64 else self.z.signed
        limbs = [wrap(self.word_at(at, lane, i).load(8), 64) for i in range(self.words)]
        number, total = expand(join(limbs, self.bits)), self.ring.constant(0)
        for monomial, c in number.terms.items():
            require(not monomial or monomial in z.meanings, "loses part of a number")
            total += z.meanings[monomial] * c if monomial else c
        bounds = Bounds(z.bounds(join(limbs, self.bits)), tuple(map(z.bounds, limbs)))
        return Element(total / (number.denominator * self.r), bounds)
