"""Signed packets in Wireshark, without our dissector and with it."""

import os
import subprocess
import time
from ipaddress import IPv6Address

import pytest

from cli.running import program, write
from model.named import CURVES
from pla.captures import SECOND, pcap
from pla.packets import LINKS, SHAPES, STRANGER, icmp, ipv6, replace, udp
from pla.running import NOW, at_once
from pla.wire import START, be, option_of, with_option

WARNING = 0x600000


def tshark(capture, fields, *options, **run_options):
    """The fields of each frame."""
    write("shown.pcap", capture)
    command = [program("tshark"), "-n", "-r", "shown.pcap", "-T", "fields", *options]
    command += [f"-e{field}" for field in fields.split()]
    output = subprocess.check_output(command, text=True, **run_options)
    return [line.split("\t") for line in output.splitlines()]


@pytest.fixture
def dissect(source_dir):
    def run(packets, fields, *options):
        script = f"-Xlua_script:{source_dir}/wireshark/tauec-pla.lua"
        rows = tshark(pcap(at_once(packets)), f"{fields} _ws.lua.error", script, *options)
        assert [row.pop() for row in rows] == [""] * len(packets)
        return rows

    return run


@pytest.mark.parametrize("link", ["two vlans", "cooked"])
def test_wireshark_finds_nothing_malformed(pla, link):
    kind, header = LINKS[link]
    signed, _ = pla.sign(pcap(at_once(header + packet for packet in SHAPES.values()), kind))
    fields = "frame.protocols udp.checksum.status _ws.malformed _ws.expert.severity"
    rows = tshark(signed, fields, "-oudp.check_checksum:TRUE")

    for shape, (protocols, checksum, malformed, severities) in zip(SHAPES, rows, strict=True):
        assert "ipv6.hopopts" in protocols and not malformed, shape
        assert checksum == ("" if shape in ("empty", "first fragment") else "1"), shape
        assert all(int(level) < WARNING for level in severities.split(",") if level), shape


def date(nanoseconds):
    second, fraction = divmod(nanoseconds, SECOND)
    return time.strftime(f"%b %e, %Y %H:%M:%S.{fraction:09} UTC", time.gmtime(second))


def test_every_field_of_every_shape(dissect, sender):
    now, first = NOW + 123456789, 2**64 - 100
    packets = [sender.sign(packet, now, first + i) for i, packet in enumerate(SHAPES.values())]
    names = "version authority source_check not_before not_after timestamp sequence certificate"
    names += " signature.r signature.s"
    rows = dissect(packets, " ".join(f"pla.{name}" for name in names.split()))

    for i, (packet, row) in enumerate(zip(packets, rows, strict=True)):
        end = option_of(packet)[1]
        assert row == [
            "1",
            sender.authority.id.hex(),
            str(int(IPv6Address(sender.address)) % 65521),
            *map(date, (START * SECOND, sender.not_after * SECOND, now)),
            str(first + i),
            sender.credentials[1].hex(),
            packet[end - 42 : end - 21].hex(),
            packet[end - 21 : end].hex(),
        ]


def test_the_signature_is_found_on_every_curve(dissect):
    sizes = {(c.field.bits // 8 + 1, c.order_bytes) for n, c in CURVES.items() if "Oakley" not in n}
    parts = [[b"c" * compact, b"r" * scalar, b"s" * scalar] for compact, scalar in sizes]
    packets = [with_option(udp(), b"\1" + bytes(36) + b"".join(part)) for part in parts]
    rows = dissect(packets, "pla.certificate pla.signature.r pla.signature.s")
    assert [[bytes.fromhex(field) for field in row] for row in rows] == parts


def test_what_is_wrong_is_pointed_out(dissect, sender):
    good = sender.sign(udp(), NOW, 7)
    at, _ = option_of(good)
    cases = [
        (good, "7", ""),
        (icmp(1, bytes(4) + good), "7", ""),
        (ipv6(41, good), "7", ""),
        (udp(), "", ""),
        (good[: at + 20], "", ""),
        (sender.sign(udp(source=STRANGER), NOW, 7), "7", "wrong_source"),
        (replace(good, at + 21, be(5, 8)), "7", "expired"),
        (replace(good, at, b"\2"), "", "malformed"),
        (with_option(udp(), b""), "", "malformed"),
    ]
    problems = "wrong_source", "expired", "malformed"
    fields = " ".join(f"pla.{name}" for name in ("sequence", *problems))
    rows = dissect([case[0] for case in cases], fields)
    for (_, sequence, problem), row in zip(cases, rows, strict=True):
        assert row[0] == sequence
        assert [bool(shown) for shown in row[1:]] == [name == problem for name in problems]


def test_another_option_type(dissect, sender):
    packet = sender.sign(udp(), NOW, 7)
    other = replace(packet, option_of(packet)[0] - 2, b"\x1d")
    assert dissect([packet, other], "pla.sequence", "-opla.option_type:29") == [[""], ["7"]]


def test_wireshark_finds_the_installed_dissector(install, folder, sender):
    (found,) = install(folder / "prefix").rglob("wireshark/plugins/tauec-pla.lua")
    (folder / ".local").mkdir()
    (folder / ".local/lib").symlink_to(found.parents[2])
    capture = pcap(at_once([sender.sign(udp(), NOW, 7)]))
    assert tshark(capture, "pla.sequence", env=os.environ | {"HOME": str(folder)}) == [["7"]]
