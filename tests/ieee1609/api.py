"""A receiver through ctypes, and keys as files."""

from collections.abc import Sequence
from ctypes import (
    Structure,
    byref,
    c_bool,
    c_int,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint16,
    c_uint64,
    c_void_p,
    cast,
    string_at,
)
from pathlib import Path
from typing import Any

from library.binding import Context, New
from model.ieee1609 import NOW, Holder


class Bytes(Structure):
    _fields_ = (("data", c_void_p), ("len", c_size_t))

    def __bytes__(self) -> bytes:
        return string_at(self.data, self.len) if self.len else b""


class Payload(Structure):
    _fields_ = (("data", Bytes), ("nested", c_bool), ("external_hash", Bytes))


class Header(Structure):
    _fields_ = (
        ("psid", c_uint64),
        ("has", c_bool * 3),
        ("generation_time", c_uint64),
        ("expiry_time", c_uint64),
        ("location", c_int32 * 2),
        ("elevation", c_uint16),
    )


class Permission(Structure):
    _fields_ = (("psid", c_uint64), ("type", c_int), ("ssp", Bytes))


class Circle(Structure):
    """The start of a region."""

    _fields_ = (("type", c_int), ("centre", c_int32 * 2), ("radius", c_uint16))


class Verdict(Structure):
    _fields_ = (
        ("status", c_int),
        ("cert_id", c_uint8 * 8),
        ("payload", Payload),
        ("header", Header),
        ("permission", Permission),
        ("region", c_void_p),
        ("signer", c_void_p),
    )


class Linkage(Structure):
    _fields_ = (
        ("first_period", c_uint16),
        ("last_period", c_uint16),
        ("last_index", c_uint8),
        ("ids_and_seeds", c_uint8 * 36),
    )


def room() -> Any:
    """For a certificate or a message that the tests do not look into."""
    return (c_uint64 * 256)()


class Receiver:
    def __init__(self, ctx: Context, trusted: Holder, *known: Holder, capacity: int = 100) -> None:
        self.ctx = ctx
        self._as_parameter_ = ctx.call(
            "ieee1609_receiver_new", ctx, New("ieee1609_receiver"), capacity
        )
        self.trust(trusted.cert)
        for holder in known:
            self.add(holder.cert)

    def _give(self, function: str, encoded: bytes, *more: Any) -> None:
        cert = room()
        self.ctx.call("ieee1609_read_cert", cert, encoded)
        self.ctx.call(function, self, cert, *more)

    def trust(self, cert: bytes, key: Any = None) -> None:
        self._give("ieee1609_trust", cert, key)

    def add(self, cert: bytes) -> None:
        self._give("ieee1609_add_cert", cert)

    def revoke(self, hashed_id: bytes) -> None:
        self.ctx.call("ieee1609_revoke", self, hashed_id)

    def revoke_linkage(self, periods: range, last_index: int, ids_and_seeds: bytes) -> None:
        linkage = Linkage(periods[0], periods[-1], last_index, (c_uint8 * 36)(*ids_and_seeds))
        self.ctx.call("ieee1609_revoke_linkage", self, byref(linkage))

    def verdicts(self, messages: Sequence[bytes], now: int = NOW) -> list[Verdict]:
        """Asserts that a refusal gives away nothing but its reason and a certificate's id."""
        spans = (Bytes * len(messages))(*(Bytes(cast(m, c_void_p), len(m)) for m in messages))  # type: ignore[arg-type]
        verdicts = (Verdict * len(messages))()
        first = self.ctx.get(
            c_int, "ieee1609_verify", self, verdicts, spans, len(messages), c_uint64(now)
        )
        assert first == next((verdict.status for verdict in verdicts if verdict.status), 0)
        for verdict in verdicts:
            given = verdict.payload.data.data, verdict.header.psid, verdict.region, verdict.signer
            assert not verdict.status or not any(given)
        return list(verdicts)

    def statuses(self, *messages: bytes, now: int = NOW) -> list[str]:
        return [self.ctx.status_name(verdict.status) for verdict in self.verdicts(messages, now)]

    def judge(self, message: bytes, now: int = NOW) -> tuple[str, bytes]:
        """The status, and the certificate that the verdict names."""
        (verdict,) = self.verdicts([message], now)
        return self.ctx.status_name(verdict.status), bytes(verdict.cert_id)


def save(**files: Holder | bytes) -> None:
    """Writes bytes as they are, and a holder as NAME, with the bare keys NAME.key and NAME.pub."""
    for name, value in files.items():
        Path(name).write_bytes(value if isinstance(value, bytes) else value.cert)
        if isinstance(value, Holder):
            curve = value.curve
            Path(f"{name}.key").write_text(curve.encode_scalar(value.d).hex())
            Path(f"{name}.pub").write_text(curve.encode(curve.public_key(value.d)).hex())
