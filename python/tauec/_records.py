"""The structures of IEEE 1609.2, which `tauec.ieee1609` exports.

The native module fills them by position. Times are microseconds of TAI since 2004 began.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Permission(NamedTuple):
    """An application for which the holder may sign, and its service-specific permissions."""

    psid: int
    ssp: bytes | None = None
    kind: Literal["bitmap", "opaque", "unknown"] = "bitmap"


class Range(NamedTuple):
    """The SSPs that the holder may grant for an application: bitmaps that equal `value` wherever
    `mask` is set, or those in `opaque`, or with neither any."""

    psid: int
    value: bytes | None = None
    mask: bytes | None = None
    opaque: Sequence[bytes] | None = None
    unknown: bool = False


class Group(NamedTuple):
    """What the holder may issue. Without `ranges`, that is every PSID that no other group lists."""

    ranges: Sequence[Range] | None = None
    min_chain_length: int = 1
    """Of the certificates below the holder's."""
    chain_length_range: int = 0
    """By how much a chain may be longer, or -1 for no limit."""
    app: bool = True
    enrol: bool = False
    unknown: bool = False


class Location(NamedTuple):
    """In tenths of a microdegree."""

    latitude: int
    longitude: int


class Position(NamedTuple):
    """A location, with an elevation in decimetres above -409.5 m."""

    latitude: int
    longitude: int
    elevation: int


class Country(NamedTuple):
    """A country by its UN M.49 code: the whole of it, or the parts that one of the lists names."""

    code: int
    regions: bytes | None = None
    subregions: Sequence[tuple[int, Sequence[int]]] | None = None
    unknown: bool = False


class Region(NamedTuple):
    """Where a certificate is valid."""

    kind: Literal["circle", "rectangles", "polygon", "countries", "unknown"]
    centre: Location | None = None
    radius: int = 0
    """In metres."""
    corners: Sequence[Location] = ()
    """A rectangle has two: north-west, then south-east."""
    countries: Sequence[Country] = ()


class LinkageId(NamedTuple):
    """A pseudonym's period i and its linkage value, of 9 bytes."""

    period: int
    value: bytes
    group: bytes = b""
    """If any, j in 4 bytes and then the group's value in 9."""


class Fields(NamedTuple):
    """What a certificate says, apart from its keys."""

    start: int
    """It is rounded down to a second."""
    duration: int
    unit: Literal[
        "microseconds", "milliseconds", "seconds", "minutes", "hours", "sixty_hours", "years"
    ] = "hours"
    id: str | bytes | LinkageId | None = None
    app_permissions: Sequence[Permission] = ()
    issue_permissions: Sequence[Group] = ()
    request_permissions: Sequence[Group] = ()
    region: Region | None = None
    assurance: int | None = None
    craca_id: bytes = bytes(3)
    crl_series: int = 0
    can_request_rollover: bool = False
    extensions: bytes = b""
    """In COER, from their bitmap on."""


class Header(NamedTuple):
    """What a signed message says of itself."""

    psid: int
    generation_time: int | None = None
    expiry_time: int | None = None
    position: Position | None = None


class Message(NamedTuple):
    """A message that has been read. That does not make it authentic."""

    content: Literal["unsecured", "signed", "encrypted", "certificate_request", "unknown"]
    payload: bytes
    nested: bool
    """The payload is a whole message, and not the application's bytes."""
    external_hash: bytes | None
    header: Header | None
    signer: Literal["digest", "certificate", "self", "unknown"] | None
    signer_id: bytes | None
    """If the signer is a digest."""
    certificates: tuple[bytes, ...]
    recipient_ids: tuple[bytes, ...]


class Verified(NamedTuple):
    """A message that a receiver has accepted. Relevance and replay are yours to judge."""

    payload: bytes
    nested: bool
    external_hash: bytes | None
    header: Header
    permission: Permission
    """The signer's, for the header's PSID."""
    region: Region | None
    """The signer's, or else its nearest issuer's."""
    signer_id: bytes
    signer_certificate: bytes
