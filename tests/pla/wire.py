"""The format of docs/pla-format.md, written from that page on top of the Python model."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cached_property
from textwrap import fill

from model import der, icnr, stock
from model.ecdsa import Signature
from model.known_answers import secret
from model.named import CURVES
from pla.packets import AH, FRAGMENT, HOP_BY_HOP, OPTIONS, SOURCE, replace

START = 1_700_000_000
EC_PUBLIC_KEY = bytes.fromhex("06072a8648ce3d0201")


def be(number, length):
    return number.to_bytes(length, "big")


def pem(label, data):
    digits = fill(base64.b64encode(data).decode(), 64)
    return f"-----BEGIN {label}-----\n{digits}\n-----END {label}-----\n".encode()


def options_of(packet):
    """Each option's header, its type, and the start and length of its data."""
    header, at = packet[6], 40
    while header in (HOP_BY_HOP, OPTIONS, FRAGMENT, AH):
        if header == FRAGMENT and int.from_bytes(packet[at + 2 : at + 4], "big") >> 3:
            return
        end = at + {FRAGMENT: 8, AH: 4 * packet[at + 1] + 8}.get(header, 8 * packet[at + 1] + 8)
        option = at + 2
        while header in (HOP_BY_HOP, OPTIONS) and option < end:
            if packet[option] == 0:
                option += 1
                continue
            yield header, packet[option], option + 2, packet[option + 1]
            option += 2 + packet[option + 1]
        header, at = packet[at], end


def option_of(packet):
    """The start and end of our option's data."""
    ((at, length),) = (o[2:] for o in options_of(packet) if o[:2] == (HOP_BY_HOP, 0x1E))
    return at, at + length


def covered(packet):
    for _, kind, at, length in options_of(packet):
        if kind & 0x20:
            packet = replace(packet, at, bytes(length))
    return replace(replace(packet, 0, b"\x60\0\0\0"), 7, b"\0")


def with_option(packet, data):
    if packet[6] == HOP_BY_HOP:
        next_header, old_end = packet[40], 48 + 8 * packet[41]
        old, rest = packet[42:old_end], packet[old_end:]
    else:
        next_header, old, rest = packet[6], b"", packet[40:]
    body = bytes([0x1E, len(data)]) + data + old
    gap = -(2 + len(body)) % 8
    body = (bytes([1, gap - 2]) + bytes(gap - 2) if gap > 1 else bytes(gap)) + body
    payload = bytes([next_header, len(body) // 8]) + body + rest
    return packet[:4] + be(len(payload), 2) + b"\0" + packet[7:40] + payload


class Authority:
    """Its key derives from its names."""

    def __init__(self, curve_name, name="authority"):
        self.curve = CURVES[curve_name]
        self.t = secret(self.curve, name)
        self.scheme = icnr.Icnr(self.curve, self.curve.public_key(self.t))
        self.point = self.curve.compress(self.scheme.w)
        self.id = hashlib.sha256(b"tauec-pla-v1 authority" + self.point).digest()[:8]

    def public_key_der(self):
        algorithm = der.sequence(EC_PUBLIC_KEY, stock.oid(self.curve.name))
        return der.sequence(algorithm, bytes([3, len(self.point) + 1, 0]) + self.point)


@dataclass
class Sender:
    authority: Authority
    address: bytes = SOURCE
    not_before: int = START
    not_after: int = START + 86399

    @property
    def period(self):
        return be(self.not_before, 5) + be(self.not_after, 5)

    @property
    def identity(self):
        return b"\xff\x01" + self.address + self.period

    @cached_property
    def credentials(self):
        """The private key and the compact certificate."""
        scheme, curve = self.authority.scheme, self.authority.curve
        k, j = (secret(curve, f"{label} {self.identity.hex()}") for label in "kj")
        compact, s = scheme.ttp(self.authority.t, icnr.blind(curve, k), self.identity, j)
        return (k + s) % curve.n, compact

    def key_der(self):
        curve, oid = self.authority.curve, stock.oid(self.authority.curve.name)
        d = der.octets(curve.encode_scalar(self.credentials[0]))
        return der.sequence(der.integer(1), d, bytes([0xA0, len(oid)]) + oid)

    def certificate_der(self):
        oid = stock.oid(self.authority.curve.name)
        return icnr.certificate_der(self.authority.scheme, oid, self.identity, self.credentials[1])

    def certificate_pem(self):
        return pem("TAUEC ICNR CERTIFICATE", self.certificate_der())

    def response_pem(self):
        response = icnr.response_der(self.authority.curve, self.certificate_der(), 1)
        return pem("TAUEC ICNR RESPONSE", response)

    def unsealed(self, packet, timestamp, sequence):
        """The signed packet, with zeros for its signature."""
        source_check = int.from_bytes(self.address, "big") % 65521
        fields = b"\1" + self.authority.id + be(source_check, 2) + self.period
        fields += be(timestamp, 8) + be(sequence, 8) + self.credentials[1]
        return with_option(packet, fields + bytes(2 * self.authority.curve.order_bytes))

    def sign(self, packet, timestamp, sequence):
        packet = self.unsealed(packet, timestamp, sequence)
        d, compact = self.credentials
        signature = self.authority.scheme.sign(d, self.identity, compact, covered(packet))
        raw = signature.raw(self.authority.curve)
        return replace(packet, option_of(packet)[1] - len(raw), raw)

    def has_signed(self, signed, packet, timestamp):
        """Whether `signed` is what sign() gives, but for its sequence number and its nonce."""
        (at, end), size = option_of(signed), self.authority.curve.order_bytes
        sequence = int.from_bytes(signed[at + 29 : at + 37], "big")
        r, s = (int.from_bytes(signed[i : i + size], "big") for i in (end - 2 * size, end - size))
        unsealed = self.unsealed(packet, timestamp, sequence)
        return replace(signed, end - 2 * size, bytes(2 * size)) == unsealed and (
            self.authority.scheme.verify(
                self.identity, self.credentials[1], covered(unsealed), Signature(r, s)
            )
        )
