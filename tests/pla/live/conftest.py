"""The tests here run signers and a hop on real kernel interfaces, inside network namespaces."""

import socket
import subprocess

import pytest

from pla.live.commands import RECEIVER
from pla.network import Network
from pla.running import install
from pla.wire import Sender


@pytest.fixture
def sender(default_sender):
    made = Sender(default_sender.authority, not_after=2**33)
    install(made)
    return made


@pytest.fixture
def net(tauec, sender):
    if b"built without" in tauec.run("pla hop --ca absent").stderr:
        pytest.skip("the command was built without libnetfilter_queue")
    with Network() as network:
        try:
            network.build()
        except (OSError, subprocess.CalledProcessError) as error:
            pytest.skip(f"no network namespaces with NFQUEUE: {getattr(error, 'stderr', error)}")
        yield network


@pytest.fixture
def inbox(net):
    made = net.receiver.socket(socket.SOCK_DGRAM)
    made.bind(RECEIVER)
    return made


@pytest.fixture
def outbox(net):
    """Sends a datagram from the sender to the inbox."""
    made = net.sender.socket(socket.SOCK_DGRAM)
    return lambda datagram: made.sendto(datagram, RECEIVER)


@pytest.fixture
def inject(net):
    """Sends a packet from the sender exactly as it is."""
    raw = net.sender.socket(socket.SOCK_RAW, socket.IPPROTO_RAW)
    return lambda packet: raw.sendto(packet, (RECEIVER[0], 0))
