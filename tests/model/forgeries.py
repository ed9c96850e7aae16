"""Forgeries on ICNR as first published, and on ECQV. None uses the authority's secret."""

from .curve import Curve, Finite, finite
from .ecdsa import Signature, hash_to_integer
from .icnr import Icnr


def forge_signature(scheme: Icnr, victim: bytes, hashed: bytes, c: int) -> tuple[bytes, Signature]:
    """A certificate for the victim, and its key's ECDSA signature on `hashed`, for any c.

    With v = x(cW) and D = -(e/v)G, the terms in G cancel in the verification, which leaves cW.
    """
    curve, n = scheme.curve, scheme.curve.n
    v = finite(curve.mul(c, scheme.w))[0] % n
    point = curve.public_key(-hash_to_integer(curve, hashed) * pow(v, -1, n) % n)
    compact = scheme.certificate_of(victim, point)
    _, r = scheme.unpack(compact)
    return compact, Signature(v, -v * r * pow(c, -1, n) % n)


def shifted_request(scheme: Icnr, own: bytes, victim: bytes, k: int) -> Finite:
    """R = kG + (H' - H)W, on a prime curve. The response to it holds a key for the victim."""
    curve = scheme.curve
    shift = scheme.identity_hash(victim) - scheme.identity_hash(own)
    return finite(curve.add(curve.public_key(k), curve.mul(shift, scheme.w)))


def relabel(scheme: Icnr, own: bytes, victim: bytes, compact: bytes) -> bytes:
    """The victim's certificate with the same D. It fits the key unless just one r wraps past p."""
    field = scheme.curve.field
    y_bit, r = scheme.unpack(compact)
    x = field.sub(r, scheme.identity_hash(own))
    return scheme.pack(y_bit, field.add(x, scheme.identity_hash(victim)))


def forge_self_signed(curve: Curve, w: Finite, c: int, ratio: int) -> tuple[Finite, Signature]:
    """Kravitz's ECQV point, and its key's signature on a digest that is `ratio` times e.

    With r = x(cW) and P = -(ratio/r)G, the terms in G cancel in the verification, whatever e is.
    """
    n = curve.n
    r = finite(curve.mul(c, w))[0] % n
    return curve.public_key(-ratio * pow(r, -1, n) % n), Signature(r, r * pow(c, -1, n) % n)
