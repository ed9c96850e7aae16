"""ICNR implicit certificates, as tauec defines them and as they were first published.

The caller chooses every secret, so that each result can be reproduced.
"""

from dataclasses import dataclass

from . import der, ecdsa
from .curve import Curve, Finite, PrimeCurve, RefusedError, finite
from .ecdh import kdf2
from .ecdsa import Signature


@dataclass(frozen=True)
class Request:
    point: Finite
    proof: Signature


def proof_message(curve: Curve, point: Finite) -> bytes:
    return b"tauec-icnr-v1 req" + curve.compress(point)


def blind(curve: Curve, k: int) -> Request:
    point = curve.public_key(k)
    return Request(point, ecdsa.sign(curve, k, proof_message(curve, point)))


@dataclass(frozen=True)
class Icnr:
    """The scheme under the authority whose public key is w."""

    curve: Curve
    w: Finite

    def context(self, identity: bytes) -> bytes:
        if not 0 < len(identity) < 1 << 16:
            raise RefusedError("an identity has 1 to 65535 bytes")
        w = self.curve.compress(self.w)
        return bytes([len(w)]) + w + len(identity).to_bytes(2, "big") + identity

    def identity_hash(self, identity: bytes) -> int:
        length = self.curve.field_bytes + (16 if isinstance(self.curve, PrimeCurve) else 0)
        stream = kdf2(b"tauec-icnr-v1 id" + self.context(identity), length)
        return int.from_bytes(stream, "big") % self.curve.field.size

    def pack(self, y_bit: int, r: int) -> bytes:
        bits = self.curve.field.bits
        return (y_bit << bits | r).to_bytes(bits // 8 + 1, "big")

    def unpack(self, compact: bytes) -> tuple[int, int]:
        field = self.curve.field
        y_bit, r = divmod(int.from_bytes(compact, "big"), 1 << field.bits)
        if len(compact) != field.bits // 8 + 1 or y_bit > 1 or r >= field.size:
            raise RefusedError("the certificate is malformed")
        if r % self.curve.n == 0:
            raise RefusedError("the certificate does not depend on the authority")
        return y_bit, r

    def certificate_of(self, identity: bytes, point: Finite) -> bytes:
        """The compact certificate whose D is this point. Anyone can compute it."""
        r = self.curve.field.add(point[0], self.identity_hash(identity))
        return self.pack(self.curve.y_bit(point), r)

    def check_proof(self, request: Request) -> None:
        message = proof_message(self.curve, request.point)
        if not ecdsa.verify(self.curve, request.point, message, request.proof):
            raise RefusedError("the request does not prove its secret")

    def ttp(self, t: int, request: Request, identity: bytes, j: int) -> tuple[bytes, int]:
        """The compact certificate and s. It refuses a j that has to be drawn again."""
        curve = self.curve
        curve.validate(request.point)
        self.check_proof(request)
        compact = self.certificate_of(
            identity, finite(curve.add(request.point, curve.public_key(j)))
        )
        _, r = self.unpack(compact)
        return compact, (j - r * t) % curve.n

    def finalkey(self, k: int, identity: bytes, compact: bytes, s: int) -> int:
        d = (k + s) % self.curve.n
        if self.curve.public_key(d) != self.extract(identity, compact):
            raise RefusedError("the response does not fit this secret")
        return d

    def extract(self, identity: bytes, compact: bytes) -> Finite:
        curve = self.curve
        y_bit, r = self.unpack(compact)
        x = curve.field.sub(r, self.identity_hash(identity))
        point = curve.validate(curve.decompress(x, y_bit))
        return finite(curve.add(point, curve.mul(-(r % curve.n), self.w)))

    def signed(self, identity: bytes, compact: bytes, message: bytes) -> bytes:
        return b"tauec-icnr-v1 sig" + self.context(identity) + compact + message

    def sign(self, d: int, identity: bytes, compact: bytes, message: bytes) -> Signature:
        return ecdsa.sign(self.curve, d, self.signed(identity, compact, message))

    def verify(self, identity: bytes, compact: bytes, message: bytes, signature: Signature) -> bool:
        try:
            q = self.extract(identity, compact)
        except RefusedError:
            return False
        return ecdsa.verify(self.curve, q, self.signed(identity, compact, message), signature)


class UnrepairedIcnr(Icnr):
    """The published scheme, which signs the bare message and issues without a proof.

    It keeps tauec's hash and encodings, so that a forgery on it can be shown to tauec unchanged.
    """

    def check_proof(self, request: Request) -> None:
        pass

    def signed(self, identity: bytes, compact: bytes, message: bytes) -> bytes:
        return message


def _file(oid: bytes, *strings: bytes) -> bytes:
    return der.sequence(der.integer(1), oid, *map(der.octets, strings))


def request_der(curve: Curve, oid: bytes, request: Request) -> bytes:
    """The body of a request file. oid is the curve's, in DER."""
    return _file(oid, curve.compress(request.point), request.proof.der())


def certificate_der(scheme: Icnr, oid: bytes, identity: bytes, compact: bytes) -> bytes:
    return _file(oid, scheme.curve.compress(scheme.w), identity, compact)


def response_der(curve: Curve, certificate: bytes, s: int) -> bytes:
    return der.sequence(certificate, der.octets(curve.encode_scalar(s)))
