"""ECQV (SEC 4, section 3), with the hash of IEEE 1609.2, and ECMQV (SEC 1, section 3.4)."""

import hashlib
from dataclasses import dataclass
from enum import IntEnum

from .curve import Curve, Finite, finite


class Truncation(IntEnum):
    SEC4 = 1
    ECDSA = 2


@dataclass(frozen=True)
class Certificate:
    curve: Curve
    point: Finite
    digest: bytes
    truncation: Truncation

    @property
    def e(self) -> int:
        bits = self.curve.n.bit_length() - (self.truncation == Truncation.SEC4)
        return int.from_bytes(self.digest, "big") >> max(0, 8 * len(self.digest) - bits)

    def reconstruction_value(self, authority_d: int, k: int) -> int:
        """r, where the point is the request plus kG."""
        return (self.e * k + authority_d) % self.curve.n

    def private_key(self, secret: int, r: int) -> int:
        return (self.e * secret + r) % self.curve.n

    def public_key(self, authority: Finite) -> Finite:
        return finite(self.curve.add(self.curve.mul(self.e, self.point), authority))


def issued_point(curve: Curve, request: Finite, k: int) -> Finite:
    return finite(curve.add(request, curve.public_key(k)))


def trailing_point(curve: Curve, encoded: bytes) -> bytes:
    return encoded[-1 - curve.field_bytes :]


def read(
    curve: Curve, encoded: bytes, truncation: Truncation, hash_name: str = "sha256"
) -> Certificate:
    """A certificate that ends with its compressed point."""
    point = finite(curve.decode(trailing_point(curve, encoded)))
    return Certificate(curve, point, hashlib.new(hash_name, encoded).digest(), truncation)


def ieee1609_hash_input(data: bytes, signer_cert: bytes) -> bytes:
    return hashlib.sha256(data).digest() + hashlib.sha256(signer_cert).digest()


def read_ieee1609(curve: Curve, tbs: bytes, issuer_cert: bytes) -> Certificate:
    point = curve.decompress(int.from_bytes(tbs[-32:], "big"), tbs[-33] & 1)
    digest = hashlib.sha256(ieee1609_hash_input(tbs, issuer_cert)).digest()
    return Certificate(curve, point, digest, Truncation.ECDSA)


def mqv(curve: Curve, d: int, ephemeral_d: int, peer: Finite, peer_ephemeral: Finite) -> bytes:
    def associate(point: Finite) -> int:
        top = 1 << (curve.n.bit_length() + 1) // 2
        return point[0] % top + top

    s = (ephemeral_d + associate(curve.public_key(ephemeral_d)) * d) % curve.n
    base = curve.add(peer_ephemeral, curve.mul(associate(peer_ephemeral), peer))
    return curve.encode_element(finite(curve.mul(curve.h * s, base))[0])
