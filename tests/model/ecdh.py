"""The Diffie-Hellman primitives (SEC 1, section 3.3) and the X9.63 KDF (section 3.6.1)."""

import hashlib

from .curve import Curve, Point, finite


def shared_secret(curve: Curve, d: int, peer: Point, *, cofactor: bool = False) -> bytes:
    x, _ = finite(curve.mul(d * curve.h if cofactor else d, curve.validate(peer)))
    return curve.encode_element(x)


def kdf2(secret: bytes, length: int, info: bytes = b"", hash_name: str = "sha256") -> bytes:
    stream, counter = b"", 1
    while len(stream) < length:
        stream += hashlib.new(hash_name, secret + counter.to_bytes(4, "big") + info).digest()
        counter += 1
    return stream[:length]
