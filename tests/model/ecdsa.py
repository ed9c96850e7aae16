"""ECDSA (SEC 1, section 4.1) with the deterministic nonces of RFC 6979."""

import hashlib
import hmac
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from . import der
from .curve import Curve, Point, RefusedError


class Signature(NamedTuple):
    r: int
    s: int

    @classmethod
    def from_der(cls, data: bytes) -> "Signature":
        return cls(*(int.from_bytes(member, "big") for member in der.members(data)))

    def der(self) -> bytes:
        return der.sequence(der.integer(self.r), der.integer(self.s))

    def raw(self, curve: Curve) -> bytes:
        return curve.encode_scalar(self.r) + curve.encode_scalar(self.s)


def leftmost_bits(curve: Curve, data: bytes) -> int:
    """As many leading bits as the order has: RFC 6979's bits2int."""
    return int.from_bytes(data, "big") >> max(0, 8 * len(data) - curve.n.bit_length())


def hash_to_integer(curve: Curve, message: bytes, hash_name: str = "sha256") -> int:
    return leftmost_bits(curve, hashlib.new(hash_name, message).digest())


def nonces(curve: Curve, d: int, e: int, hash_name: str) -> Iterator[int]:
    """RFC 6979, section 3.2."""
    size = hashlib.new(hash_name).digest_size
    seed = curve.encode_scalar(d) + curve.encode_scalar(e % curve.n)
    key, v = bytes(size), b"\1" * size

    def update(data: bytes) -> tuple[bytes, bytes]:
        new_key = hmac.digest(key, v + data, hash_name)
        return new_key, hmac.digest(new_key, v, hash_name)

    key, v = update(b"\0" + seed)
    key, v = update(b"\1" + seed)
    while True:
        stream = b""
        while len(stream) < curve.order_bytes:
            v = hmac.digest(key, v, hash_name)
            stream += v
        if 0 < (k := leftmost_bits(curve, stream)) < curve.n:
            yield k
        key, v = update(b"\0")


def sign_with_nonce(curve: Curve, d: int, e: int, k: int) -> Signature:
    r = curve.public_key(k)[0] % curve.n
    s = (e + r * d) * pow(k, -1, curve.n) % curve.n
    if r == 0 or s == 0:
        raise RefusedError("this nonce gives a zero")
    return Signature(r, s)


def sign(curve: Curve, d: int, message: bytes, hash_name: str = "sha256") -> Signature:
    e = hash_to_integer(curve, message, hash_name)
    candidates = nonces(curve, d, e, hash_name)
    while True:
        with suppress(RefusedError):
            return sign_with_nonce(curve, d, e, next(candidates))


def verify_integer(curve: Curve, q: Point, e: int, signature: Signature) -> bool:
    n, (r, s) = curve.n, signature
    if not (0 < r < n and 0 < s < n):
        return False
    w = pow(s, -1, n)
    point = curve.add(curve.mul(e * w % n, curve.g), curve.mul(r * w % n, q))
    return point is not None and point[0] % n == r


def verify(
    curve: Curve, q: Point, message: bytes, signature: Signature, hash_name: str = "sha256"
) -> bool:
    return verify_integer(curve, q, hash_to_integer(curve, message, hash_name), signature)
