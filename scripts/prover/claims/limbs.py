"""Prime fields in lanes, whose limbs and values are lazy.

No operation is given a contract here. Each is proved for the bounds with which the point formulas
call it, and returns the bounds of its result. The one invariant, the magnitude of a coordinate, is
read from the source."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from itertools import pairwise

from prover import builds, require
from prover.claims import Claim, specifications
from prover.domains.forms import Interval
from prover.domains.integers import Integers, cut, every_case, join, unknown
from prover.execution.machine import ONES, EveryLane, Machine
from prover.execution.memory import Pointer, Value, holding, result_for, room

EXPRESSIONS = "LIMB_BITS", "FE_VECS", "VEC_LANES", "GFP_LAZY"


def stated_magnitude() -> Fraction:
    text = (builds.SOURCE / "curve/prime/lanes_impl.h").read_text()
    stated = re.findall(r"carried,[\s*]+and[\s*]+have[\s*]+magnitude[\s*]+(\d+(?:\.\d+)?)", text)
    require(stated, "finds no magnitude of a coordinate in curve/prime/lanes_impl.h")
    return Fraction(stated[0])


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


class Field:
    def __init__(self, unit: builds.Unit, p: int) -> None:
        self.unit, self.p = unit, p
        self.bits, self.count, self.lanes, lazy = (unit[name] for name in EXPRESSIONS)
        self.r = 1 << self.bits * self.count
        self.after = cache(self.prove)

        # What a formula must leave in a coordinate, and what it takes: that, or its negative.
        most = int(stated_magnitude() * p)
        least, shift = -most * lazy, self.bits * (self.count - 1)
        limbs = [(0, (1 << self.bits) - 1)] * (self.count - 1)
        self.stored = Bounds((least, most), (*limbs, (least >> shift, most >> shift)))
        self.coordinate = self.stored | self.negated(0) | self.negated(ONES)

    def any_within(self, bounds: Bounds) -> tuple[Value, Pointer]:
        value = unknown(bounds.value)
        limbs = cut(value, list(bounds.limbs), self.bits)
        return value, holding([*map(EveryLane, limbs)], 8 * self.lanes, writable=True)

    def limbs_at(self, z: Integers, at: Pointer) -> list[Value]:
        vectors = at.words(self.count, 8 * self.lanes)
        require(all(isinstance(v, EveryLane) for v in vectors), "ignores its operands")
        return [z.signed(vector.word, 64) for vector in vectors]

    def check(self, z: Integers, limbs: list[Value], wanted: Value) -> Bounds:
        value = join(limbs, self.bits)
        require(z.divides(self.p, value - wanted), "may give the wrong residue, or overflow a limb")
        return Bounds(z.bounds(value), tuple(map(z.bounds, limbs)))

    def exactly(self, limbs: list[int]) -> Bounds:
        return Bounds((join(limbs, self.bits),) * 2, tuple((limb, limb) for limb in limbs))

    def widened(self, bounds: Bounds) -> Bounds:
        """Lets one proof serve many calls."""
        return self.coordinate if bounds <= self.coordinate else bounds

    def prove(self, name: str, *operand_bounds: Bounds) -> Bounds:
        def case(z: Integers) -> Bounds:
            numbers, operands = map(list, zip(*map(self.any_within, operand_bounds), strict=True))
            result = result_for(operands)
            if name == "fe_reduce":
                return self.check_reduced(
                    z, Machine(self.unit, z).call(name, result, *operands), result, *numbers
                )
            Machine(self.unit, z).call(name, 0, result, *operands)
            wanted = specifications.PRIME[name].residue(z, self.p, self.r, numbers)
            return self.check(z, self.limbs_at(z, result), wanted)

        return union(every_case(case))

    def negated(self, mask: int) -> Bounds:
        def case(z: Integers) -> Bounds:
            value, at = self.any_within(self.stored)
            Machine(self.unit, z).call("fe_negate_where", at, EveryLane(mask))
            return self.check(z, self.limbs_at(z, at), -value if mask else value)

        return union(every_case(case))

    def check_reduced(self, z: Integers, zero: EveryLane, result: Pointer, a: Value) -> Bounds:
        limbs, p = self.limbs_at(z, result), self.p
        bounds = self.check(z, limbs, a * pow(self.r, -1, p))
        digits = [p >> self.bits * i & (1 << self.bits) - 1 for i in range(self.count)]
        canonical = Bounds((0, p), ((0, (1 << self.bits) - 1),) * self.count)
        is_not_p = bounds.value[1] < p or z.differ(limbs, digits)
        require(bounds <= canonical and is_not_p, "may leave its result unreduced")
        if {0: False, ONES: True}[zero.word]:
            require(z.divides(p, a), "may take another element for zero")
        else:
            require(z.differ(limbs, [0] * self.count), "may miss a zero")
        return bounds

    def any_digits(self) -> tuple[Value, list[Value], list[Value]]:
        """Any number as long as p, with its words and its limbs."""
        length = self.p.bit_length()
        edges = sorted({*range(0, length, 64), *range(0, length, self.bits), length})
        pieces = {low: unknown((0, (1 << high - low) - 1)) for low, high in pairwise(edges)}

        def digits(bits: int, count: int) -> list[Value]:
            return [
                sum(x * (1 << at % bits) for at, x in pieces.items() if at // bits == i)
                for i in range(count)
            ]

        words = digits(64, builds.tables()["TAUEC_WORDS"])
        return join(words, 64), words, digits(self.bits, self.count)

    def prove_from_ints(self, z: Integers) -> None:
        numbers = [self.any_digits() for _ in range(self.lanes)]
        result = room(8 * self.lanes * self.count)
        pointers = holding([holding(words) for _, words, _ in numbers])
        Machine(self.unit, z).call("fe_from_ints", result, pointers)
        for lane, (value, _, _) in enumerate(numbers):
            limbs = [
                z.signed(x, 64) for x in result.words(self.lanes * self.count)[lane :: self.lanes]
            ]
            require(self.check(z, limbs, value * self.r) <= self.stored, "may leave its bounds")

    def prove_to_ints(self, z: Integers) -> None:
        numbers = [self.any_digits() for _ in range(self.lanes)]
        reduced = [limbs[i] for i in range(self.count) for _, _, limbs in numbers]
        results = [room(8 * len(words)) for _, words, _ in numbers]
        proved = {"fe_reduce": lambda r, _: r.put(reduced)}
        Machine(self.unit, z, proved).call("fe_to_ints", holding(results), room(0))
        for result, (_, words, _) in zip(results, numbers, strict=True):
            for got, wanted in zip(result.words(len(words)), words, strict=True):
                require(z.within(z.unsigned(got, 64) - wanted, 0, 0), "may be wrong")

    def claims(self) -> Iterator[Claim]:
        yield "fe_from_ints", partial(every_case, self.prove_from_ints)
        yield "fe_to_ints", partial(every_case, self.prove_to_ints)


def union(cases: list[Bounds]) -> Bounds:
    return cases[0] | union(cases[1:]) if cases[1:] else cases[0]
