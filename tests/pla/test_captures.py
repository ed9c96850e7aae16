"""Captures in all their forms, whole and broken, and what the commands say about them."""

import gzip
import os
import pty
import struct
import zlib
from functools import partial
from pathlib import Path

import pytest

from cli.running import read, write
from pla.captures import SECOND, pcap, pcapng, records_of
from pla.packets import (
    ARP,
    HOP_BY_HOP,
    LINKS,
    NOTHING,
    ROUTER_ALERT,
    SEGMENT_ROUTE,
    SHAPES,
    STRANGER,
    fragment,
    ipv6,
    options,
    replace,
    udp,
)
from pla.running import NOW, SIGN, VERIFY, at_once, counts, install
from pla.wire import START, Sender

ETHERNET = LINKS["ethernet"][1]
FORMATS = {
    "microseconds": partial(pcap, unit=1000),
    "nanoseconds": pcap,
    "big-endian": partial(pcap, unit=1000, order=">"),
    "pcapng": pcapng,
    "big-endian pcapng": partial(pcapng, order=">"),
}


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("form", ["microseconds", "pcapng"])
def test_every_link(pla, link, form):
    kind, header = LINKS[link]
    signed, found = pla.sign(FORMATS[form](at_once(header + p for p in SHAPES.values()), kind))
    assert found == {"signed": len(SHAPES)}
    assert struct.unpack_from("I", signed, 20) == (kind,)
    assert all(frame.startswith(header) for _, frame in records_of(signed))
    assert pla.verify(FORMATS[form](records_of(signed), kind)) == {"accepted": len(SHAPES)}


@pytest.mark.parametrize("form", FORMATS)
def test_times_keep_their_precision(pla, form):
    coarse = form in ("microseconds", "big-endian")
    time = NOW + (123456000 if coarse else 123456789)
    signed, _ = pla.sign(FORMATS[form]([(time, udp())]))
    assert records_of(signed)[0][0] == time
    assert signed[:4] == pcap([], order="=", unit=1000 if coarse else 1)[:4]


def test_times_after_2038(pla, sender):
    late = Sender(sender.authority, not_before=2**31, not_after=2**32)
    install(late)
    ((time, signed),) = pla.signed([(3 * 10**9 * SECOND, udp())])
    assert time == 3 * 10**9 * SECOND and late.has_signed(signed, udp(), time)


@pytest.mark.parametrize("time", [2**32 * SECOND, NOW + 2**64], ids=["2106", "wraps to now"])
def test_a_time_that_pcap_cannot_hold_is_damage(pla, tauec, time):
    ((_, signed),) = pla.signed(at_once([udp()]))
    capture = pcapng([(NOW, signed), (time, signed)], digits=6)
    for command, outcome in (SIGN, "already_signed"), (VERIFY, "accepted"):
        result = tauec.run(f"{command} --out out.pcap --json", input=capture)
        assert result.returncode == 2 and b"after packet 1: the next frame's time" in result.stderr
        assert counts(result.stdout) == {outcome: 1}


def test_other_frames_pass_through_and_are_counted(pla, sender):
    others = [ARP, b"", ETHERNET[:13], ETHERNET + udp(source=STRANGER)]
    others += [ETHERNET + sender.sign(udp(), NOW, 0)]
    signed, found = pla.sign(pcap(at_once([*others, ETHERNET + udp()]), 1))
    assert found == {"not_ipv6": 3, "other_source": 1, "already_signed": 1, "signed": 1}
    assert records_of(signed)[:-1] == at_once(others)
    assert pla.verify(signed, "--out ok.pcap") == {"not_ipv6": 3, "unsigned": 1, "accepted": 2}
    assert records_of(read("ok.pcap")) == records_of(signed)[-2:]


def test_padding_after_a_packet_is_kept_and_not_signed(pla):
    signed, _ = pla.sign(pcap(at_once([ETHERNET + SHAPES["empty"] + b"filler"]), 1))
    assert signed.endswith(b"filler")
    assert pla.verify(signed.replace(b"filler", b"FILLER")) == {"accepted": 1}


