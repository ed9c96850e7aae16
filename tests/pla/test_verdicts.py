"""Which packets a hop accepts."""

import subprocess

import pytest

from cli.running import flip, read, write
from model.seeding import seeded
from pla.captures import SECOND, pcap, records_of
from pla.packets import STRANGER, replace, udp
from pla.running import NOW, VERIFY, at_once
from pla.wire import START, Authority, Sender, be, option_of


@pytest.mark.parametrize(("option", "window"), [("", 5 * SECOND), ("--window 0.25", SECOND // 4)])
def test_the_window_reaches_both_ways(pla, option, window):
    offsets = [-window - 1, -window, window, window + 1]
    signed = pla.signed([(NOW + offset, udp()) for offset in offsets])
    verdicts = pla.verdicts(at_once(packet for _, packet in signed), option)
    assert verdicts == ["stale", "accepted", "accepted", "stale"]


def test_the_validity_period_includes_both_ends(pla, sender):
    first, end = START * SECOND, (START + 86400) * SECOND
    records = [(t, sender.sign(udp(), t, 0)) for t in (first - 1, first, end - 1, end)]
    assert pla.verdicts(records) == ["expired", "accepted", "accepted", "expired"]


def test_the_identity_binds_the_address_and_the_period(pla, sender):
    """The holder of a good key signs options that claim more than its certificate gives."""
    liars = [Sender(sender.authority, STRANGER), Sender(sender.authority, not_after=START + 10**6)]
    for liar in liars:
        liar.credentials = sender.credentials
    forged = [liar.sign(udp(source=liar.address), NOW, 0) for liar in liars]
    assert pla.verdicts(at_once(forged)) == ["bad signature"] * 2


def test_several_authorities_on_different_curves(pla, sender):
    others = [Sender(Authority("sect163k1", "second")), Sender(Authority("secp160r1"))]
    for i, other in enumerate(others):
        write(f"{i}.pub", other.authority.public_key_der())
    records = at_once(each.sign(udp(), NOW, 0) for each in [sender, *others])
    assert pla.verdicts(records, "--ca 1.pub") == ["accepted", "unknown authority", "accepted"]
    assert pla.verdicts(records, "--ca 0.pub --ca 1.pub --ca ca.pub") == ["accepted"] * 3


def test_a_replay_cannot_hide_behind_the_other_signature(pla, sender):
    packet = sender.sign(udp(), NOW, 0)
    at = option_of(packet)[1] - 21
    s = int.from_bytes(packet[at : at + 21], "big")
    twin = replace(packet, at, be(sender.authority.curve.n - s, 21))
    assert pla.verdicts(at_once([twin, packet])) == ["accepted", "replayed"]


def test_a_forgery_leaves_no_trace(pla, sender):
    """It takes no sender's place, marks no number, and does not move the clock."""
    stranger, later = Sender(sender.authority, STRANGER), NOW + 60 * SECOND
    packet = sender.sign(udp(), NOW, 0)
    records = [
        (NOW, flip(stranger.sign(udp(source=STRANGER), NOW, 0), -1)),
        (later, flip(sender.sign(udp(), later, 1), -1)),
        *at_once([flip(packet, -1), packet]),
    ]
    assert pla.verdicts(records, "--senders 1") == ["bad signature"] * 3 + ["accepted"]


def test_a_full_hop_refuses_new_senders_until_old_ones_leave_the_window(pla, sender):
    stranger, later = Sender(sender.authority, STRANGER), NOW + 6 * SECOND
    first = sender.sign(udp(), NOW, 0)
    records = at_once([first, stranger.sign(udp(source=STRANGER), NOW, 0), first])
    records += [(NOW, sender.sign(udp(), NOW, 1 << 40))]
    records += [(later, stranger.sign(udp(source=STRANGER), later, 1))]
    verdicts = pla.verdicts(records, "--senders 1")
    assert verdicts == ["accepted", "overload", "replayed", "accepted", "accepted"]


def test_any_order_is_accepted_once_even_across_restarts(pla):
    runs = [pla.signed([(NOW + i, udp()) for i in range(600)]) for _ in range(5)]
    records = [record for run in runs for record in run] * 2
    seeded("order").shuffle(records)
    assert pla.verify(pcap(records)) == {"accepted": 3000, "replayed": 3000}


def test_a_clock_that_goes_back_revives_nothing(pla, tauec):
    early, late = pla.signed([(NOW, udp()), (NOW + 60 * SECOND, udp())])
    assert pla.verdicts([early, late, early]) == ["accepted", "accepted", "stale"]
    assert b"goes back at packet 3" in tauec.run(VERIFY, input=pcap([early, late, early])).stderr


def test_another_option_type(pla):
    signed, _ = pla.sign(pcap(at_once([udp()])), "--option-type 0x1d")
    assert pla.verify(signed) == {"unsigned": 1}
    assert pla.verify(signed, "--option-type 29") == {"accepted": 1}


def test_threads_change_no_verdict_and_no_order(pla, tauec, bin_dir):
    tauec("keygen --curve sect163k1 --out many.pem")
    made = subprocess.check_output([bin_dir / "pla-traffic", "many.pem", "forged", "301", "3000"])
    records = records_of(made)
    mixed = records * 2
    seeded("threads").shuffle(mixed)
    good = set(records[::2])
    expected = [record for record in dict.fromkeys(mixed) if record in good]

    for threads in (1, 2, 7):
        found = pla.verify(pcap(mixed), f"--ca many.pem --threads {threads} --out accepted.pcap")
        assert found == {"accepted": 1500, "replayed": 1500, "bad_signature": 3000}
        assert records_of(read("accepted.pcap")) == expected
