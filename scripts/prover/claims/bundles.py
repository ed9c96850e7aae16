"""The formulas of batches, against the group law, with a point of its own in each lane.
"curve/batch/lane_ops.h" has their contracts."""

from collections.abc import Callable, Iterator
from functools import partial

from generator.curves import Curve
from prover import builds, require
from prover.claims import Claim
from prover.claims.formulas import ROOM, Formulas
from prover.claims.group import Point, require_equal
from prover.execution.machine import ONES
from prover.execution.memory import Pointer, Value, holding, room


class Bundles(Formulas):
    """Each method proves the function of its name."""

    # The bounds of a coordinate that is given, and of one that may go into a table.
    coordinate: Value = None
    stored: Value = None

    def points(self, unlike: list[Point] | None = None) -> list[Point]:
        return (
            [*map(self.point, unlike)] if unlike else [self.point() for _ in range(self.fe.lanes)]
        )

    def bundle(self, points: list[Point]) -> Pointer:
        return self.holding(self.fe, *map(list, zip(*points, strict=True)), bounds=self.coordinate)

    def expect(self, at: Pointer, wanted: list[Point], stored: bool = True) -> None:
        for got, p in zip(
            self.values(self.fe, at, 2, self.stored if stored else self.coordinate),
            wanted,
            strict=True,
        ):
            require_equal(got, p)

    def bundle_load(self) -> None:
        points = self.points()
        pointers = holding([self.standard(p) for p in points])
        self.call("bundle_load", self.curve, r := room(ROOM), pointers)
        self.expect(r, points)

    def bundle_store(self) -> None:
        points = self.points()
        results = [room(ROOM) for _ in points]
        self.call("bundle_store", self.curve, holding(results), self.bundle(points), 1)
        for at, p in zip(results, points, strict=True):
            require_equal(self.from_standard(at), p)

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


SHARED = (
    Bundles.bundle_load,
    Bundles.bundle_store,
    Bundles.bundles_add,
    Bundles.bundles_add_complete,
)


def claims(unit: builds.Unit, curve: Curve) -> Iterator[Claim]:
    """For a binary curve."""

    def prove(method: Callable[[Bundles], None]) -> None:
        method(Bundles(unit, curve))

    for method in (*SHARED, Bundles.bundles_frobenius) if curve.koblitz else SHARED:
        yield method.__name__, partial(prove, method)
