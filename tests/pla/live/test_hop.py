"""What a hop lets through."""

import re
import select
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from ipaddress import IPv6Address

from cli.running import flip
from model.seeding import seeded
from pla.captures import SECOND
from pla.live.commands import (
    HOP,
    RECEIVER,
    TUNNEL,
    WINDOW,
    received_before_end,
    start_tunnel,
    wait_until,
)
from pla.network import PATIENCE
from pla.packets import DESTINATION, SHAPES, STRANGER, icmp, ipv6, routed, udp
from pla.running import install
from pla.wire import Authority, Sender

EXPERIMENT = 253  # a protocol, from RFC 3692
FLOOD = 10000  # packets: more than a queue holds


def transfer(net, data):
    server, client = net.receiver.socket(socket.SOCK_STREAM), net.sender.socket(socket.SOCK_STREAM)
    server.bind(RECEIVER)
    server.listen()
    client.connect(RECEIVER)
    with server.accept()[0] as connection, ThreadPoolExecutor() as pool:
        connection.settimeout(PATIENCE)
        pool.submit(client.sendall, data)
        return connection.makefile("rb").read(len(data))


def test_udp_and_tcp_arrive_intact(tauec, net, sender, inbox):
    hop = net.router.start(tauec.argv(HOP))
    tunnels = [start_tunnel(tauec, net.sender, sender.address)]
    hop.wait_for(b"started")
    install(Sender(sender.authority, DESTINATION, not_after=2**33))
    tunnels += [start_tunnel(tauec, net.receiver, DESTINATION)]
    assert b"mtu 1396" in net.sender.run("ip link show pla0")
    hop.wait_for(b"ready")

    outbox, random = net.sender.socket(socket.SOCK_DGRAM), seeded("live")
    for size in 0, 1348, 1349, 9000:  # the second fills a packet, and the rest need fragments
        datagram = random.randbytes(size)
        outbox.sendto(datagram, RECEIVER)
        assert inbox.recv(10000) == datagram
    data = random.randbytes(2 << 20)
    assert transfer(net, data) == data

    found = hop.stop()  # first, since TCP's last words would go unsigned without a tunnel
    signed = sum(tunnel.stop()["signed"] for tunnel in tunnels)
    assert signed >= found["accepted"] > len(data) // 1396 and found["link_control"] > 0
    assert found.keys() <= {"accepted", "link_control", "lost"}
    assert b"pla0" not in net.sender.run("ip link")


def test_forgeries_stop_at_the_router(tauec, net, sender, inbox, inject):
    hop = net.router.start(tauec.argv(HOP))
    impostor = Sender(Authority("sect163k1", "impostor"), not_after=2**33)
    numbers = iter(range(100))

    def sign(packet, by=sender, age=0):
        return by.sign(packet, time.time_ns() - age * SECOND, next(numbers))

    def tamper(packet):
        """Swaps two words, so that the checksum stays right and only the hop can object."""
        return packet[:-4] + packet[-2:] + packet[-4:-2]

    hop.wait_for(b"ready")
    inject(honest := sign(udp(b"honest")))
    inject(honest)
    inject(routed(sign(udp(b"routed"))))
    inject(sign(SHAPES["only padding"]))
    inject(tamper(sign(udp(b"tampered"))))
    inject(sign(udp(b"stale"), age=60))
    inject(sign(udp(b"spoofed", source=STRANGER)))
    inject(sign(udp(b"impostor"), by=impostor))
    inject(udp(b"unsigned"))
    inject(icmp(135, bytes(4) + DESTINATION, hop_limit=255))  # a solicitation that would travel
    inject(icmp(1, bytes(4) + udp()))
    inject(sign(udp(b"end")))

    assert received_before_end(inbox) == [b"honest", b"routed", b"padded"]
    assert "accepted" in hop.counts()
    found = hop.stop()
    assert found.pop("link_control") > 0
    once = "replayed", "bad_signature", "stale", "wrong_source", "unknown_authority"
    assert found == {"accepted": 4, "unsigned": 3} | dict.fromkeys(once, 1)


