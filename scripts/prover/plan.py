"""What there is to prove about some curves, from the generator's lists of curves and back ends."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain

from generator import backends, prime
from generator import binary as binary_fields
from generator.backends import Backend
from generator.curves import Curve, load
from generator.prime_lanes import names as lane_names
from prover import builds
from prover.claims import (
    Claim,
    binary,
    bundles,
    constants,
    device,
    limbs,
    points,
    prime_lanes,
    recodings,
    scalars,
    words,
)

DEVICE = "device"  # it is chosen like a back end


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
    first = curves[0]
    if first.binary:
        unit = instance(f"binary/{binary_fields.arith(first)}", backend, binary.EXPRESSIONS)
        yield from binary.field(unit, first)
        yield from on_each(
            curves if "binary" in backend.single else [], partial(points.claims, unit)
        )
        yield from on_each(
            curves if "binary" in backend.batch else [], partial(bundles.claims, unit)
        )
        return
    if "prime" in backend.single:
        unit = instance(f"prime/{prime.arith(first)}", backend)
        yield from on_each(curves, partial(words.field, unit))
        yield from on_each(curves, partial(points.claims, unit))
    if "prime" in backend.batch:
        path = f"prime_lanes/{lane_names(load())[first.modulus]}"
        field = limbs.Field(instance(path, backend, limbs.EXPRESSIONS), first.modulus)
        yield from field.claims()
        yield from on_each(curves, partial(prime_lanes.claims, field))


def curve_claims(curve: Curve) -> Iterator[Claim]:
    return chain(scalars.claims(curve), constants.claims(curve), recodings.claims(curve))


def primitives() -> Iterator[Claim]:
    return chain(words.primitives(), binary.primitives())


def jobs(curves: list[Curve], backend_names: list[str]) -> list[Job]:
    fields: dict[int, list[Curve]] = {}
    for curve in curves:
        same_field = fields.setdefault(curve.modulus, [])
        if all(curve.same != other.same for other in same_field):
            same_field.append(curve)
    result = [Job("word primitives", primitives)]
    for same_field in fields.values():
        title = " ".join(curve.name for curve in same_field)
        kind = "binary" if same_field[0].binary else "prime"
        result += [
            Job(f"{title}: {backend.name}", partial(field_claims, same_field, backend))
            for backend in backends.load()
            if backend.name in backend_names and kind in backend.single + backend.batch
        ]
        if DEVICE in backend_names:
            result += [Job(f"{title}: {DEVICE}", partial(device.claims, same_field[0]))]
        result += [
            Job(f"{title}: scalars and constants", partial(on_each, same_field, curve_claims))
        ]
    return result