ETHERNET_WITH_FCS = 0x24000001
SAYS_FCS = {
    "pcap": partial(pcap, link=ETHERNET_WITH_FCS),
    "big-endian pcap": partial(pcap, link=ETHERNET_WITH_FCS, order=">"),
    "interface, in bits": partial(pcapng, link=1, options={13: b"\x20"}),
    "interface, in bytes": partial(pcapng, link=1, options={13: b"\x04"}),
    "packet flags": partial(pcapng, link=1, flags=4 << 5),
}


def with_fcs(frame, error=0):
    return frame + struct.pack("<I", zlib.crc32(frame) ^ error)


@pytest.mark.parametrize("form", SAYS_FCS)
def test_an_fcs_stays_as_right_as_it_was(pla, form):
    frames = [ETHERNET + udp(), ETHERNET + SHAPES["empty"] + b"filler", ETHERNET + udp(), ARP]
    errors = 0, 0, 0x1234, 0
    signed, _ = pla.sign(SAYS_FCS[form](at_once(map(with_fcs, frames, errors))))
    for (_, frame), error in zip(records_of(signed), errors, strict=True):
        assert frame == with_fcs(frame[:-4], error)
    assert pla.verify(signed, "--out ok.pcap") == {"accepted": 3, "not_ipv6": 1}
    for capture in signed, read("ok.pcap"):
        assert struct.unpack_from("I", capture, 20) == (ETHERNET_WITH_FCS,)


def test_an_fcs_that_the_capture_does_not_declare_is_made_right_too(pla):
    signed, _ = pla.sign(pcap(at_once([with_fcs(ETHERNET + udp())]), 1))
    ((_, frame),) = records_of(signed)
    assert frame == with_fcs(frame[:-4]) and struct.unpack_from("I", signed, 20) == (1,)


def test_an_fcs_does_not_complete_a_short_packet(pla):
    capture = pcap(at_once([with_fcs(ETHERNET + udp()[:-4])]), ETHERNET_WITH_FCS)
    assert pla.sign(capture, status=1)[1] == {"malformed": 1}