def test_the_printed_rule_leaves_the_firewall_in_force(
    tauec, net, sender, inbox, inject, source_dir
):
    """The manual, the help and the demo give one rule, but for its queues."""
    texts = [(source_dir / name).read_text() for name in ("docs/pla.md", "scripts/demo-pla")]
    texts += [tauec("pla hop --help").decode()]
    rule, *others = (re.findall(r"ip6tables [^`\n]*-A .*NFQUEUE.*", text) for text in texts)
    assert len({line.split("NFQUEUE")[0] for line in [*rule, *others[0], *others[1]]}) == 1

    net.queue_nothing()
    net.router.run(rule[0])
    net.router.run("ip6tables -P FORWARD DROP")
    net.router.run(f"ip6tables -A FORWARD -p udp --dport {RECEIVER[1]} -j ACCEPT")
    forbidden = net.receiver.socket(socket.SOCK_RAW, EXPERIMENT)
    hop = net.router.start(tauec.argv(HOP.replace("--queue 4", "--queue 0"))).wait_for(b"ready")
    inject(udp(b"unsigned"))
    inject(sender.sign(ipv6(EXPERIMENT, b"forbidden"), time.time_ns(), 0))
    wait_until(lambda: hop.counts().get("accepted") == 1)
    inject(sender.sign(udp(b"end"), time.time_ns(), 1))
    assert received_before_end(inbox) == []
    assert hop.stop() == {"accepted": 2, "unsigned": 1}
    assert not select.select([forbidden], [], [], 0)[0]


def test_global_neighbours_are_excused_only_in_the_input_chain(tauec, net, sender, inbox, inject):
    net.queue_nothing()
    for chain in "INPUT", "FORWARD":
        net.router.run(f"ip6tables -A {chain} -j NFQUEUE --queue-num 4")
    hop = net.router.start(tauec.argv(HOP)).wait_for(b"ready")
    for target in IPv6Address("2001:db8:1::1").packed, DESTINATION:
        inject(icmp(135, bytes(4) + target, destination=target, hop_limit=255))
    inject(sender.sign(udp(b"end"), time.time_ns(), 0))
    assert received_before_end(inbox) == []
    assert hop.stop()["unsigned"] == 1


def test_the_hop_fails_closed_and_a_restart_lets_no_replay_in(tauec, net, sender, inbox, inject):
    hop = net.router.start(tauec.argv(HOP)).wait_for(b"ready")
    inject(early := sender.sign(udp(b"early"), time.time_ns() + WINDOW * SECOND, 0))
    assert inbox.recv(100) == b"early"
    hop.process.kill()
    hop.process.wait()
    inject(sender.sign(udp(b"nobody checks"), time.time_ns(), 1))

    hop = net.router.start(tauec.argv(HOP)).wait_for(b"started")
    inject(early)
    hop.wait_for(b"ready")
    inject(sender.sign(udp(b"end"), time.time_ns(), 2))
    assert received_before_end(inbox) == []
    assert hop.stop()["stale"] == 1


def test_icmp_errors_pass_at_the_rate_given(tauec, net, sender, inbox, inject):
    hop = net.router.start(tauec.argv(f"{HOP} --icmp-errors 5")).wait_for(b"ready")
    listener = net.receiver.socket(socket.SOCK_RAW, socket.IPPROTO_ICMPV6)
    began = time.time()
    for _ in range(50):
        inject(icmp(2, (1400).to_bytes(4, "big") + udp(source=DESTINATION)))
    inject(sender.sign(udp(b"end"), time.time_ns(), 0))
    assert received_before_end(inbox) == []
    seconds = int(time.time()) - int(began) + 1

    found = hop.stop()
    assert 5 <= found["icmp_error"] <= 5 * seconds
    assert found["icmp_error"] + found.get("unsigned", 0) == 50
    assert 2 in (listener.recv(2000)[0] for _ in range(5))


