"""The functions of <tauec/device.h> on one curve, with Python's bytes for their arguments."""

import re

from device.build import ROOT
from device.constants import identifier
from device.machine import Argument, Machine, Outcome

STATUS = (ROOT / "include/tauec/status.h").read_text()
ERRORS = {int(number): name for name, number in re.findall(r"TAUEC_ERR_(\w+) = (\d+)", STATUS)}
COMPRESSED, UNCOMPRESSED = 2, 4
RAW, DETERMINISTIC, LOW_S = 1, 2, 4
UNWRITTEN = b"\xee"


class RefusedError(Exception):
    """Its text is the status's name."""


def curve_symbol(name: str) -> str:
    return f"tauec_device_{identifier(name)}"


def spans(*strings: bytes) -> tuple[Argument, ...]:
    return tuple(item for string in strings for item in (string, len(string)))


class Device:
    def __init__(self, machine: Machine, curve: str, scalar_bytes: int, field_bytes: int) -> None:
        self.machine, self.curve = machine, curve_symbol(curve)
        self.scalar_bytes, self.field_bytes = scalar_bytes, field_bytes
        self.last = Outcome(0)

    def point_bytes(self, form: int) -> int:
        return 1 + self.field_bytes * (1 if form == COMPRESSED else 2)

    def call(self, name: str, *arguments: Argument) -> None:
        self.last = self.machine.call(f"tauec_device_{name}", self.curve, *arguments)
        if self.last.result != 0:
            raise RefusedError(ERRORS[self.last.result])

    def fixed(self, name: str, size: int, *arguments: Argument) -> bytes:
        """Calls a function whose first output has this size, and which must not write past it, nor
        at all if it fails."""
        out, written = bytearray(UNWRITTEN * (size + 1)), 0
        try:
            self.call(name, out, *arguments)
            written = size
        finally:
            if out[written:].strip(UNWRITTEN):
                raise RuntimeError(f"{name} wrote where it must not")
        return bytes(out[:size])

    def sized(self, name: str, *arguments: Argument, room: int = 400) -> bytes:
        """The same for an output that has a length."""
        length = bytearray(self.machine.words([room]))
        return self.fixed(name, room, length, *arguments)[: int.from_bytes(length, "little")]

    def keygen(self, form: int = UNCOMPRESSED) -> tuple[bytes, bytes]:
        pub = bytearray(self.point_bytes(form))
        return self.fixed("keygen", self.scalar_bytes, pub, form), bytes(pub)

    def point(self, name: str, source: Argument, form: int = COMPRESSED) -> bytes:
        return self.fixed(name, self.point_bytes(form), form, source)

    def sign(self, key: bytes, digest: bytes, flags: int = 0, name: str = "sign") -> bytes:
        return self.sized(name, key, *spans(digest), flags)

    def verify(self, pub: bytes, digest: bytes, signature: bytes, flags: int = 0) -> None:
        self.call("verify", *spans(pub, digest, signature), flags)

    def ecdh(self, key: bytes, peer: bytes, cofactor: bool = False) -> bytes:
        return self.fixed("ecdh", self.field_bytes, key, *spans(peer), cofactor)

    def ecmqv(self, key: bytes, ephemeral: bytes, peer: bytes, peer_ephemeral: bytes) -> bytes:
        return self.fixed("ecmqv", self.field_bytes, key, ephemeral, *spans(peer, peer_ephemeral))

    def accept(self, scheme: str, request_key: bytes, cert: Argument, response: bytes) -> bytes:
        return self.fixed(
            f"{scheme}_accept", self.scalar_bytes, request_key, cert, *spans(response)
        )
