"""Zigbee Smart Energy: AES-MMO, the two certificate layouts, and CBKE."""

from dataclasses import dataclass
from itertools import accumulate

from . import aes, ecqv
from .curve import Curve, finite
from .named import CURVES


def mmo(data: bytes) -> bytes:
    bits = 8 * len(data)
    trailer = bits.to_bytes(2, "big") if bits < 1 << 16 else bits.to_bytes(4, "big") + bytes(2)
    padded = data + b"\x80" + bytes(-(len(data) + 1 + len(trailer)) % 16) + trailer
    chain = bytes(16)
    for start in range(0, len(padded), 16):
        block = padded[start : start + 16]
        chain = aes.xor(aes.encrypt(chain, block), block)
    return chain


def mac(key: bytes, data: bytes) -> bytes:
    return mmo(aes.xor(key, b"\x5c" * 16) + mmo(aes.xor(key, b"\x36" * 16) + data))


def derive(z: bytes) -> tuple[bytes, bytes]:
    """The MAC key and the link key."""
    return mmo(z + b"\0\0\0\1"), mmo(z + b"\0\0\0\2")


def tags(mac_key: bytes, u: tuple[bytes, bytes], v: tuple[bytes, bytes]) -> tuple[bytes, bytes]:
    """MACU and MACV, from each side's address and compressed ephemeral key."""
    return (
        mac(mac_key, b"\2" + u[0] + v[0] + u[1] + v[1]),
        mac(mac_key, b"\3" + v[0] + u[0] + v[1] + u[1]),
    )


@dataclass(frozen=True)
class Suite:
    number: int
    curve: Curve
    blank: dict[str, bytes]  # the fields in order, as they are in a certificate not yet filled in

    def __repr__(self) -> str:
        return f"suite {self.number}"

    def encode(self, **fields: bytes) -> bytes:
        """Leaves out the fields that this suite lacks."""
        return b"".join(fields.get(name, value) for name, value in self.blank.items())

    def decode(self, cert: bytes) -> dict[str, bytes]:
        ends = list(accumulate(map(len, self.blank.values())))
        assert len(cert) == ends[-1]
        return {name: cert[a:b] for name, a, b in zip(self.blank, [0, *ends], ends, strict=False)}

    def with_field(self, cert: bytes, name: str, value: bytes) -> bytes:
        return self.encode(**self.decode(cert) | {name: value})

    def read(self, cert: bytes) -> ecqv.Certificate:
        point = finite(self.curve.decode(self.decode(cert)["point"]))
        return ecqv.Certificate(self.curve, point, mmo(cert), ecqv.Truncation.SEC4)


SUITES = [
    Suite(
        1,
        CURVES["sect163k1"],
        {"point": bytes(22), "subject": bytes(8), "issuer": bytes(8), "attributes": bytes(10)},
    ),
    Suite(
        2,
        CURVES["sect283k1"],
        {
            "type": b"\0",
            "serial": bytes(8),
            "curve": b"\x0d",
            "hash": b"\x08",
            "issuer": bytes(8),
            "valid_from": bytes(5),
            "valid_for": b"\xff" * 4,
            "subject": bytes(8),
            "key_usage": b"\x88",
            "point": bytes(37),
        },
    ),
]
