"""The tunnel on a host whose firewall, link and load change under it."""

import socket
import struct
import time

import pytest

from model.seeding import seeded
from pla.captures import pcap
from pla.live.commands import received_before_end, start_tunnel, wait_until
from pla.packets import DESTINATION, SOURCE
from pla.running import install
from pla.wire import Sender

ETH_P_IPV6 = 0x86DD


@pytest.fixture
def tunnel(tauec, net, sender):
    net.queue_nothing()
    return start_tunnel(tauec, net.sender, sender.address)


@pytest.fixture
def verify_arrivals(net, pla):
    """Gives the counts for the sender's packets that have reached the receiver so far."""
    tap = net.receiver.socket(socket.SOCK_DGRAM, socket.htons(ETH_P_IPV6), socket.AF_PACKET)
    tap.setblocking(False)

    def arrivals():
        try:
            while packet := tap.recv(2000):
                if packet[8:40] == SOURCE + DESTINATION:
                    yield time.time_ns(), packet
        except BlockingIOError:
            return

    return lambda: pla.verify(pcap(list(arrivals())), "--window 60")


def test_fragments_verify_when_the_sender_tracks_connections(
    net, tunnel, inbox, outbox, verify_arrivals
):
    net.sender.run("ip6tables -A INPUT -m conntrack --ctstate ESTABLISHED,RELATED -j ACCEPT")
    for size in 100, 1400, 3000:
        outbox(datagram := seeded("conntrack").randbytes(size))
        assert inbox.recv(10000) == datagram
    assert verify_arrivals() == {"accepted": 6}
    assert tunnel.stop()["signed"] == 6
    assert b"warning" not in tunnel.said


def test_a_firewall_that_stops_signed_packets_is_reported(net, tunnel, outbox):
    net.sender.run("ip6tables -A OUTPUT -o eth0 -p udp -j DROP")
    outbox(b"stopped")
    tunnel.wait_for(b"the firewall must let signed packets out")
    assert tunnel.stop()["lost"] == 1


def advertise(router, mtu):
    """A router advertisement with an MTU option, and a lifetime of zero (RFC 4861, 4.2)."""
    raw = router.socket(socket.SOCK_RAW, socket.IPPROTO_ICMPV6)
    raw.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_MULTICAST_HOPS, 255)
    link = router.within(lambda: socket.if_nametoindex("sender"))
    raw.sendto(struct.pack("!B15xBB2xI", 134, 5, 1, mtu), ("ff02::1", 0, 0, link))


def test_the_mtu_follows_router_advertisements(net, tunnel, inbox, outbox, verify_arrivals):
    wait_until(lambda: b"fe80" in net.router.run("ip -6 address show dev sender -tentative"))
    advertise(net.router, 1492)
    tunnel.wait_for(b"pla0 now has an MTU of 1388")
    outbox(bytes(1348))
    assert inbox.recv(10000) == bytes(1348)
    assert verify_arrivals() == {"accepted": 2}

    advertise(net.router, 1300)
    assert b"raise it to at least 1384" in tunnel.wait_for(b"an MTU of 1280").said
    advertise(net.router, 1500)
    tunnel.wait_for(b"an MTU of 1396")


def test_a_lower_ipv6_mtu_counts_from_the_start(tauec, net, sender):
    net.sender.configure("eth0/mtu", 1492)
    assert b"an MTU of 1388" in start_tunnel(tauec, net.sender, sender.address).said


@pytest.mark.parametrize("bottleneck", ["device", "link"])
def test_every_packet_is_signed_or_counted_as_lost(net, tunnel, inbox, outbox, bottleneck):
    outbox(b"end")  # so that the neighbours know each other
    assert received_before_end(inbox) == []
    if bottleneck == "link":
        net.sender.run("tc qdisc add dev eth0 root tbf rate 1mbit burst 2k limit 4k")
    count = {"device": 3000, "link": 400}[bottleneck]
    with tunnel.paused():
        for _ in range(count):
            outbox(b"x")

    wait_until(lambda: sum(map(tunnel.counts().get, ("signed", "lost"), (0, 0))) > count)
    found = tunnel.stop()
    assert found["lost"] > count / 2
    assert [inbox.recv(10) for _ in range(found["signed"] - 1)] == [b"x"] * (found["signed"] - 1)


def test_it_follows_an_interface_that_is_made_again(net, tunnel, inbox, outbox, verify_arrivals):
    net.router.run("ip link delete sender")
    tunnel.wait_for(b"warning: eth0 is gone")
    net.attach("sender")
    tunnel.wait_for(b"eth0 is back")
    outbox(b"end")
    assert received_before_end(inbox) == []
    assert verify_arrivals() == {"accepted": 1}


def test_it_warns_before_its_certificate_expires(tauec, net, sender, outbox):
    now = int(time.time())
    install(Sender(sender.authority, not_before=now - 86400, not_after=now + 3))
    tunnel = start_tunnel(tauec, net.sender, sender.address)
    last_second = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(now + 3))
    tunnel.wait_for(f"expires after {last_second}; renew it and send SIGHUP".encode())
    tunnel.wait_for(b"has expired")
    outbox(b"late")
    wait_until(lambda: tunnel.counts().get("expired") == 1)

    install(sender)
    assert "warning" not in tunnel.reload()
    outbox(b"renewed")
    wait_until(lambda: "signed" in tunnel.counts())
