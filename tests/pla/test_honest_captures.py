"""What an honest network leaves in a capture besides signed packets, each seen once."""

from ipaddress import IPv6Address

import pytest

from cli.running import read
from pla.captures import SECOND, Pcapng, pcap, records_of
from pla.packets import DESTINATION, ICMP, LINKS, ROUTER_ALERT, icmp, ipv6, replace, routed, udp
from pla.running import NOW, at_once

ON_LINK = {"source": IPv6Address("fe80::1").packed, "destination": IPv6Address("ff02::2").packed}
ETHERNET, COOKED, COOKED_2 = (LINKS[name][1] for name in ("ethernet", "cooked", "cooked 2"))


def test_link_control_is_counted_and_not_written(pla, sender):
    signed = sender.sign(udp(), NOW, 0)
    packets = [
        icmp(133, bytes(4), hop_limit=255, **ON_LINK),
        icmp(136, bytes(4) + DESTINATION, hop_limit=255),
        ipv6(ICMP, bytes([143]) + bytes(7), ROUTER_ALERT, hop_limit=1, **ON_LINK),
        signed,
    ]
    found = pla.verify(pcap(at_once(packets)), "--out ok.pcap")
    assert found == {"link_control": 3, "accepted": 1}
    assert records_of(read("ok.pcap")) == at_once([signed])


def test_what_only_resembles_link_control_is_refused(pla):
    packets = [icmp(133, bytes(4), hop_limit=254, **ON_LINK), icmp(128, bytes(4), hop_limit=255)]
    assert pla.verify(pcap(at_once(packets))) == {"unsigned": 2}


def test_icmp_errors_pass_at_the_rate_given_by_the_captures_clock(pla):
    capture = pcap([(NOW + i * SECOND // 4, icmp(1, bytes(4) + udp())) for i in range(8)])
    assert pla.verify(capture) == {"unsigned": 8}
    assert pla.verify(capture, "--icmp-errors 3") == {"icmp_error": 6, "unsigned": 2}
    assert pla.verify(capture, "--icmp-errors 4") == {"icmp_error": 8}


def by_header(link, *headers):
    return lambda seen: pcap(at_once(headers[place] + packet for place, packet in seen), link)


def by_block(describe):
    ng = Pcapng()
    start = ng.section() + ng.interface(1) + ng.interface(1, 65535) + ng.interface()
    return lambda seen: start + b"".join(ng.packet(NOW, *describe(*each)) for each in seen)


# Each makes a capture from packets that were seen at the places 0 and 1.
TWO_PLACES = {
    "cooked, in and out": by_header(113, replace(COOKED, 1, b"\0"), COOKED),
    "cooked 2, in and out": by_header(276, replace(COOKED_2, 10, b"\0"), COOKED_2),
    "cooked 2, two interfaces": by_header(276, replace(COOKED_2, 7, b"\3"), COOKED_2),
    "pcapng, two interfaces": by_block(lambda place, packet: (ETHERNET + packet, place)),
    "pcapng, two links": by_block(lambda place, p: (p, 2) if place else (ETHERNET + p, 0)),
    "pcapng, in and out": by_block(lambda place, packet: (packet, 2, 1 + place)),
}


@pytest.mark.parametrize("form", TWO_PLACES)
def test_a_packet_may_be_seen_once_at_each_place(pla, sender, form):
    packet, capture = sender.sign(udp(), NOW, 0), TWO_PLACES[form]
    honest = [(0, packet), (1, routed(packet))]
    assert pla.verify(capture(honest)) == {"accepted": 2}
    assert pla.verify(capture(honest * 2)) == {"accepted": 2, "replayed": 2}


def test_what_a_sender_can_choose_is_no_other_place(pla, sender):
    packet = sender.sign(udp(), NOW, 0)
    frames = [ETHERNET + packet, replace(ETHERNET, 11, b"\7") + routed(packet)]
    capture = pcap(at_once([*frames, LINKS["vlan"][1] + packet]), 1)
    assert pla.verify(capture) == {"accepted": 1, "replayed": 2}
    found = pla.verify(capture, "--allow-duplicates --out ok.pcap")
    assert found == {"accepted": 1, "duplicate": 2}
    assert records_of(read("ok.pcap")) == at_once(frames[:1])
