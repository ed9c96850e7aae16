"""Many operations at once, each with the result that it would get alone.

Items may differ in key and curve. The options are those of the single operation.
"""

from collections.abc import Iterable

from . import _native
from ._base import Buffer, wrap
from ._curves import CurveLike, find_curve
from ._keys import PrivateKey, PublicKey
from ._signatures import flags


def verify_many(
    items: Iterable[tuple[PublicKey, Buffer, Buffer]],
    *,
    hash: str = "SHA256",
    prehashed: bool = False,
    raw: bool = False,
    low_s: bool = False,
) -> list[bool]:
    """Whether each (key, signature, data) verifies."""
    return _native.ecdsa_verify_many(tuple(items), hash, flags(raw, low_s), bool(prehashed))


def sign_many(
    items: Iterable[tuple[PrivateKey, Buffer]],
    *,
    hash: str = "SHA256",
    prehashed: bool = False,
    raw: bool = False,
    low_s: bool = False,
    deterministic: bool = False,
) -> list[bytes]:
    """The signature of each (key, data). An error has the `index` of the first item at fault."""
    options = flags(raw, low_s, deterministic)
    return _native.ecdsa_sign_many(tuple(items), hash, options, bool(prehashed))


def exchange_many(
    items: Iterable[tuple[PrivateKey, PublicKey]], *, cofactor: bool = False
) -> list[bytes]:
    """The secret of each (key, peer). An error has the `index` of the first item at fault."""
    return _native.ecdh_many(tuple(items), bool(cofactor))


def generate_many(curve: CurveLike, count: int) -> list[PrivateKey]:
    """So many new keys."""
    return [wrap(PrivateKey, key) for key in _native.seckey_generate_many(find_curve(curve), count)]
