"""The certificates and messages of IEEE 1609.2, in COER. docs/ieee1609.md is the guide.

Times are the standard's Time64: microseconds of TAI since 2004 began. `time64` makes one.
"""

import time
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone
from typing import Any, Literal, NoReturn, TypeVar

from . import _native
from ._base import Buffer, Immutable, Opaque, choose, raw_certificate, unpicklable, wrap
from ._errors import Error
from ._keys import PrivateKey, PublicKey
from ._records import (
    Country,
    Fields,
    Group,
    Header,
    LinkageId,
    Location,
    Message,
    Permission,
    Position,
    Range,
    Region,
    Verified,
)

__all__ = [
    "Certificate",
    "Country",
    "Fields",
    "Group",
    "Header",
    "LinkageId",
    "Location",
    "Message",
    "Permission",
    "Position",
    "Range",
    "Receiver",
    "Region",
    "Verified",
    "decrypt",
    "encrypt",
    "expand",
    "issue_explicit",
    "issue_implicit",
    "read_message",
    "sign",
    "time64",
    "to_datetime",
    "verify_self",
]

_Key = TypeVar("_Key", PrivateKey, PublicKey)

_UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_MICROSECOND = timedelta(microseconds=1)


def time64(moment: datetime | None = None) -> int:
    """The time of a moment that has a time zone, or by default the present. Before 2004 it is 0."""
    if moment is None:
        return _native.ieee1609_time_from_unix(time.time_ns() // 1000)
    if not isinstance(moment, datetime) or moment.utcoffset() is None:
        raise TypeError("expected a datetime that has a time zone")
    return _native.ieee1609_time_from_unix(max(0, (moment - _UNIX_EPOCH) // _MICROSECOND))


def to_datetime(time: int) -> datetime:
    """Undoes `time64`, in UTC. Raises OverflowError past the year 9999."""
    return _UNIX_EPOCH + _native.ieee1609_time_to_unix(time) * _MICROSECOND


class Certificate(Immutable):
    """A well-formed certificate. Only a receiver says whether it is authentic."""

    __slots__ = ("_id",)

    def __init__(self, data: Buffer | str) -> None:
        """Reads COER, raw or in hex as the command writes it."""
        self._handle, self._id = _native.ieee1609_read_cert(raw_certificate(data))

    def to_bytes(self) -> bytes:
        return _native.ieee1609_cert_bytes(self)

    @property
    def id(self) -> bytes:
        """The HashedId8, which is the same for every form of the certificate."""
        return self._id

    @property
    def issuer_id(self) -> bytes | None:
        """None if it is self-signed."""
        return (
            None if _native.ieee1609_cert_self_signed(self) else _native.ieee1609_cert_issuer(self)
        )

    @property
    def implicit(self) -> bool:
        return _native.ieee1609_cert_implicit(self)

    @property
    def fields(self) -> Fields:
        return _native.ieee1609_cert_fields(self)

    @property
    def valid_until(self) -> int:
        """The first time at which it is no longer valid."""
        return _native.ieee1609_cert_valid_until(self)

    def encryption_key(self) -> PublicKey | None:
        key = _native.ieee1609_cert_encryption_key(self)
        return None if key is None else wrap(PublicKey, key)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Certificate):
            return NotImplemented
        return self.to_bytes() == other.to_bytes()

    def __hash__(self) -> int:
        return hash(self._id)

    def __repr__(self) -> str:
        return f"<tauec.ieee1609.Certificate {self._id.hex()}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Certificate, (self.to_bytes(),)


class Receiver(Opaque):
    """Verifies messages under the certificates that it trusts. Threads take turns at it.

    `untrusted` are other certificates of the chains. It also learns up to `capacity` from the
    messages that it accepts.
    """

    __slots__ = ()

    def __init__(
        self,
        trusted: Iterable[Certificate] = (),
        untrusted: Iterable[Certificate] = (),
        *,
        capacity: int = 4096,
    ) -> None:
        self._handle = _native.receiver_new(capacity)
        for certificate in trusted:
            self.trust(certificate)
        for certificate in untrusted:
            self.add(certificate)

    def trust(self, certificate: Certificate, key: PublicKey | None = None) -> None:
        """Makes a certificate an end of chains. An implicit one needs its holder's key."""
        _native.receiver_trust(self, certificate, key)

    def add(self, certificate: Certificate) -> None:
        """Keeps an authority's or a signer's certificate, without trusting it."""
        _native.receiver_add(self, certificate)

    def revoke(self, id: Buffer) -> None:
        """Revokes the certificate with this HashedId8 or HashedId10, and all that it issued."""
        _native.receiver_revoke(self, id)

    def revoke_linkage(
        self,
        first: tuple[Buffer, Buffer],
        second: tuple[Buffer, Buffer],
        *,
        first_period: int,
        last_period: int,
        last_index: int,
    ) -> None:
        """Revokes a device's pseudonyms, given each linkage authority's (id, seed)."""
        _native.receiver_revoke_linkage(
            self, first_period, last_period, last_index, *first, *second
        )

    def verify(self, message: Buffer, *, at: int | None = None) -> Verified:
        """Judges a signed message at a time, by default now, and raises if it is refused."""
        result: Verified | Error = _native.receiver_verify(
            self, (message,), time64() if at is None else at
        )[0]
        if isinstance(result, Error):
            raise result
        return result

    def verify_many(
        self, messages: Iterable[Buffer], *, at: int | None = None
    ) -> list[Verified | Error]:
        """For each message, what `verify` would return or raise. A burst costs much less."""
        return _native.receiver_verify(self, tuple(messages), time64() if at is None else at)

    def extract(self, certificate: Certificate) -> PublicKey:
        """A certificate's key, after checking each signature of its chain and no other rule.

        An implicit certificate always gives some key, so that authenticates nothing.
        """
        return wrap(PublicKey, _native.receiver_extract(self, certificate))

    def accept(self, secret: PrivateKey, certificate: Certificate, r: Buffer) -> PrivateKey:
        """The requester's last step, which gives the certificate's private key."""
        return wrap(PrivateKey, _native.receiver_accept(self, secret, certificate, r))

    def __reduce__(self) -> NoReturn:
        unpicklable(self, "make another from the same certificates")


def read_message(data: Buffer) -> Message:
    """Checks a message's form, and nothing else."""
    return _native.ieee1609_read_message(data)


def verify_self(key: PublicKey, message: Buffer) -> Message:
    """Checks a message that was signed without a certificate, and returns it."""
    return _native.ieee1609_verify_self(key, message)


def sign(
    key: PrivateKey,
    certificate: Certificate | None,
    header: Header,
    payload: Buffer | None,
    *,
    signer: Literal["certificate", "digest"] = "certificate",
    nested: bool = False,
    external_hash: Buffer | None = None,
) -> bytes:
    """Writes a signed message. Without a certificate its signer is `self`.

    With `nested` the payload is a whole message. It may be None if `external_hash` gives the
    SHA-256 or SHA-384 of data that is sent elsewhere.
    """
    digest = choose("signer", signer, "certificate", "digest")
    if payload is None and external_hash is None:
        raise TypeError("a message needs a payload or an external hash")
    return _native.ieee1609_sign(
        key, certificate, digest, header, payload, bool(nested), external_hash
    )


def issue_explicit(
    key: PrivateKey,
    issuer: Certificate | None,
    subject: PublicKey,
    fields: Fields,
    *,
    encryption_key: PublicKey | None = None,
) -> Certificate:
    """A certificate for `subject`, which is self-signed if there is no issuer."""
    return Certificate(
        _native.ieee1609_issue_explicit(key, issuer, subject, fields, encryption_key)
    )


def issue_implicit(
    key: PrivateKey,
    issuer: Certificate,
    request: PublicKey,
    fields: Fields,
    *,
    encryption_key: PublicKey | None = None,
) -> tuple[Certificate, bytes]:
    """A certificate for the public half of a requester's secret, and r for `Receiver.accept`."""
    data, r = _native.ieee1609_issue_implicit(key, issuer, request, fields, encryption_key)
    return Certificate(data), r


def expand(
    seed: _Key, expansion_key: Buffer, period: int, index: int, *, for_encryption: bool = False
) -> _Key:
    """A butterfly key: private from the device's seed, or public from that seed's public half."""
    arguments = expansion_key, period, index, bool(for_encryption)
    if isinstance(seed, PrivateKey):
        return wrap(PrivateKey, _native.ieee1609_expand_seckey(seed, *arguments))
    return wrap(PublicKey, _native.ieee1609_expand_pubkey(seed, *arguments))


def encrypt(
    recipients: Iterable[Certificate | PublicKey], payload: Buffer, *, nested: bool = False
) -> bytes:
    """Encrypts to bare keys, and to the encryption keys of certificates, which it does not verify.

    That says nothing of the sender, so sign first and pass `nested`.
    """
    everyone = list(recipients)
    keys = [recipient for recipient in everyone if isinstance(recipient, PublicKey)]
    certificates = [recipient for recipient in everyone if not isinstance(recipient, PublicKey)]
    return _native.ieee1609_encrypt(certificates, keys, payload, bool(nested))


def decrypt(key: PrivateKey, certificate: Certificate | None, message: Buffer) -> bytes:
    """The message inside, for a receiver or `read_message`.

    The certificate is the one with this encryption key, or None for a message to the bare key.
    """
    return _native.ieee1609_decrypt(key, certificate, message)
