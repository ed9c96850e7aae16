"""What there is to prove about some curves, from the generator's lists of curves and back ends."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain

from generator import backends, prime, prime_lanes
from generator import binary as binary_fields
from generator.backends import Backend
from generator.curves import Curve, load
from prover import builds
from prover.claims import Claim, binary, bundles, limbs, points, scalars, words


@dataclass(frozen=True)
class Job:
    title: str
    claims: Callable[[], Iterator[Claim]]


@cache
def integers() -> builds.Unit:
    return builds.Unit(["field/int.c"], builds.X86)


def instance(path: str, backend: Backend, expressions: tuple[str, ...] = ()) -> builds.Unit:
    linked = builds.tables(), binary.portable_products(), integers()
    return builds.Unit([f"curve/generated/{path}.c"], builds.options(backend), expressions, linked)


def on_each(curves: list[Curve], claims: Callable[[Curve], Iterator[Claim]]) -> Iterator[Claim]:
    for curve in curves:
        yield from ((f"{name} on {curve.name}", prove) for name, prove in claims(curve))


def field_claims(curves: list[Curve], backend: Backend) -> Iterator[Claim]:
    """For curves that share a field."""
    first, lazy = curves[0], None
    kind = "binary" if first.binary else "prime"
    if first.binary:
        unit = instance(f"binary/{binary_fields.arith(first)}", backend, binary.EXPRESSIONS)
        yield from binary.field(unit, first)
    elif kind in backend.single:
        unit = instance(f"prime/{prime.arith(first)}", backend)
        yield from on_each(curves, partial(words.field, unit))
    if kind in backend.single:
        yield from on_each(curves, partial(points.claims, unit))
    if kind in backend.batch and not first.binary:
        name = prime_lanes.names(load())[first.modulus]
        unit = instance(f"prime_lanes/{name}", backend, limbs.EXPRESSIONS)
        lazy = limbs.Field(unit, first.modulus)
        yield from lazy.claims()
    if kind in backend.batch:
        yield from on_each(curves, lambda curve: bundles.claims(unit, curve, lazy))


def primitives() -> Iterator[Claim]:
    return chain(words.primitives(), binary.primitives())


def jobs(curves: list[Curve], backend_names: list[str]) -> list[Job]:
    fields: dict[int, list[Curve]] = {}
    for curve in {curve.same: curve for curve in reversed(curves)}.values():
        fields.setdefault(curve.modulus, []).insert(0, curve)
    result = [Job("word primitives", primitives)]
    for same_field in reversed(fields.values()):
        title = " ".join(curve.name for curve in same_field)
        kind = "binary" if same_field[0].binary else "prime"
        result += [
            Job(f"{title}: {backend.name}", partial(field_claims, same_field, backend))
            for backend in backends.load()
            if backend.name in backend_names and kind in backend.single + backend.batch
        ]
        result += [Job(f"{title}: scalars", partial(on_each, same_field, scalars.claims))]
    return result
