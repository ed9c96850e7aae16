"""Zigbee Smart Energy's certificates, hash and key establishment. docs/ecqv.md has the layouts.

Suite 1 is on sect163k1, and suite 2 on sect283k1. `ecqv` accepts, extracts and verifies.
"""

from collections.abc import Iterable
from typing import Any, Literal

from . import _native, ecqv
from ._base import Buffer, Immutable, choose, raw_certificate
from ._errors import error
from ._keys import Authority, PrivateKey, PublicKey

__all__ = [
    "KEY_AGREEMENT",
    "SIGNATURE",
    "Certificate",
    "KeyEstablishment",
    "aes_mmo",
    "draft",
    "issue",
    "issue_many",
]

# The bits of `key_usage`.
KEY_AGREEMENT = _native.ZIGBEE_USAGE_KEY_AGREEMENT
SIGNATURE = _native.ZIGBEE_USAGE_SIGNATURE


def aes_mmo(data: Buffer) -> bytes:
    """Zigbee's hash. Sign and verify its result with `prehashed`."""
    return _native.zigbee_hash(data)


class Certificate(ecqv.Certificate):
    """A certificate of either suite. A field that its suite lacks is None."""

    __slots__ = ("_data",)

    def __init__(self, data: Buffer | str) -> None:
        """Reads the certificate raw, or in hex as the command writes it."""
        self._data = raw_certificate(data)
        self._handle = _native.zigbee_cert_new(self._data)

    def to_bytes(self) -> bytes:
        return self._data

    def _bytes(self, field: str) -> bytes | None:
        present = _native.zigbee_field_bytes(self._data, field)
        return _native.zigbee_get(self._data, field) if present else None

    def _number(self, field: str) -> int | None:
        value = self._bytes(field)
        return None if value is None else int.from_bytes(value, "big")

    @property
    def suite(self) -> Literal[1, 2]:
        return 1 if self.serial is None else 2

    @property
    def subject(self) -> bytes:
        """The device's address."""
        return _native.zigbee_get(self._data, "subject")

    @property
    def issuer(self) -> bytes:
        return _native.zigbee_get(self._data, "issuer")

    @property
    def attributes(self) -> bytes | None:
        return self._bytes("attributes")

    @property
    def serial(self) -> bytes | None:
        return self._bytes("serial")

    @property
    def valid_from(self) -> int | None:
        """In seconds since 1970."""
        return self._number("valid_from")

    @property
    def valid_for(self) -> int | None:
        """In seconds, or 0xFFFFFFFF for ever."""
        return self._number("valid_for")

    @property
    def key_usage(self) -> int | None:
        return self._number("key_usage")

    def __eq__(self, other: object) -> bool:
        return self._data == other._data if isinstance(other, Certificate) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._data)

    def __repr__(self) -> str:
        return f"<tauec.zigbee.Certificate of {self.subject.hex()} by {self.issuer.hex()}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Certificate, (self._data,)


def draft(
    suite: Literal[1, 2],
    *,
    subject: Buffer,
    issuer: Buffer,
    attributes: Buffer | None = None,
    serial: Buffer | None = None,
    valid_from: int | None = None,
    valid_for: int | None = None,
    key_usage: int | None = None,
) -> bytes:
    """A certificate without its point, for `issue`.

    A field that is left out is zero, except that in suite 2 it is valid for ever and for both uses.
    """
    data = _native.zigbee_blank(choose("suite", suite, 1, 2))
    fields = {
        "subject": subject,
        "issuer": issuer,
        "attributes": attributes,
        "serial": serial,
        "valid_from": valid_from,
        "valid_for": valid_for,
        "key_usage": key_usage,
    }
    for name, value in fields.items():
        if value is None:
            continue
        size = _native.zigbee_field_bytes(data, name)
        if size == 0:
            raise error("ARGUMENT", f"suite {suite} has no {name}")
        if isinstance(value, int) and 0 <= value < 256**size:
            value = value.to_bytes(size, "big")
        if isinstance(value, int) or memoryview(value).nbytes != size:
            raise error("ARGUMENT", f"{name} is a field of {size} bytes")
        data = _native.zigbee_with_field(data, name, value)
    return data


def issue(key: PrivateKey, request: PublicKey, draft: Buffer) -> tuple[bytes, bytes]:
    """The certificate and the value r, as from `ecqv.issue`."""
    return _native.zigbee_issue(key, request, draft)


def issue_many(
    key: PrivateKey, items: Iterable[tuple[PublicKey, Buffer]]
) -> list[tuple[bytes, bytes]]:
    """The result of `issue` for each (request, draft)."""
    return _native.zigbee_issue_many(key, tuple(items))


def _bytes_of(certificate: Certificate | Buffer) -> Buffer:
    return certificate.to_bytes() if isinstance(certificate, Certificate) else certificate


class KeyEstablishment(Immutable):
    """One side of CBKE, once certificates and ephemeral public keys have been exchanged.

    The subject, issuer and dates of the peer's certificate are yours to check.
    """

    __slots__ = ()

    def __init__(
        self,
        authority: Authority,
        role: Literal["initiator", "responder"],
        *,
        key: PrivateKey,
        certificate: Certificate | Buffer,
        ephemeral: PrivateKey,
        peer_certificate: Certificate | Buffer,
        peer_ephemeral: PublicKey,
    ) -> None:
        initiator = choose("role", role, "responder", "initiator")
        own, peer = _bytes_of(certificate), _bytes_of(peer_certificate)
        self._handle = _native.cbke_new(
            authority, initiator, key, own, ephemeral, peer, peer_ephemeral
        )

    @property
    def tag(self) -> bytes:
        """The tag to send: MACU from the initiator, and MACV from the responder."""
        return _native.cbke_tag(self)

    def confirm(self, peer_tag: Buffer) -> bytes:
        """The link key. Raises InvalidTag unless the tag authenticates the peer."""
        return _native.cbke_confirm(self, peer_tag)