def test_a_backlog_is_counted_and_does_not_keep_the_hop_alive(tauec, net, sender, inbox, inject):
    hop = net.router.start(tauec.argv(HOP)).wait_for(b"ready")
    inject(sender.sign(udp(b"end"), time.time_ns(), 0))
    assert received_before_end(inbox) == []
    forged = flip(sender.sign(udp(bytes(1200)), time.time_ns(), 1), -1)

    def flood_while_paused():
        with hop.paused():
            for _ in range(FLOOD):
                inject(forged)

    flood_while_paused()
    deadline = time.time() + PATIENCE
    while "lost" not in hop.counts():
        assert time.time() < deadline
        inject(forged)
        time.sleep(0.05)
    flood_while_paused()
    assert hop.stop()["accepted"] == 1


def test_a_replay_is_refused_before_its_signature_is_looked_at(tauec, net, sender, inbox, inject):
    hop = net.router.start(tauec.argv(HOP)).wait_for(b"ready")
    inject(packet := sender.sign(udp(b"once"), time.time_ns(), 0))
    assert inbox.recv(100) == b"once"
    inject(flip(packet, -1))
    inject(sender.sign(udp(b"end"), time.time_ns(), 1))
    assert received_before_end(inbox) == []
    assert hop.stop()["replayed"] == 1


def test_a_light_sender_does_not_wait_behind_a_heavy_one(tauec, pla, net, sender, inbox, inject):
    light = Sender(sender.authority, STRANGER, not_after=2**33)
    hop = net.router.start(tauec.argv(HOP.replace("--queues 2", "--queues 1")))
    net.queue_nothing()
    net.router.run("ip6tables -t mangle -A FORWARD -j NFQUEUE --queue-num 4")
    hop.wait_for(b"ready")
    texts = [b"%d" % i for i in range(1500)]
    (_, first), *heavy = pla.signed([(time.time_ns(), udp(text)) for text in texts])
    inject(first)
    assert inbox.recv(100) == b"0"

    with hop.paused():
        for _, packet in heavy:
            inject(packet)
        inject(light.sign(udp(b"light", source=STRANGER), time.time_ns(), 0))
    arrived = [inbox.recv(100) for _ in texts]
    assert arrived.index(b"light") < 64
    assert [text for text in arrived if text != b"light"] == texts[1:]
    assert hop.stop() == {"accepted": 1501}


def test_refused_packets_do_not_stay_in_the_kernel(tauec, net, sender, inbox, inject):
    hop = net.router.start(tauec.argv(HOP)).wait_for(b"ready")
    inject(sender.sign(udp(b"end"), time.time_ns(), 0))
    assert received_before_end(inbox) == []
    forged = flip(sender.sign(udp(), time.time_ns(), 1), -1)
    with hop.paused():
        for packet in [forged, udp()] * 300:
            inject(packet)

    def waiting():
        queues = net.router.run("cat /proc/net/netfilter/nfnetlink_queue").splitlines()
        return [int(queue.split()[2]) for queue in queues]

    wait_until(lambda: hop.counts().get("bad_signature") == 300 and waiting() == [0, 0])


def test_the_commands_say_what_is_in_their_way(tauec, net, sender):
    def failure(node, line):
        result = subprocess.run(node.argv(*tauec.argv(line)), capture_output=True, timeout=PATIENCE)
        assert result.returncode == 2
        return result.stderr.decode()

    net.router.start(tauec.argv(HOP)).wait_for(b"started")
    assert "no other program" in failure(net.router, HOP)
    assert "send through eth0: No such device" in failure(net.router, TUNNEL)
    assert "from 1384 to 1500" in failure(net.sender, f"{TUNNEL} --mtu 1383")
    net.sender.run("ip link set eth0 mtu 1383")
    assert "at least 1384" in failure(net.sender, TUNNEL)
    install(Sender(sender.authority))
    assert "has expired" in failure(net.sender, TUNNEL)
