"""The certificates and messages of IEEE 1609.2, written in COER from the standard's ASN.1.

Any part may be given as bytes, so that a test can break one rule and keep the rest.
"""

import hashlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from . import aes, ecdsa
from .curve import Curve, Finite
from .named import CURVES

P256, B256, B384, P384 = SUITES = [
    CURVES[name] for name in ("prime256v1", "brainpoolP256r1", "brainpoolP384r1", "secp384r1")
]
SECOND = 10**6
HOUR = 3600
START = 694310405  # 2026-01-01T00:00:00Z
NOW = (START + HOUR) * SECOND
NOW_TEXT = "2026-01-01T01:00:00Z"
PAYLOAD = b"ice on the bridge"

_keys = itertools.count(1)


def fixed(value: int, size: int) -> bytes:
    return value.to_bytes(size, "big", signed=value < 0)


def _shortest(value: int) -> bytes:
    return fixed(value, max(1, (value.bit_length() + 7) // 8))


def octets(data: bytes) -> bytes:
    length = _shortest(len(data))
    return (b"" if len(data) < 0x80 else bytes([0x80 + len(length)])) + length + data


def unsigned(value: int) -> bytes:
    return octets(_shortest(value))


def signed(value: int) -> bytes:
    return octets(fixed(value, max(value, ~value).bit_length() // 8 + 1))


def sequence_of(items: Sequence[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)


def choice(index: int, data: bytes = b"", root: int = 63) -> bytes:
    """An alternative. From index `root` on, they are extensions."""
    return bytes([0x80 + index]) + (data if index < root else octets(data))


def bits(*flags: object) -> bytes:
    text = "".join("1" if flag else "0" for flag in flags)
    size = (len(text) + 7) // 8
    return fixed(int(text.ljust(8 * size, "0"), 2), size)


def additions(*values: bytes | None) -> bytes:
    bitmap = bytes([-len(values) % 8]) + bits(*(value is not None for value in values))
    return octets(bitmap) + b"".join(octets(value) for value in values if value is not None)


def hash_of(curve: Curve, data: bytes) -> bytes:
    return hashlib.new(f"sha{8 * curve.field_bytes}", data).digest()


def point(curve: Curve, p: Finite, compressed: bool = True) -> bytes:
    encoded = curve.compress(p) if compressed else curve.encode(p)
    return choice(encoded[0], encoded[1:])


def on_curve(curve: Curve, data: bytes) -> bytes:
    return choice(SUITES.index(curve), data, root=2)


def signature(curve: Curve, r_and_s: ecdsa.Signature, r_form: int = 0) -> bytes:
    r, s = map(curve.encode_scalar, r_and_s)
    y = curve.encode_element(1) if r_form == 4 else b""
    return on_curve(curve, choice(r_form, r + y) + s)


def permission(psid: int, bitmap: str | None = None, opaque: str | None = None) -> bytes:
    ssp = b""
    if bitmap is not None:
        ssp = choice(1, octets(bytes.fromhex(bitmap)), root=1)
    elif opaque is not None:
        ssp = choice(0, octets(bytes.fromhex(opaque)))
    return bits(ssp) + unsigned(psid) + ssp


def ssp_range(psid: int, bitmap: str | None = None, opaque: Sequence[str] | None = None) -> bytes:
    """`bitmap` is VALUE/MASK."""
    ssps = b""
    if bitmap is not None:
        ssps = choice(2, b"".join(octets(bytes.fromhex(h)) for h in bitmap.split("/")), root=2)
    elif opaque is not None:
        ssps = choice(0, sequence_of([octets(bytes.fromhex(h)) for h in opaque]))
    return bits(ssps) + unsigned(psid) + ssps


def group(*ranges: bytes, length: int = 1, more: int = -1, ee_type: int | None = None) -> bytes:
    """With no ranges, it is for all PSIDs."""
    rest = [
        signed(length) if length != 1 else b"",
        signed(more) if more != 0 else b"",
        bytes([ee_type]) if ee_type is not None else b"",
    ]
    return bits(*rest) + (choice(0, sequence_of(ranges)) if ranges else choice(1)) + b"".join(rest)


def name(text: bytes) -> bytes:
    return choice(1, octets(text))


def linkage(period: int, value: bytes) -> bytes:
    return choice(0, bits(False) + fixed(period, 2) + value)


@dataclass(frozen=True)
class Fields:
    app: Sequence[bytes] = ()
    issue: Sequence[bytes] = ()
    request: Sequence[bytes] = ()
    id: bytes = choice(3)
    start: int = START
    hours: int = 24
    region: bytes = b""
    assurance: bytes = b""
    rollover: bool = False
    encryption_key: tuple[Curve, int] | None = None
    extensions: bytes = b""

    def encode(self, indicator: bytes, compressed: bool = True) -> bytes:
        lists = [
            sequence_of(each) if each else b"" for each in (self.app, self.issue, self.request)
        ]
        key = b""
        if self.encryption_key:
            curve, d = self.encryption_key
            key = b"\0" + on_curve(curve, point(curve, curve.public_key(d), compressed))
        return b"".join(
            [
                bits(self.extensions, self.region, self.assurance, *lists, self.rollover, key),
                self.id + bytes(5) + fixed(self.start, 4) + choice(4, fixed(self.hours, 2)),
                self.region + self.assurance,
                *lists,
                key + indicator + self.extensions,
            ]
        )


@dataclass(frozen=True)
class Holder:
    """A certificate in canonical form, another form of the same, and its private key."""

    curve: Curve
    d: int
    cert: bytes = b""
    loose: bytes = b""
    tbs: bytes = b""
    secret: int = 0  # of an implicit certificate's request
    r: int = 0

    @property
    def id(self) -> bytes:
        return hash_of(self.curve, self.cert)[-8:]

    def hash_input(self, tbs: bytes) -> bytes:
        return hash_of(self.curve, tbs) + hash_of(self.curve, self.cert)

    def sign(self, tbs: bytes) -> ecdsa.Signature:
        hash_name = f"sha{8 * self.curve.field_bytes}"
        return ecdsa.sign(self.curve, self.d, self.hash_input(tbs), hash_name)

    def as_issuer(self) -> bytes:
        large = self.curve.field_bytes == 48
        return choice(2 * large, self.id, root=2) if self.cert else choice(1, bytes([large]))


def new_key(curve: Curve) -> int:
    return int.from_bytes(hashlib.sha512(fixed(next(_keys), 8)).digest(), "big") % curve.n


def explicit(issuer: Holder | None, fields: Fields, curve: Curve = P256, d: int = 0) -> Holder:
    holder = Holder(curve, d or new_key(curve))
    issuer, q = issuer or holder, curve.public_key(holder.d)
    tbs, loose = (
        fields.encode(choice(0, on_curve(curve, point(curve, q, form))), form)
        for form in (True, False)
    )
    head, r_and_s = b"\x80\x03\x00" + issuer.as_issuer(), issuer.sign(tbs)
    return replace(
        holder,
        cert=head + tbs + signature(issuer.curve, r_and_s),
        loose=head + loose + signature(issuer.curve, r_and_s, r_form=4),
        tbs=tbs,
    )


def implicit(issuer: Holder, fields: Fields, secret: int = 0) -> Holder:
    curve = issuer.curve
    secret, k = secret or new_key(curve), new_key(curve)
    p = curve.public_key((secret + k) % curve.n)
    tbs, loose = (fields.encode(choice(1, point(curve, p, form)), form) for form in (True, False))
    e = int.from_bytes(hash_of(curve, issuer.hash_input(tbs)), "big")
    r = (e * k + issuer.d) % curve.n
    head = b"\x00\x03\x01" + issuer.as_issuer()
    return Holder(curve, (e * secret + r) % curve.n, head + tbs, head + loose, tbs, secret, r)


def unsecured(payload: bytes) -> bytes:
    return b"\x03" + choice(0, octets(payload))


def header(
    psid: int = 32,
    generated: int | None = NOW,
    expires: int | None = None,
    rest: Sequence[bytes] = (b"", b"", b"", b""),
    extensions: bytes = b"",
) -> bytes:
    """`rest` is the location, the learning request, the missing CRL and the encryption key."""
    parts = [b"" if time is None else fixed(time, 8) for time in (generated, expires)] + [*rest]
    return bits(extensions, *parts) + unsigned(psid) + b"".join(parts) + extensions


def message(
    signer: Holder,
    header_info: bytes = header(),
    *,
    certs: Sequence[bytes] | None = None,
    payload: bytes = bits(False, True, False) + unsecured(PAYLOAD),
    r_form: int = 0,
) -> bytes:
    """With no `certs` the signer is named by digest. One with no certificate signs as `self`."""
    certs = [signer.cert] if certs is None else certs
    named = choice(1, sequence_of(certs)) if certs else choice(0, signer.id)
    tbs = payload + header_info
    return b"\x03" + choice(
        1,
        bytes([signer.curve.field_bytes == 48])
        + tbs
        + (named if signer.cert else choice(2))
        + signature(signer.curve, signer.sign(tbs), r_form),
    )


def _davies_meyer(key: bytes, block: bytes) -> bytes:
    return aes.xor(aes.encrypt(key, block), block)


def butterfly(curve: Curve, seed: int, key: bytes, i: int, j: int, encryption: bool = False) -> int:
    x = bytes([0xFF * encryption] * 4) + fixed(i, 4) + fixed(j, 4)
    f = b"".join(_davies_meyer(key, x + fixed(t, 4)) for t in (1, 2, 3))
    return (seed + int.from_bytes(f, "big")) % curve.n


def linkage_value(ids: Sequence[bytes], seeds: Sequence[bytes], periods: int, j: int) -> bytes:
    """The value for index j, this many periods after that of the seeds."""
    shares = []
    for la_id, seed in zip(ids, seeds, strict=True):
        for _ in range(periods):
            seed = hashlib.sha256(la_id + seed + bytes(14)).digest()[:16]
        shares.append(_davies_meyer(seed, la_id + fixed(j, 4) + bytes(10)))
    return aes.xor(*shares)[:9]
