"""A thin ctypes binding of include/tauec.

`Context.call` reaches any function that returns a status, so a new scheme needs nothing added here:

    signature = ctx.call("ecdsa_sign", ctx, OUT, key, b"message", "SHA256", 0)
    key = ctx.call("seckey_generate", ctx, New("seckey"), ctx.curve(curve))

An argument of type bytes stands for a pointer and a length, str for a C string, and None for NULL.
"""

import ctypes
from collections.abc import Iterator, Sequence
from ctypes import CDLL, byref, c_char_p, c_int, c_size_t, c_void_p
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from model.curve import Curve

SIG_RAW, SIG_DETERMINISTIC, SIG_LOW_S = 1, 2, 4
ECDH_COFACTOR = 1
COMPRESSED, UNCOMPRESSED, HYBRID = 2, 4, 6
DER, PEM = 1, 2


class Method(IntEnum):
    AUTO = 0
    INTERLEAVED = 1
    JOINT = 2
    DOUBLE_AND_ADD = 3


class TauecError(Exception):
    """Its text is the status's name without the prefix, such as POINT_INFINITY."""


@dataclass(frozen=True)
class Out:
    """Stands for the pair `out, out_len`. The call returns the bytes written."""

    size: int


@dataclass(frozen=True)
class New:
    """Stands for a `tauec_<kind> **`. The call returns the object, which the context frees."""

    kind: str


OUT = Out(1024)


def _c_arguments(arguments: Sequence[Any]) -> Iterator[Any]:
    for argument in arguments:
        if isinstance(argument, bytes):
            yield from (argument, c_size_t(len(argument)))
        elif isinstance(argument, str):
            yield argument.encode()
        else:
            yield c_size_t(argument) if isinstance(argument, int) else argument


def big_endian(value: int) -> bytes:
    return value.to_bytes((value.bit_length() + 7) // 8, "big")


class Context:
    """A tauec_ctx and every object made through it, all freed at the end of a `with` block."""

    def __init__(self, library: CDLL) -> None:
        self.library = library
        self._objects: list[tuple[str, c_void_p]] = []
        self._as_parameter_ = self.call("ctx_new", New("ctx"), None, None)

    def __enter__(self) -> "Context":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self._objects:
            kind, pointer = self._objects.pop()
            self.get(None, f"{kind}_free", pointer)

    def get(self, result_type: Any, name: str, *arguments: Any) -> Any:
        """Calls a function that returns the given ctypes type."""
        function = getattr(self.library, f"tauec_{name}")
        function.restype = result_type
        result = function(*_c_arguments(arguments))
        return c_void_p(result) if result_type is c_void_p else result

    def status_name(self, status: int) -> str:
        name: str = self.get(c_char_p, "status_name", status).decode()
        return name.removeprefix("TAUEC_").removeprefix("ERR_")

    def call(self, name: str, *arguments: Any) -> Any:
        """Calls a function that returns a status, and takes at most one Out or New."""
        expanded: list[Any] = []
        pointer, buffer, length = c_void_p(), None, c_size_t()
        for argument in arguments:
            if isinstance(argument, Out):
                buffer, length.value = ctypes.create_string_buffer(argument.size), argument.size
                expanded += [buffer, byref(length)]
            elif isinstance(argument, New):
                self._objects.append((argument.kind, pointer))
                expanded.append(byref(pointer))
            else:
                expanded.append(argument)
        if status := self.get(c_int, name, *expanded):
            raise TauecError(self.status_name(status))
        return pointer if buffer is None else buffer.raw[: length.value]

    def status(self, name: str, *arguments: Any) -> str:
        """As `call`, but returns "OK" or the name of the error."""
        try:
            self.call(name, *arguments)
        except TauecError as error:
            return str(error)
        return "OK"

    def curve(self, curve: Curve) -> Any:
        handle = self.get(c_void_p, "curve_find", curve.name)
        assert handle, f"the library does not know {curve}"
        return handle

    def backend(self, curve: Curve) -> str:
        return str(self.get(c_char_p, "ctx_backend", self, self.curve(curve)).decode())

    def precompute(self, curve: Curve) -> None:
        self.call("ctx_precompute", self, self.curve(curve))

    def seckey(self, curve: Curve, d: int) -> Any:
        return self.call("seckey_from_bytes", self, New("seckey"), self.curve(curve), big_endian(d))

    def pubkey(self, curve: Curve, encoded: bytes) -> Any:
        return self.call("pubkey_from_bytes", self, New("pubkey"), self.curve(curve), encoded)

    def public_half(self, seckey: Any, form: int = UNCOMPRESSED) -> Any:
        """The encoded public key."""
        return self.call(
            "pubkey_to_bytes", self, OUT, self.get(c_void_p, "seckey_public", seckey), form
        )

    def authority(self, curve: Curve, encoded: bytes) -> Any:
        return self.call("authority_new", self, New("authority"), self.pubkey(curve, encoded))

    def point(self, curve: Curve, encoded: bytes | None = None) -> Any:
        point = self.call("point_new", New("point"), self.curve(curve))
        if encoded is not None:
            self.call("point_from_bytes", self, point, encoded)
        return point

    def mul(self, curve: Curve, scalar: int, point: Any) -> Any:
        """The encoded product. The point None is the generator."""
        result = self.point(curve)
        self.call("point_mul", self, result, big_endian(scalar), point)
        return self.call("point_to_bytes", self, OUT, result, UNCOMPRESSED)

    def sum(self, curve: Curve, terms: Sequence[tuple[int, Any]], method: Method) -> Any:
        """The encoded sum of products, each given as the arguments of `mul`."""
        count, result = len(terms), self.point(curve)
        encoded = [big_endian(scalar) for scalar, _ in terms]
        scalars, lengths = (c_char_p * count)(*encoded), (c_size_t * count)(*map(len, encoded))
        points = (c_void_p * count)(*(point for _, point in terms))
        self.call("point_sum_vartime", self, result, scalars, lengths, points, count, method)
        return self.call("point_to_bytes", self, OUT, result, UNCOMPRESSED)

    def verdicts(self, batch: Any) -> list[str]:
        """Verifies a batch."""
        statuses = (c_int * self.get(c_size_t, "batch_count", batch))()
        overall = self.get(c_int, "batch_verify", batch, statuses, len(statuses))
        assert overall == next(filter(None, statuses), 0)
        return [self.status_name(status) for status in statuses]
