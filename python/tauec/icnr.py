"""ICNR implicit certificates, which docs/icnr.md defines.

Requests, responses and certificate files are those of the command. They are written in DER, or with
`pem` in PEM, and read in either. Signing takes the options of `PrivateKey.sign`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from . import _native
from ._base import Buffer, wrap
from ._errors import Error, InvalidCertificate
from ._keys import Authority, PrivateKey, PublicKey
from ._signatures import as_invalid_signature, flags

__all__ = [
    "Certificate",
    "accept",
    "extract",
    "issue",
    "issue_many",
    "read_certificate",
    "request",
    "sign",
    "sign_many",
    "verify",
    "verify_many",
]


class Certificate(NamedTuple):
    """All that a verifier needs besides the authority's key."""

    compact: bytes
    identity: bytes


def request(secret: PrivateKey, *, pem: bool = False) -> bytes:
    """The requester's first step. `secret` is a new key, kept for `accept` and for nothing else."""
    return _native.icnr_request(secret, bool(pem))


def issue(key: PrivateKey, request: Buffer, identity: Buffer, *, pem: bool = False) -> bytes:
    """The authority's response. Whether the requester deserves the identity is yours to decide.

    `key` must do nothing but issue: one signature or ECDH result can give its power away.
    """
    return _native.icnr_issue(key, request, identity, bool(pem))


def issue_many(
    key: PrivateKey, items: Iterable[tuple[Buffer, Buffer]], *, pem: bool = False
) -> list[bytes | Error]:
    """For each (request, identity), the response or else the reason for refusing it."""
    return _native.icnr_issue_many(key, tuple(items), bool(pem))


def accept(
    authority: Authority, secret: PrivateKey, response: Buffer, *, pem: bool = False
) -> tuple[PrivateKey, bytes]:
    """The requester's last step, which gives its key and its certificate's file."""
    key, certificate = _native.icnr_accept(authority, secret, response, bool(pem))
    return wrap(PrivateKey, key), certificate


def read_certificate(authority: Authority, data: Buffer) -> Certificate:
    """Reads a certificate's file, which must name this authority. That authenticates nothing."""
    return Certificate(*_native.icnr_read_cert(authority, data))


def extract(authority: Authority, certificate: Certificate) -> PublicKey:
    """The holder's key. That authenticates nothing, and plain ECDSA under it can be forged."""
    return wrap(PublicKey, _native.icnr_extract(authority, certificate))


def sign(
    authority: Authority,
    key: PrivateKey,
    certificate: Certificate,
    data: Buffer,
    *,
    hash: str = "SHA256",
    raw: bool = False,
    low_s: bool = False,
    deterministic: bool = False,
) -> bytes:
    """Signs the authority's key, the certificate and the data together."""
    options = flags(raw, low_s, deterministic)
    return _native.icnr_sign(authority, key, certificate, data, hash, options)


def sign_many(
    items: Iterable[tuple[Authority, PrivateKey, Certificate, Buffer]],
    *,
    hash: str = "SHA256",
    raw: bool = False,
    low_s: bool = False,
    deterministic: bool = False,
) -> list[bytes]:
    """The signature for each tuple of `sign`'s arguments."""
    return _native.icnr_sign_many(tuple(items), hash, flags(raw, low_s, deterministic))


def verify(
    authority: Authority,
    certificate: Certificate,
    signature: Buffer,
    data: Buffer,
    *,
    hash: str = "SHA256",
    raw: bool = False,
    low_s: bool = False,
) -> None:
    """Raises InvalidSignature unless one whom the authority gave this identity signed the data."""
    try:
        _native.icnr_verify(authority, certificate, signature, data, hash, flags(raw, low_s))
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
    return _native.icnr_verify_many(tuple(items), hash, flags(raw, low_s))
