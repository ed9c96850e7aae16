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


def pcapng(records, link=RAW, order="<", snapshot=262144, digits=9):
    def block(kind, layout, *fields, data=b""):
        body = struct.pack(order + layout, *fields) + data + bytes(-len(data) % 4)
        length = struct.pack(order + "I", len(body) + 12)
        return struct.pack(order + "I", kind) + length + body + length

    resolution = 9, 1, digits
    parts = [
        block(0x0A0D0D0A, "IHHq", 0x1A2B3C4D, 1, 0, -1),
        block(1, "HHI HHB3x 4x", link, 0, snapshot, *resolution),
    ]
    for time, frame in records:
        ticks = divmod(time // 10 ** (9 - digits), 1 << 32)
        parts.append(block(6, "5I", 0, *ticks, len(frame), len(frame), data=frame))
    return b"".join(parts)


def records_of(data):
    """Reads a pcap file in this machine's byte order."""
    (unit,) = (unit for unit, magic in MAGIC.items() if struct.pack("I", magic) == data[:4])
    records, at = [], 24
    while at < len(data):
        seconds, fraction, length, _ = struct.unpack_from("IIII", data, at)
        records.append((seconds * SECOND + fraction * unit, data[at + 16 : at + 16 + length]))
        at += 16 + length
    return records
