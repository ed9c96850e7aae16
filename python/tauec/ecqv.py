"""ECQV implicit certificates (SEC 4), in an encoding of your choice. docs/ecqv.md is the guide.

A request is the public half of a new key, the requester's secret. A holder signs with
`PrivateKey.sign`. What a certificate says, such as its subject and dates, is yours to check.
"""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from . import _native
from ._base import Buffer, Immutable, choose, wrap
from ._curves import CurveLike, find_curve
from ._errors import InvalidCertificate
from ._keys import Authority, PrivateKey, PublicKey
from ._signatures import as_invalid_signature, flags

__all__ = [
    "Certificate",
    "Truncation",
    "accept",
    "extract",
    "issue",
    "issue_many",
    "verify",
    "verify_many",
]

Truncation: TypeAlias = Literal["sec4", "ecdsa"]
"""Whether the hash is cut to one bit fewer than the order has, or to as many."""


def _is_sec4(truncation: Truncation) -> bool:
    return choose("truncation", truncation, "ecdsa", "sec4")


class Certificate(Immutable):
    """A certificate's hash and its point.

    `point` must have been read from `data`: anyone can sign under one that the hash does not cover.
    """

    __slots__ = ()

    def __init__(
        self,
        curve: CurveLike,
        data: Buffer,
        point: Buffer,
        *,
        hash: str = "SHA256",
        truncation: Truncation = "sec4",
    ) -> None:
        self._handle = _native.ecqv_cert_new(
            find_curve(curve), data, point, hash, _is_sec4(truncation)
        )


def issue(
    key: PrivateKey,
    request: PublicKey,
    prefix: Buffer,
    suffix: Buffer = b"",
    *,
    hash: str = "SHA256",
    truncation: Truncation = "sec4",
) -> tuple[bytes, bytes]:
    """The certificate, which is prefix || compressed point || suffix, and the value r.

    Both go to the requester, and neither is secret. `key` must do nothing but issue.
    """
    return _native.ecqv_issue(key, request, prefix, suffix, hash, _is_sec4(truncation))


def issue_many(
    key: PrivateKey,
    items: Iterable[tuple[PublicKey, Buffer, Buffer]],
    *,
    hash: str = "SHA256",
    truncation: Truncation = "sec4",
) -> list[tuple[bytes, bytes]]:
    """The result of `issue` for each (request, prefix, suffix)."""
    return _native.ecqv_issue_many(key, tuple(items), hash, _is_sec4(truncation))


def accept(
    authority: Authority, secret: PrivateKey, certificate: Certificate, r: Buffer
) -> PrivateKey:
    """The requester's key, checked against the certificate."""
    return wrap(PrivateKey, _native.ecqv_accept(authority, secret, certificate, r))


def extract(authority: Authority, certificate: Certificate) -> PublicKey:
    """The holder's key. That authenticates nothing, so check signatures with `verify`."""
    return wrap(PublicKey, _native.ecqv_extract(authority, certificate))


def verify(
    authority: Authority,
    certificate: Certificate,
    signature: Buffer,
    data: Buffer,
    *,
    hash: str = "SHA256",
    prehashed: bool = False,
    raw: bool = False,
    low_s: bool = False,
) -> None:
    """Raises InvalidSignature unless the authority issued the certificate and its holder signed the
    data. The options are those of `PublicKey.verify`."""
    options = flags(raw, low_s)
    try:
        _native.ecqv_verify(authority, certificate, signature, data, hash, options, bool(prehashed))
    except InvalidCertificate as cause:
        raise as_invalid_signature(cause) from None


def verify_many(
    items: Iterable[tuple[Authority, Certificate, Buffer, Buffer]],
    *,
    hash: str = "SHA256",
    raw: bool = False,
    low_s: bool = False,
) -> list[bool]:
    """Whether each tuple of `verify`'s arguments verifies."""
    return _native.ecqv_verify_many(tuple(items), hash, flags(raw, low_s))
