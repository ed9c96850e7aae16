"""The bytes on the wire: against the model, and against the stored capture."""

import shutil

import pytest

from cli.running import flip
from model.known_answers import FOLDER
from pla import stored
from pla.captures import pcap, records_of
from pla.packets import HOP_BY_HOP, SHAPES, options, replace, routed, udp
from pla.running import NOW, at_once, install
from pla.wire import Authority, Sender, covered, option_of, with_option


@pytest.mark.parametrize("name", ["sect163k1", "secp112r1", "secp160r1", "prime256v1", "sect571k1"])
def test_the_command_and_the_model_read_each_other(pla, name):
    sender = Sender(Authority(name))
    packets = list(SHAPES.values()) if name == "sect163k1" else [udp(), SHAPES["only padding"]]
    install(sender)
    for packet, (_, signed) in zip(packets, pla.signed(at_once(packets)), strict=True):
        assert sender.has_signed(signed, packet, NOW)
    modelled = [sender.sign(packet, NOW, i) for i, packet in enumerate(packets)]
    assert pla.verify(pcap(at_once(modelled))) == {"accepted": len(packets)}


def test_signing_adds_104_bytes(pla):
    signed = pla.signed(at_once(SHAPES.values()))
    assert [len(packet) for _, packet in signed] == [len(p) + 104 for p in SHAPES.values()]


def test_the_stored_capture_gets_its_verdicts(pla):
    records = [(t, frame[14:]) for t, frame in records_of((FOLDER / "pla-v1.pcap").read_bytes())]
    expected = [line.split(": ")[1] for line in (FOLDER / "pla-v1.txt").read_text().splitlines()]
    shutil.copy(FOLDER / "pla-v1.pub", "ca.pub")
    assert pla.verdicts(records) == expected
    assert pla.verify((FOLDER / "pla-v1.pcap").read_bytes())["accepted"] == 11


def test_the_model_still_writes_the_stored_capture():
    for name, content in stored.files().items():
        assert (FOLDER / name).read_bytes() == content, name


@pytest.mark.parametrize("shape", SHAPES)
def test_only_what_routers_may_change_can_change(pla, shape):
    """One bit is flipped in each byte in turn, and each packet has its own sequence number."""
    length = len(SHAPES[shape]) + 104
    signed = [packet for _, packet in pla.signed(at_once([SHAPES[shape]] * length))]
    ones = covered(signed[0].replace(b"MUTE", b"\xff" * 4).replace(b"MUT", b"\xff" * 3))
    may_change = {0, 1, 2, 3, 7} | {
        at for at in range(option_of(signed[0])[1], length) if ones[at] != signed[0][at]
    }
    verdicts = pla.verdicts(at_once(flip(packet, at) for at, packet in enumerate(signed)))
    assert len(may_change) == 5 + {"changing option": 4, "destination options": 3}.get(shape, 0)
    assert {at for at, verdict in enumerate(verdicts) if verdict == "accepted"} == may_change


def test_a_routed_packet_verifies(pla):
    signed = pla.signed(at_once(SHAPES.values()))
    assert set(pla.verdicts([(time, routed(packet)) for time, packet in signed])) == {"accepted"}


def test_broken_options_are_malformed(pla, sender):
    good = sender.sign(udp(), NOW, 0)
    at, end = option_of(good)
    broken = [
        replace(good, at, b"\2"),  # another version
        with_option(good, good[at:end]),  # the option twice
        with_option(udp(), good[at : end - 1]),
        with_option(udp(), good[at:end] + b"\0"),
        with_option(udp(), good[at : at + 36]),
        with_option(udp(), b""),
        udp(b"", options(HOP_BY_HOP, b"\x1e\x05four")),  # it overruns its header
        udp(b"", options(HOP_BY_HOP, b"\0\0\0\0\0\x1e")),
    ]
    assert pla.verify(pcap(at_once(broken))) == {"malformed": len(broken)}


@pytest.mark.parametrize("name", ["sect163k1", "secp112r1", "secp160r1", "prime256v1"])
def test_numbers_out_of_range_are_only_bad_signatures(pla, name):
    """A verdict that is no reason for refusal would count as a failure, and stop a live hop."""
    sender = Sender(Authority(name))
    install(sender)
    good = sender.sign(udp(), NOW, 0)
    (at, end), size = option_of(good), sender.authority.curve.order_bytes
    fields = [(at + 37, len(sender.credentials[1])), (end - 2 * size, size), (end - size, size)]
    broken = [replace(good, at, bytes([fill]) * n) for at, n in fields for fill in (0, 255)]
    assert pla.verify(pcap(at_once([*broken, good]))) == {"bad_signature": 6, "accepted": 1}
