"""The commands of the live tests, and waiting for what they do."""

import os
import time
from ipaddress import IPv6Address

import pytest

from pla.network import PATIENCE
from pla.packets import DESTINATION, PORT

RECEIVER = str(IPv6Address(DESTINATION)), PORT
WINDOW = 2
HOP = f"pla hop --ca ca.pub --queue 4 --queues 2 --window {WINDOW}"
TUNNEL = "pla tunnel --key host.key --cert host.cert --interface eth0"


def need_tun():
    if not os.access("/dev/net/tun", os.W_OK):
        pytest.skip("there is no TUN device")


def start_tunnel(tauec, host, address):
    need_tun()
    tunnel = host.start(tauec.argv(TUNNEL)).wait_for(b"ready")
    host.run(f"ip -6 route add default dev pla0 src {IPv6Address(address)} metric 1")
    return tunnel


def received_before_end(inbox):
    return list(iter(lambda: inbox.recv(10000), b"end"))


def wait_until(condition):
    deadline = time.time() + PATIENCE
    while not condition():
        assert time.time() < deadline
        time.sleep(0.02)
