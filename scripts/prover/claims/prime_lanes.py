"""The formulas in prime lanes, against the group law. These runs also prove the field's operations,
and that every coordinate stays within its bounds."""

from collections.abc import Callable, Iterator
from functools import partial

from generator.curves import Curve
from prover import Unproved, builds, require
from prover.claims import Claim, limbs
from prover.claims.bundles import SHARED, Bundles
from prover.claims.formulas import ROOM, LazyFormulas
from prover.claims.group import Point, require_equal
from prover.claims.points import JACOBIAN
from prover.domains.algebra import Ratio
from prover.execution.machine import ONES
from prover.execution.memory import Pointer, room


class Lanes(LazyFormulas, Bundles):
    """Each method proves the function of its name."""

    def __init__(self, field: limbs.Field, curve: Curve, coarse: bool) -> None:
        super().__init__(field, curve, field.coordinate if coarse else None)
        self.coordinate, self.stored = field.coordinate, field.stored
        self.glv = builds.prime_constants(curve, "glv").load(8)

    def projective(self, p: Point) -> list[Ratio]:
        return JACOBIAN.encode(p, self.ring.variable(nonzero=True))

    def jacobian(self, points: list[Point]) -> Pointer:
        columns = map(list, zip(*map(self.projective, points), strict=True))
        return self.holding(self.fe, *columns, bounds=self.coordinate)

    def expect_jacobian(self, at: Pointer, wanted: list[Point]) -> None:
        for got, p in zip(self.values(self.fe, at, 3, self.coordinate), wanted, strict=True):
            require_equal(JACOBIAN.decode(*got), p)

    def expect_single(self, at: Pointer, p: Point) -> None:
        require_equal(JACOBIAN.decode(*self.values(self.single, at, 3)[0]), p)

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

    def bundles_endomorphism(self) -> None:
        self.coordinate = self.stored  # from table to table
        beta = builds.integer(builds.member(self.glv, "tauec_glv", "beta_integer"))
        p = self.points()
        self.call("bundles_endomorphism", self.curve, r := room(ROOM), self.bundle(p), 1, 1)
        self.expect(r, [(x * beta, y) for x, y in p])

    def lanes_split(self) -> None:
        self.call(
            "lanes_split", self.curve, r := room(ROOM), self.jacobian(points := self.points())
        )
        for lane, p in enumerate(points):
            self.expect_single(r.plus(lane * builds.tables()["sizeof(tauec_proj)"]), p)

    # One point across the lanes, as X | Y | Z | Z^2.

    def across(self, x: Ratio, y: Ratio, z: Ratio) -> Pointer:
        return self.holding(self.fe, [x, y, z, z * z], bounds=self.field.carried(ACROSS))

    def from_across(self, at: Pointer) -> tuple[Ratio, Ratio, Ratio]:
        (x,), (y,), (z,), (zz,) = self.values(self.fe, at, 1, self.field.carried(ACROSS))
        require_equal((zz,), (z * z,))
        return x, y, z

    def across_enter(self) -> None:
        p = self.point()
        single = self.holding(self.single, *([x] for x in self.projective(p)))
        self.call("across_enter", r := room(ROOM), single)
        require_equal(JACOBIAN.decode(*self.from_across(r)), p)

    def across_leave(self) -> None:
        point = self.across(*self.projective(p := self.point()))
        self.call("across_leave", self.curve, r := room(ROOM), point)
        self.expect_single(r, p)

    def across_double_n(self) -> None:
        self.call(
            "across_double_n", self.curve, r := self.across(*self.projective(p := self.point())), 1
        )
        require_equal(JACOBIAN.decode(*self.from_across(r)), self.add(p, p))

    def across_add_entry(self) -> None:
        def add(p: Point, q: Point, negate: int) -> tuple[Ratio, Ratio, Ratio]:
            r, entry = self.across(*self.projective(p)), self.holding(self.single, [q[0]], [q[1]])
            self.call("across_add_entry", r, entry, negate)
            return self.from_across(r)

        q = self.point(p := self.point())
        for negate in 0, ONES:
            require_equal(JACOBIAN.decode(*add(p, q, negate)), self.add(p, self.negated(q, negate)))
            x, _, z = add(p, p, negate)
            require(z.is_zero() and (self.one / x if negate else x.is_zero()), "hides an exception")


ACROSS = "curve/prime/jacobian_lanes_impl.h"
JACOBIANS = Lanes.lanes_set, Lanes.lanes_double_n, Lanes.lanes_add, Lanes.lanes_to_bundles

# Only some back ends have these.
OPTIONAL = (
    Lanes.lanes_split,
    Lanes.across_enter,
    Lanes.across_leave,
    Lanes.across_double_n,
    Lanes.across_add_entry,
)


def claims(field: limbs.Field, curve: Curve) -> Iterator[Claim]:
    def prove(method: Callable[[Lanes], None]) -> None:
        """Coarse bounds are quicker, where they are enough."""
        try:
            method(Lanes(field, curve, coarse=True))
        except Unproved:
            method(Lanes(field, curve, coarse=False))

    methods: list[Callable[[Lanes], None]] = [*SHARED, *JACOBIANS]
    methods += [method for method in OPTIONAL if method.__name__ in field.unit.bodies]
    methods += [Lanes.bundles_endomorphism] * (curve.a == 0)
    for method in methods:
        yield method.__name__, partial(prove, method)
