"""The blocks of pcapng, whole and broken."""

import pytest

from cli.running import Command, program, read, write
from pla.captures import SECOND, Pcapng, pcap, records_of
from pla.packets import ARP, LINKS, SHAPES, udp
from pla.running import NOW, SIGN, VERIFY, at_once

NG = Pcapng()
START = NG.section() + NG.interface()
PACKET = NG.packet(NOW, udp())


def times(pla, capture):
    return [time for time, _ in records_of(pla.sign(capture)[0])]


@pytest.mark.parametrize("order", "<>")
def test_each_interface_has_its_own_clock(pla, order):
    ng, second = Pcapng(order), NOW // SECOND
    clocks = [
        (0, 0, second, NOW),
        (3, -10, (second + 10) * 1000 + 7, NOW + 7 * 10**6),
        (12, second, 123456789999, NOW + 123456789),
        (0x80 | 10, 0, second * 1024 + 256, NOW + SECOND // 4),
        (0x80 | 60, second, 3 << 59, NOW + 3 * SECOND // 2),
    ]
    capture = ng.section()
    for i, (digits, offset, ticks, _) in enumerate(clocks):
        capture += ng.interface(digits=digits, options={14: ng.pack("q", offset)})
        capture += ng.packet(ticks, udp(), i)
    assert times(pla, capture) == [clock[-1] for clock in clocks]


def test_sections_old_blocks_and_unknown_ones(pla):
    big = Pcapng(">")
    fields = big.pack("HH4I", 0, 9, *divmod(NOW // 1000 + 1, 1 << 32), len(udp()), len(udp()))
    capture = START + NG.block(0xBAD, b"") + PACKET + NG.block(5, bytes(12))
    capture += big.section() + big.block(1, big.pack("HHI", 101, 0, 0))
    assert times(pla, capture + big.block(2, fields + udp())) == [NOW, NOW + 1000]


def test_a_simple_block_has_no_time(pla):
    capture = NG.section() + NG.interface(1, 30) + NG.block(3, NG.pack("I", len(ARP)) + ARP[:30])
    assert records_of(pla.sign(capture)[0]) == [(0, ARP[:30])]


def test_what_wiresharks_tools_write(pla):
    signed = pla.signed(at_once(SHAPES.values()))
    kind, header = LINKS["ethernet"]
    write("raw.pcap", pcap(signed))
    write("ethernet.pcap", pcap([(time, header + p) for time, p in signed], kind, unit=1000))
    Command(program("mergecap"))("-w both.pcapng raw.pcap ethernet.pcap")
    assert pla.verify(read("both.pcapng")) == {"accepted": 2 * len(SHAPES)}


def test_two_links_cannot_be_written_as_one(pla, tauec):
    capture = START + NG.interface(1) + PACKET + NG.packet(NOW, ARP, 1)
    assert "interfaces differ" in tauec.fails(f"{SIGN} --out out.pcap", input=capture)


DAMAGE = {
    "impossible length": NG.pack("III", 6, 1 << 30, 0),
    "two lengths of a block differ": PACKET[:-4] + bytes(4),
    "has not been described": NG.packet(NOW, udp(), 1),
    "longer than its block": NG.block(6, NG.pack("5I", 0, 0, 0, 5, 5) + bytes(4)),
    "block is too short": NG.block(6, bytes(16)),
    "description is too short": NG.block(1, bytes(4)),
    "impossible resolution": NG.interface(digits=20),
    "unknown version": NG.section(2),
    "header is broken": NG.block(0x0A0D0D0A, bytes(16)),
    "link type is not": NG.interface(105) + NG.packet(NOW, b"", 1),
    "ends inside a block": PACKET[:5],
}


@pytest.mark.parametrize("words", DAMAGE)
def test_damage_is_named_and_what_came_before_is_kept(pla, tauec, words):
    result = tauec.run(SIGN, input=START + PACKET + DAMAGE[words])
    assert result.returncode == 2 and len(records_of(result.stdout)) == 1
    assert b"after packet 1: " in result.stderr and words.encode() in result.stderr


def test_a_file_without_a_usable_interface_is_refused(pla, tauec):
    assert "describes no interface" in tauec.fails(VERIFY, input=NG.section())
    assert "link type 802.11" in tauec.fails(VERIFY, input=NG.section() + NG.interface(105))
