"""What the package's classes share."""

from typing import NoReturn, TypeAlias, TypeVar

from ._errors import error

Buffer: TypeAlias = bytes | bytearray | memoryview


class Opaque:
    """Holds an object of the library, in a capsule that frees it."""

    __slots__ = ("__weakref__", "_handle")
    _handle: object


class Immutable(Opaque):
    """One that never changes, and so is its own copy."""

    __slots__ = ()

    def __copy__(self: "AnyOpaque") -> "AnyOpaque":
        return self

    def __deepcopy__(self: "AnyOpaque", memo: object) -> "AnyOpaque":
        return self


AnyOpaque = TypeVar("AnyOpaque", bound=Opaque)


def wrap(kind: type[AnyOpaque], handle: object) -> AnyOpaque:
    made = object.__new__(kind)
    made._handle = handle
    return made


def unpicklable(instance: object, advice: str) -> NoReturn:
    raise TypeError(f"cannot pickle {type(instance).__name__}: {advice}")


def choose(name: str, given: object, false: object, true: object) -> bool:
    """Which of two values an argument has."""
    if given not in (false, true):
        raise ValueError(f"{name} must be {false!r} or {true!r}")
    return given == true


def raw_certificate(data: Buffer | str) -> bytes:
    """Decodes hex. No text starts as a raw certificate of Zigbee or IEEE 1609.2 does."""
    raw = data.encode() if isinstance(data, str) else bytes(memoryview(data))
    if raw[:1] in b"\x00\x02\x03\x80":
        return raw
    try:
        return bytes.fromhex("".join(raw.decode("utf-8-sig").split()))
    except ValueError:
        raise error("CERT_ENCODING", "not a certificate, raw or in hex") from None