@pytest.mark.parametrize(
    ("reason", "time", "packet"),
    [
        ("routing_header", NOW, udp(b"", SEGMENT_ROUTE)),
        ("routing_header", NOW, udp(b"", fragment(0, True), SEGMENT_ROUTE)),
        ("malformed", NOW, udp()[:-1]),
        ("malformed", NOW, replace(udp(), 4, bytes(2))),  # as segmentation offload leaves it
        ("malformed", NOW, udp(b"", fragment(0, True), ROUTER_ALERT)),
        ("too_long", NOW, ipv6(NOTHING, bytes(65535 - 103))),
        ("too_long", NOW, udp(b"", options(HOP_BY_HOP, bytes(2046 - 96)))),
        ("expired", START * SECOND - 1, udp()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_packet_that_cannot_be_signed_is_copied(pla, reason, time, packet):
    signed, found = pla.sign(pcap([(time, packet)]), status=1)
    assert found == {reason: 1} and records_of(signed) == [(time, packet)]


def test_the_longest_packets(pla):
    longest = [ipv6(NOTHING, bytes(65535 - 104)), udp(b"", options(HOP_BY_HOP, bytes(2046 - 104)))]
    signed, _ = pla.sign(pcap(at_once(longest * 20), snapshot=65535))
    assert pla.verify(signed, "--threads 2") == {"accepted": 40}


@pytest.mark.parametrize("form", ["nanoseconds", "pcapng"])
@pytest.mark.parametrize("cut", [1, 60])
def test_a_truncated_capture_gives_the_packets_before_the_cut(pla, tauec, form, cut):
    plain = at_once([udp()] * 300)
    for command, records, outcome in (
        (SIGN, plain, "signed"),
        (VERIFY, pla.signed(plain), "accepted"),
    ):
        write("cut.pcap", FORMATS[form](records)[:-cut])
        result = tauec.run(f"{command} --in cut.pcap --out out.pcap --json")
        assert result.returncode == 2
        assert b"cut.pcap is truncated after packet 299" in result.stderr
        assert counts(result.stdout) == {outcome: 299}
        assert pla.verify(read("out.pcap")) == {"accepted": 299}


@pytest.mark.parametrize(
    ("capture", "words"),
    [
        (pcap(at_once([udp()]), snapshot=48), b"only the start of 1 IPv6 frames"),
        (pcapng(at_once([bytes(300000)]), snapshot=1 << 20), b"cannot be read after packet 0"),
        (pcap(at_once([udp(source=STRANGER)])), b"the certificate's address, 2001:db8:1::2"),
        (pcap([(5 * SECOND, udp())]), b"--not-before 1970-01-01T00:00:05Z"),
    ],
    ids=["snapped", "huge frame", "other sender", "old"],
)
def test_signing_says_why_nothing_was_signed(pla, tauec, capture, words):
    assert words in tauec.run(SIGN, input=capture).stderr


def test_verifying_nothing_is_remarked_on(pla, tauec):
    assert b"nothing was verified" in tauec.run(VERIFY, input=pcap(at_once([ARP]), 1)).stderr


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"No.,Time,Source\n", "as pcap or pcapng"),
        (pcap([])[:10], "truncated"),
        (gzip.compress(pcap([])), "gzip -dc"),
        (pcap([], link=105), "link type 802.11"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_capture_is_refused(pla, tauec, content, words):
    write("bad", content)
    for command in SIGN, VERIFY:
        message = tauec.fails(f"{command} --in bad --out out.pcap")
        assert "bad" in message and words in message


def test_bad_usage(pla, tauec, sender):
    write("in.pcap", pcap(pla.signed(at_once([udp()] * 2000))))
    write("other.key", Sender(sender.authority, STRANGER).key_der())
    text = Sender(sender.authority).certificate_der().replace(b"\xff\x01\x20", b"abc")
    write("text.cert", text)
    for line, words in [
        ("pla sign --key other.key --cert host.cert", "does not certify"),
        ("pla sign --key host.key --cert text.cert", "--address"),
        (f"{SIGN} --option-type 0x3e", "from 2 to 31"),
        (f"{SIGN} --out in.pcap", "is also an input"),
        (f"{SIGN} --out /dev/full", "No space left"),
        (f"{VERIFY} --out /dev/full --threads 2", "No space left"),
        *((f"{VERIFY} --window {bad}", "bad --window") for bad in ("0", "nan", "5s", "0,5", "''")),
    ]:
        assert words in tauec.fails(f"{line} --in in.pcap")


def test_the_report_for_people(pla, tauec):
    result = tauec.run(VERIFY, input=pcap([*pla.signed(at_once([udp()])), (NOW, udp())]))
    lines = [" ".join(line.split()) for line in result.stdout.decode().splitlines()]
    counted = [line for line in lines if not line.endswith(" 0")]
    assert counted == ["packets 2", "accepted 1", "refused 1", "unsigned 1"]
    assert "not IPv6 0" in lines
    assert result.stderr == b""


def test_progress_on_a_terminal(pla, tauec):
    write("in.pcap", pcap(pla.signed(at_once([udp()] * 10))))
    ours, theirs = pty.openpty()
    tauec(f"{VERIFY} --in in.pcap", stderr=theirs)
    shown = os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert b" packets, " in shown and b"%" in shown and shown.endswith(b" \r")


def test_a_capture_is_not_appended_to_itself(pla):
    write("plain", pcap(at_once(SHAPES.values())))
    with Path("plain").open("ab") as same:
        assert "being read" in pla.tauec.fails(f"{SIGN} --in plain", stdout=same)
