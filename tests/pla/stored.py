"""Writes the stored capture. To run it: cd tests && python3 -m pla.stored

Every later version must read these files as they are. A new format gets new ones."""

from cli.running import flip
from model.known_answers import FOLDER
from pla.captures import SECOND, pcap
from pla.packets import LINKS, SEGMENT_ROUTE, SHAPES, STRANGER, routed, udp
from pla.wire import START, Authority, Sender, pem


def cases(authority):
    """Each packet with its verdict. They are captured a millisecond apart."""
    sender, now = Sender(authority), (START + 60) * SECOND
    for sequence, packet in enumerate(SHAPES.values()):
        yield sender.sign(packet, now, sequence), "accepted"
    good = sender.sign(udp(), now, 1 << 63)
    yield flip(good, -1), "bad signature"
    yield routed(good), "accepted"
    yield good, "replayed"
    yield udp(), "unsigned"
    yield good[:-1], "malformed"
    yield sender.sign(udp(b"", SEGMENT_ROUTE), now, 100), "routing header"
    yield Sender(Authority("sect163k1", "other")).sign(udp(), now, 101), "unknown authority"
    yield Sender(authority, not_after=START + 59).sign(udp(), now, 102), "expired"
    yield sender.sign(udp(source=STRANGER), now, 103), "wrong source"
    yield sender.sign(udp(), now - 6 * SECOND, 104), "stale"


def files():
    authority = Authority("sect163k1")
    packets, verdicts = zip(*cases(authority), strict=True)
    link, header = LINKS["ethernet"]
    records = [((START + 60) * SECOND + i * 10**6, header + p) for i, p in enumerate(packets)]
    return {
        "pla-v1.pcap": pcap(records, link, unit=1000),
        "pla-v1.pub": pem("PUBLIC KEY", authority.public_key_der()),
        "pla-v1.txt": "".join(f"packet {i}: {v}\n" for i, v in enumerate(verdicts, 1)).encode(),
    }


if __name__ == "__main__":
    for name, content in files().items():
        (FOLDER / name).write_bytes(content)
