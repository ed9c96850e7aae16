"""The named curves."""

import dataclasses
import functools
from typing import Any, Literal, Protocol, TypeAlias

from . import _native


@dataclasses.dataclass(frozen=True, slots=True, repr=False)
class Curve:
    """A named curve. `curves` and `find_curve` give them."""

    name: str
    """OpenSSL's name."""
    aliases: tuple[str, ...]
    oid: str | None
    field: Literal["prime", "binary"]
    field_bits: int
    order_bits: int
    cofactor: int
    security_bits: int
    standing: Literal["weak", "legacy", "current"]
    ecdh_only: bool
    """True for the two Oakley curves, whose order is not prime."""
    backend: str
    """The code that computes on this curve here, such as "adx" or "portable"."""
    _handle: object

    def __repr__(self) -> str:
        return f"tauec.find_curve({self.name!r})"

    def __str__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return find_curve, (self.name,)


class Named(Protocol):
    """A `Curve`, or one of pyca's."""

    @property
    def name(self) -> str: ...


CurveLike: TypeAlias = str | Named

_CURVES = {fields["name"]: Curve(**fields) for fields in _native.curves()}


def curves() -> list[Curve]:
    """Every curve, in the order of `openssl ecparam -list_curves`."""
    return list(_CURVES.values())


@functools.lru_cache(maxsize=256)
def _named(name: str) -> Curve:
    return _CURVES[_native.find_curve(name)]


def find_curve(curve: CurveLike) -> Curve:
    """Takes OpenSSL's name, another usual one such as "K-283", a dotted OID, or a curve of pyca."""
    name = curve if isinstance(curve, str) else getattr(curve, "name", None)
    if not isinstance(name, str):
        raise TypeError(f"expected a curve or its name, not {type(curve).__name__}")
    return _named(name)
