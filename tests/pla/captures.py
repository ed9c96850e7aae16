"""Captures as bytes. A record is a time in nanoseconds and a frame."""

import struct

SECOND = 10**9
RAW = 101
MAGIC = {1000: 0xA1B2C3D4, 1: 0xA1B23C4D}


def pcap(records, link=RAW, order="<", unit=1, snapshot=262144):
    parts = [struct.pack(order + "IHHIIII", MAGIC[unit], 2, 4, 0, 0, snapshot, link)]
    for time, frame in records:
        kept = frame[:snapshot]
        fields = time // SECOND, time % SECOND // unit, len(kept), len(frame)
        parts.append(struct.pack(order + "IIII", *fields) + kept)
    return b"".join(parts)


class Pcapng:
    """The blocks of pcapng. Options are a dict from each code to its bytes."""

    def __init__(self, order="<"):
        self.order = order

    def pack(self, layout, *fields):
        return struct.pack(self.order + layout, *fields)

    def block(self, kind, body, options=None):
        for code, value in (options or {}).items():
            body += bytes(-len(body) % 4) + self.pack("HH", code, len(value)) + value
        body += bytes(-len(body) % 4)
        length = self.pack("I", len(body) + 12)
        return self.pack("I", kind) + length + body + length

    def section(self, version=1):
        return self.block(0x0A0D0D0A, self.pack("IHHq", 0x1A2B3C4D, version, 0, -1))

    def interface(self, link=RAW, snapshot=262144, digits=9, options=None):
        options = {2: b"eth0!", 9: bytes([digits])} | (options or {})
        return self.block(1, self.pack("HHI", link, 0, snapshot), options)

    def packet(self, ticks, frame, interface=0, flags=None):
        fields = self.pack("5I", interface, *divmod(ticks, 1 << 32), len(frame), len(frame))
        return self.block(6, fields + frame, flags and {2: self.pack("I", flags)})


def pcapng(records, link=RAW, order="<", snapshot=262144, digits=9, options=None, flags=None):
    ng = Pcapng(order)
    packets = (ng.packet(time // 10 ** (9 - digits), frame, 0, flags) for time, frame in records)
    return ng.section() + ng.interface(link, snapshot, digits, options) + b"".join(packets)


def records_of(data):
    """Reads a pcap file in this machine's byte order."""
    (unit,) = (unit for unit, magic in MAGIC.items() if struct.pack("I", magic) == data[:4])
    records, at = [], 24
    while at < len(data):
        seconds, fraction, length, _ = struct.unpack_from("IIII", data, at)
        records.append((seconds * SECOND + fraction * unit, data[at + 16 : at + 16 + length]))
        at += 16 + length
    return records
