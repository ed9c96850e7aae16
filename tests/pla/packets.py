"""Building IPv6 packets, and the frames that carry them."""

import struct
from ipaddress import IPv6Address

SOURCE = IPv6Address("2001:db8:1::2").packed
DESTINATION = IPv6Address("2001:db8:2::2").packed
STRANGER = IPv6Address("2001:db8:1::3").packed
HOP_BY_HOP, UDP, ROUTING, FRAGMENT, AH, ICMP, NOTHING, OPTIONS = 0, 17, 43, 44, 51, 58, 59, 60
PORT = 40009


def options(kind, data):
    return kind, bytes([(len(data) + 2) // 8 - 1]) + data


def fragment(offset, more):
    return FRAGMENT, struct.pack("!BHI", 0, offset | more, 7)


ROUTER_ALERT = options(HOP_BY_HOP, bytes([5, 2, 0, 0, 1, 0]))
SEGMENT_ROUTE = ROUTING, bytes([2, 4, 0, 0, 0, 0, 0]) + DESTINATION


def ipv6(protocol, payload, *headers, source=SOURCE, destination=DESTINATION, hop_limit=64):
    """A header is its type, and its bytes without the first."""
    for kind, rest in reversed(headers):
        protocol, payload = kind, bytes([protocol]) + rest + payload
    fixed = struct.pack("!IHBB", 6 << 28, len(payload), protocol, hop_limit)
    return fixed + source + destination + payload


def summed(protocol, segment, at, *headers, source=SOURCE, destination=DESTINATION, **more):
    """The packet for a segment whose checksum, at that offset, is still zero."""
    data = source + destination + struct.pack("!II", len(segment), protocol) + segment
    total = int.from_bytes(data + bytes(len(data) % 2), "big")
    segment = replace(segment, at, struct.pack("!H", -total % 0xFFFF or 0xFFFF))
    return ipv6(protocol, segment, *headers, source=source, destination=destination, **more)


def udp(text=b"hello", *headers, **fields):
    segment = struct.pack("!HHHH", 40000, PORT, 8 + len(text), 0) + text
    return summed(UDP, segment, 6, *headers, **fields)


def icmp(kind, body, **fields):
    return summed(ICMP, bytes([kind, 0, 0, 0]) + body, 2, **fields)


def replace(data, at, new):
    return data[:at] + new + data[at + len(new) :]


def routed(packet):
    """The packet with another traffic class, flow label and hop limit."""
    return replace(replace(packet, 0, b"\x6b\x91\x23\x45"), 7, b"\x09")


DATAGRAM = udp(bytes(range(56)))[40:]

# Whatever a signer has to cope with.
SHAPES = {
    "plain": udp(),
    "empty": ipv6(NOTHING, b""),
    "hop-by-hop": udp(b"alert", ROUTER_ALERT),
    "only padding": udp(b"padded", options(HOP_BY_HOP, bytes([1, 4, 0, 0, 0, 0]))),
    "changing option": udp(b"mutable", options(HOP_BY_HOP, b"\x3e\x04MUTE")),
    "destination options": udp(b"both", ROUTER_ALERT, options(OPTIONS, b"\x3e\x03MUT\x00")),
    "our type elsewhere": udp(b"other", options(OPTIONS, b"\x1e\x04ours")),
    "authentication": udp(b"ah", (AH, bytes([4, 0, 0]) + bytes(range(1, 21)))),
    "first fragment": ipv6(UDP, DATAGRAM[:32], fragment(0, True)),
    "last fragment": ipv6(UDP, DATAGRAM[32:], fragment(32, False)),
}

MACS = bytes.fromhex("020000000002 020000000001")
IPV6_TYPE = b"\x86\xdd"
ARP = MACS + bytes.fromhex("0806 0001 0800 06 04 0001 020000000001 c0000201 000000000000 c0000202")

# Each link's type in a capture, and the header that it gives to IPv6.
LINKS = {
    "ethernet": (1, MACS + IPV6_TYPE),
    "vlan": (1, MACS + bytes.fromhex("8100 0005") + IPV6_TYPE),
    "two vlans": (1, MACS + bytes.fromhex("88a8 0005 8100 0006") + IPV6_TYPE),
    "raw": (101, b""),
    "ipv6": (229, b""),
    "cooked": (113, bytes.fromhex("0004 0001 0006 0200000000010000") + IPV6_TYPE),
    "cooked vlan": (113, bytes.fromhex("0004 0001 0006 0200000000010000 8100 0005") + IPV6_TYPE),
    "cooked 2": (276, IPV6_TYPE + bytes.fromhex("0000 00000002 0001 04 06 0200000000010000")),
    "loopback": (108, bytes([0, 0, 0, 24])),
}
