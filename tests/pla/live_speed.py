"""Measures the tunnel beside an unsigned relay, and the hop under floods, in network namespaces.
tests/full/pla-speed runs it in a scratch folder.

Rounds alternate between the contenders, and the median counts. A process's time includes what the
kernel does in its name: on these virtual links, that is the packet's whole way to the receiver.
"""

import json
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from statistics import median

from cli.running import flip
from pla.live.commands import RECEIVER, TUNNEL
from pla.network import Network
from pla.packets import PORT, STRANGER, udp
from pla.running import install
from pla.speed import cpu_of
from pla.wire import Authority, Sender, option_of

ROUNDS = 7
SECONDS = 1
FLOOD_SECONDS = 3
ROUTE = "ip -6 route replace default dev {} src 2001:db8:1::2 metric 1"


def start_flood(net, packet, seconds, *changing):
    command = net.sender.argv("pla-load", "flood", *map(str, (seconds, *changing)))
    flood = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    flood.stdin.write(packet)
    flood.stdin.close()
    return flood


def tcp(net):
    """Returns bits a second."""
    server, client = net.receiver.socket(socket.SOCK_STREAM), net.sender.socket(socket.SOCK_STREAM)
    server.bind((RECEIVER[0], 0))
    server.listen()
    client.connect(server.getsockname())
    block, start = bytearray(1 << 18), time.perf_counter()

    def send():
        with client:
            while time.perf_counter() < start + SECONDS:
                client.sendall(block)

    with server, server.accept()[0] as connection, ThreadPoolExecutor() as pool:
        pool.submit(send)
        total = sum(iter(lambda: connection.recv_into(block), 0))
    return 8 * total / (time.perf_counter() - start)


def small_packets(net):
    start_flood(net, udp(bytes(16)), SECONDS).wait()


def lone_packets(net):
    """Each is sent once the last has arrived."""
    with net.sender.socket(socket.SOCK_DGRAM) as out, net.receiver.socket(socket.SOCK_DGRAM) as to:
        to.bind((RECEIVER[0], 0))
        end = time.perf_counter() + SECONDS
        while time.perf_counter() < end:
            out.sendto(bytes(16), to.getsockname())
            to.recv(100)


def signature():
    """Nanoseconds of CPU for one signature."""
    command = "tauec speed --json --quiet --seconds 0.1 sect163k1 sign"
    return json.loads(subprocess.check_output(command.split()))["results"][0]["tauec"]["ns"]


def carry(net, device, service, load):
    """Nanoseconds of CPU for each packet that left, packets a second, and the load's own figure."""

    def sent():
        return int(net.sender.run("cat /sys/class/net/eth0/statistics/tx_packets"))

    net.sender.run(ROUTE.format(device))
    packets, cpu, start = sent(), cpu_of(service.process), time.perf_counter()
    figure = load(net)
    seconds = time.perf_counter() - start
    packets = sent() - packets
    return (cpu_of(service.process) - cpu) / packets, packets / seconds, figure or 0


def compare_with_relay(net):
    net.queue_nothing()
    net.receiver.socket(socket.SOCK_DGRAM).bind(RECEIVER)  # so that the flood gets no answers
    tunnel = net.sender.start(["tauec", *TUNNEL.split()]).wait_for(b"ready")
    relay = net.sender.start(["pla-load", "relay", "plain0", "eth0"]).wait_for(b"ready")
    net.sender.run("ip link set plain0 mtu 1396 up")
    net.sender.run("tc qdisc replace dev plain0 root noqueue")

    for name, load in (
        ("TCP", tcp),
        ("small packets", small_packets),
        ("lone packets", lone_packets),
    ):
        rounds = [
            (*carry(net, "plain0", relay, load), *carry(net, "pla0", tunnel, load), signature())
            for _ in range(ROUNDS)
        ]
        plain, _, plain_bits, signed, rate, bits, single = map(median, zip(*rounds, strict=True))
        extra = median((each[3] - each[0]) / each[6] for each in rounds)
        throughput = f", {bits / 1e9:.2f} Gbit/s against {plain_bits / 1e9:.2f}" if bits else ""
        print(
            f"{name}: relay {plain / 1000:.2f} us, tunnel {signed / 1000:.2f} us, signature"
            f" {single / 1000:.2f} us, {extra:.2f} signatures more (target 1.5),"
            f" {rate:.0f} packets a second{throughput}"
        )


def weather(net, flood):
    """Sends a datagram through the tunnel each millisecond while the flood lasts. Returns how many
    were sent and how many arrived."""
    with net.sender.socket(socket.SOCK_DGRAM) as out, net.receiver.socket(socket.SOCK_DGRAM) as to:
        to.bind((RECEIVER[0], PORT + 1))
        sent = arrived = 0
        while flood.poll() is None:
            sent += out.sendto(b"x", to.getsockname())
            time.sleep(0.001)
        to.settimeout(0.5)
        with suppress(TimeoutError):
            while True:
                arrived += len(to.recv(100))
    return sent, arrived


def flood_the_hop(net, sender):
    other = Sender(sender.authority, STRANGER, not_after=2**33)
    net.queue_nothing()
    net.router.run("ip6tables -t mangle -A FORWARD -j NFQUEUE")
    net.receiver.socket(socket.SOCK_DGRAM).bind(RECEIVER)
    net.router.start(["tauec", "pla", "hop", "--ca", "ca.pub"]).wait_for(b"ready")
    net.sender.start(["tauec", *TUNNEL.split()]).wait_for(b"ready")

    # Only the honest datagrams go through the tunnel.
    net.sender.run(f"ip -6 rule add ipproto udp dport {PORT + 1} table 7")
    net.sender.run(ROUTE.format("pla0") + " table 7")

    def signed(by):
        return by.sign(udp(bytes(16), source=by.address), time.time_ns(), time.time_ns())

    with net.sender.socket(socket.SOCK_DGRAM) as out, net.receiver.socket(socket.SOCK_DGRAM) as to:
        to.bind((RECEIVER[0], PORT + 1))
        out.sendto(b"so that the neighbours know each other", to.getsockname())
        to.recv(100)

    sequence = option_of(signed(other))[0] + 29
    for name, make, changing in [
        ("replays", lambda: signed(sender), ()),
        ("forgeries", lambda: flip(signed(other), -1), (sequence, 8)),
        ("forgeries in the honest sender's name", lambda: flip(signed(sender), -1), (sequence, 8)),
    ]:
        flood = start_flood(net, make(), FLOOD_SECONDS, *changing)
        sent, arrived = weather(net, flood)
        print(
            f"{name}: {int(flood.stdout.read()) / FLOOD_SECONDS:.0f} a second,"
            f" {sent - arrived} of {sent} honest packets lost"
        )


def main():
    sender = Sender(Authority("sect163k1"), not_after=2**33)
    install(sender)
    with Network() as net:
        net.build()
        compare_with_relay(net)
    with Network() as net:
        net.build()
        flood_the_hop(net, sender)


if __name__ == "__main__":
    main()
