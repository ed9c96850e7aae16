"""The group law on generic points, and a machine whose field operations are specifications."""

from collections.abc import Callable
from functools import partial, reduce
from operator import mul

from generator import prime
from generator.curves import Curve
from generator.emit import word_count
from prover import Unproved, builds, require
from prover.claims import limbs, specifications
from prover.domains.algebra import Ratio, Ring
from prover.domains.elements import Element, Elements, Layout
from prover.execution.machine import ONES, Machine, signed
from prover.execution.memory import Pointer, Value, room

Point = tuple[Ratio, Ratio]
ROOM = 16384  # for any points and scratch memory


class Group:
    """A binary curve, or the model of a prime one: see curve/prime/constants.h."""

    def __init__(self, curve: Curve) -> None:
        self.ring = Ring(curve.modulus, curve.binary)
        u = 1 if curve.binary else builds.integer(builds.prime_constants(curve, "u"))
        self.u = self.ring.constant(u)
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


class Formulas(Group):
    """One run of a formula. `lazy` proves each call of a field that has lazy limbs."""

    def __init__(self, unit: builds.Unit, curve: Curve, lazy: limbs.Field | None = None) -> None:
        super().__init__(curve)
        self.unit, self.curve, self.lazy = unit, builds.shipped(curve), lazy
        words = word_count(curve.bits)
        self.integer = Layout(self.ring, words)
        self.single = Layout(self.ring, words, r=1 if curve.binary else prime.field_of(curve).r)
        if curve.binary:
            self.fe = Layout(self.ring, words, unit["VEC_LANES"])
        elif lazy:
            self.fe = Layout(self.ring, lazy.count, lazy.lanes, lazy.bits, lazy.r)
        else:
            self.fe = self.single
        specs = specifications.BINARY if curve.binary else specifications.of_prime_field(unit)
        proved: dict[str, Callable[..., Value]] = {
            name: partial(self.operation, name, spec) for name, spec in specs.items()
        }
        proved |= {
            "fe_is_zero": lambda a: self.zero_lanes(a, self.fe.lanes)[0],
            "fe_zero_lanes": lambda a: self.zero_lanes(a, self.fe.lanes * self.fe.together),
            "fe_from_ints": self.from_ints,
            "fe_to_ints": self.to_ints,
            "fe_invert": self.invert,
            "lanes_invert_equal": self.invert,
        }
        self.call = Machine(unit, Elements(), proved).call

    def bounds(self, name: str, operands: list[Element]) -> limbs.Bounds | None:
        if not self.lazy:
            return None
        bounds = [self.lazy.widened(self.bounds_of(self.lazy, x)) for x in operands]
        try:
            return self.lazy.after(name, *bounds)
        except Unproved as error:
            raise Unproved(f"calls {name}, which {error}") from None

    @staticmethod
    def bounds_of(lazy: limbs.Field, x: Element) -> limbs.Bounds:
        if isinstance(x.bounds, list):
            return lazy.exactly([signed(word, 64) for word in x.bounds])
        assert isinstance(x.bounds, limbs.Bounds)
        return x.bounds

    def operation(self, name: str, spec: specifications.Spec, *arguments: Value) -> None:
        result, *pointers = arguments[-1 - spec.arity :]
        elements = []
        for operands in zip(*map(self.fe.read, pointers), strict=True):
            total = self.ring.constant(0)
            for c, factors in spec.products([x.value for x in operands]):
                total += reduce(mul, factors) * c.numerator / c.denominator
            elements.append(Element(total, self.bounds(name, list(operands))))
        self.fe.write(result, elements)

    def zero_lanes(self, a: Pointer, words: int) -> list[int]:
        """A generic element is not zero. The claims make their exceptional cases explicit."""
        elements = self.fe.read(a)
        for x in elements:
            self.bounds("fe_reduce", [x])
        return [ONES * elements[i * len(elements) // words].value.is_zero() for i in range(words)]

    def invert(self, *arguments: Value) -> None:
        """Inversion is not proved. This takes it to be right."""
        result, a = arguments[-2:]
        first, *_ = elements = self.fe.read(a)
        for x in elements:
            require((x.value - first.value).is_zero(), "inverts lanes that differ")
            self.bounds("fe_reduce", [x])
        inverse = self.ring.constant(1) / first.value
        self.fe.write(result, [Element(inverse, self.lazy and self.lazy.stored)] * self.fe.lanes)

    def from_ints(self, result: Pointer, pointers: Pointer) -> None:
        values = [self.integer.read_lane(at, 0).value for at in pointers.words(self.fe.lanes)]
        self.fe.write(result, [Element(x, self.lazy and self.lazy.stored) for x in values])

    def to_ints(self, pointers: Pointer, a: Pointer) -> None:
        for at, x in zip(pointers.words(self.fe.lanes), self.fe.read(a), strict=True):
            self.bounds("fe_reduce", [x])
            for i, word in enumerate(
                self.holding(self.integer, [x.value]).words(self.integer.words)
            ):
                at.plus(8 * i).store(8, word)

    def holding(self, layout: Layout, *columns: list[Ratio]) -> Pointer:
        """Memory with these elements one after another. Each column has a value for each lane."""
        at = room(ROOM, "a point")
        for i, column in enumerate(columns):
            elements = [Element(x, self.lazy and self.lazy.coordinate) for x in column]
            layout.write(at.plus(i * layout.size), elements)
        return at

    def values(
        self, layout: Layout, at: Pointer, count: int, stored: bool = True
    ) -> list[tuple[Ratio, ...]]:
        """For each lane, `count` coordinates, which must be within their bounds."""
        columns = [layout.read(at.plus(i * layout.size)) for i in range(count)]
        for x in (x for column in columns for x in column if self.lazy and layout is self.fe):
            assert self.lazy
            allowed = self.lazy.stored if stored else self.lazy.coordinate
            require(
                self.bounds_of(self.lazy, x) <= allowed, "may take a coordinate out of its bounds"
            )
        return [tuple(x.value for x in lane) for lane in zip(*columns, strict=True)]

    def standard(self, layout: Layout, p: Point) -> Pointer:
        """A tauec_affine, for a layout that is to read its integers as they stand."""
        at, step = room(ROOM, "a point"), 8 * builds.tables()["TAUEC_WORDS"]
        for i, x in enumerate(p):
            at.plus(i * step).copy_from(
                self.holding(layout, [x / self.u ** (i + 2) / layout.r]), 8 * layout.words
            )
        return at

    def from_standard(self, layout: Layout, at: Pointer) -> tuple[Ratio, ...]:
        step = 8 * builds.tables()["TAUEC_WORDS"]
        return tuple(
            layout.read_lane(at.plus(i * step), 0).value * self.u ** (i + 2) * layout.r
            for i in (0, 1)
        )
