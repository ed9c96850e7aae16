"""The formulas of batches, against the group law, with a point of its own in each lane.
"curve/batch/lane_ops.h" has their contracts. In a prime field these runs also prove the field's
operations, and that every coordinate stays within its bounds."""

from collections.abc import Callable, Iterator
from functools import partial

from generator.curves import Curve
from prover import builds, require
from prover.claims import Claim, limbs
from prover.claims.group import ROOM, Formulas, Point, require_equal
from prover.claims.points import JACOBIAN
from prover.execution.machine import ONES
from prover.execution.memory import Pointer, holding, room


class Bundles(Formulas):
    """Each method proves the function of its name."""

    def points(self, unlike: list[Point] | None = None) -> list[Point]:
        return (
            [*map(self.point, unlike)] if unlike else [self.point() for _ in range(self.fe.lanes)]
        )

    def bundle(self, points: list[Point]) -> Pointer:
        return self.holding(self.fe, *map(list, zip(*points, strict=True)))

    def jacobian(self, points: list[Point]) -> Pointer:
        rows = [JACOBIAN.encode(p, self.ring.variable(nonzero=True)) for p in points]
        return self.holding(self.fe, *map(list, zip(*rows, strict=True)))

    def expect(self, at: Pointer, wanted: list[Point], stored: bool = True) -> None:
        for got, p in zip(self.values(self.fe, at, 2, stored), wanted, strict=True):
            require_equal(got, p)

    def expect_jacobian(self, at: Pointer, wanted: list[Point]) -> None:
        for got, p in zip(self.values(self.fe, at, 3, stored=False), wanted, strict=True):
            require_equal(JACOBIAN.decode(*got), p)

    def bundle_load(self) -> None:
        points = self.points()
        pointers = holding([self.standard(self.integer, p) for p in points])
        self.call("bundle_load", self.curve, r := room(ROOM), pointers)
        self.expect(r, points)

    def bundle_store(self) -> None:
        points = self.points()
        results = [room(ROOM) for _ in points]
        self.call("bundle_store", self.curve, holding(results), self.bundle(points), 1)
        for at, p in zip(results, points, strict=True):
            require_equal(self.from_standard(self.integer, at), p)

    def bundles_add(self) -> None:
        """A chord and a tangent with one inversion. Each sum overwrites a summand."""
        q = self.points(p := self.points())
        left, right, doubled = self.bundle(p), self.bundle(q), self.bundle(q)
        sums = holding([left, left, right, 0, doubled, doubled, doubled, 0])
        self.call("bundles_add", self.curve, sums, 2, room(ROOM))
        self.expect(left, [*map(self.add, p, q)])
        self.expect(doubled, [*map(self.add, q, q)])

    def bundles_add_complete(self) -> None:
        """Distinct, equal and opposite summands, and a sum with infinity."""
        q = self.points(p := self.points())
        opposite, count = [*map(self.negated, p)], len(p)
        cases = [
            (q, 0, [*map(self.add, p, q)], 0),
            (p, 0, [*map(self.add, p, p)], 0),
            (opposite, 0, opposite, ONES),
            (q, ONES, q, 0),
        ]
        for right, was_infinite, wanted, infinite in cases:
            r, infinity = self.bundle(p), holding([was_infinite] * count, writable=True)
            sums = holding([r, r, self.bundle(right), infinity])
            self.call("bundles_add_complete", self.curve, sums, 1, room(ROOM))
            self.expect(r, wanted, stored=False)
            require(infinity.words(count) == [infinite] * count, "is wrong about infinity")

    def bundles_frobenius(self) -> None:
        self.call(
            "bundles_frobenius", self.curve, r := room(ROOM), self.bundle(p := self.points()), 1, 1
        )
        self.expect(r, [(x * x, y * y) for x, y in p])

    def lanes_set(self) -> None:
        self.call("lanes_set", r := room(ROOM), self.bundle(p := self.points()))
        self.expect_jacobian(r, p)

    def lanes_double_n(self) -> None:
        self.call("lanes_double_n", self.curve, r := self.jacobian(p := self.points()), 1)
        self.expect_jacobian(r, [*map(self.add, p, p)])

    def lanes_add(self) -> None:
        q = self.points(p := self.points())
        self.call("lanes_add", self.curve, r := self.jacobian(p), self.bundle(q))
        self.expect_jacobian(r, [*map(self.add, p, q)])

    def lanes_to_bundles(self) -> None:
        p = self.points()
        self.call("lanes_to_bundles", self.curve, r := room(ROOM), self.jacobian(p), 1, room(ROOM))
        self.expect(r, p)


def claims(unit: builds.Unit, curve: Curve, lazy: limbs.Field | None) -> Iterator[Claim]:
    def prove(method: Callable[[Bundles], None]) -> None:
        method(Bundles(unit, curve, lazy))

    methods = [
        Bundles.bundle_load,
        Bundles.bundle_store,
        Bundles.bundles_add,
        Bundles.bundles_add_complete,
    ]
    if curve.koblitz:
        methods += [Bundles.bundles_frobenius]
    if not curve.binary:
        methods += [
            Bundles.lanes_set,
            Bundles.lanes_double_n,
            Bundles.lanes_add,
            Bundles.lanes_to_bundles,
        ]
    for method in methods:
        yield method.__name__, partial(prove, method)
