"""SIGHUP."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

from cli.running import write
from pla.live.commands import HOP, received_before_end, start_tunnel, wait_until
from pla.packets import STRANGER, udp
from pla.running import install
from pla.wire import Authority, Sender

REVOKING_HOP = f"{HOP} --revoked revoked.pem"
REJECTED = b"stay in force"


def test_a_hop_takes_new_revocations_and_authorities(tauec, net, sender, inbox, inject):
    other = Sender(sender.authority, STRANGER, not_after=2**33)
    newcomer = Sender(Authority("secp160r1"), not_after=2**33)
    write("revoked.pem", "")
    hop = net.router.start(tauec.argv(REVOKING_HOP)).wait_for(b"ready")

    def sign(text, by=sender):
        return by.sign(udp(text, source=by.address), time.time_ns(), time.time_ns())

    def refused_as(reason, packet):
        before = hop.counts().get(reason, 0)
        inject(packet)
        wait_until(lambda: hop.counts().get(reason) == before + 1)

    inject(seen := sign(b"before"))
    assert inbox.recv(100) == b"before"
    write("revoked.pem", other.certificate_pem())
    assert "authorities 1, revocations 1" in hop.reload()
    refused_as("replayed", seen)
    refused_as("revoked", sign(b"revoked", other))

    install(newcomer)
    write("revoked.pem", other.certificate_pem()[:-30])
    assert "revoked.pem, entry 1: the PEM block is damaged" in hop.reload(REJECTED)
    refused_as("revoked", sign(b"still revoked", other))
    refused_as("unknown_authority", sign(b"too early", newcomer))

    write("revoked.pem", "")
    hop.reload()
    refused_as("unknown_authority", sign(b"no longer trusted"))
    inject(sign(b"end", newcomer))
    assert received_before_end(inbox) == []
    assert hop.stop()["accepted"] == 2


def test_no_packet_is_lost_while_both_reload(tauec, net, sender, inbox, outbox):
    renewed = Sender(sender.authority, not_after=2**33 + 1)
    write("revoked.pem", Sender(sender.authority, STRANGER).certificate_pem() * 2000)
    hop = net.router.start(tauec.argv(REVOKING_HOP))
    tunnel = start_tunnel(tauec, net.sender, sender.address)
    hop.wait_for(b"ready")
    done = Event()

    def stream():
        """Keeps up to 50 datagrams under way, and returns how many it sent."""
        count = 0
        while not done.is_set():
            texts = [b"%d" % number for number in range(count, count + 50)]
            count += len(texts)
            for text in texts:
                outbox(text)
            assert sorted(inbox.recv(100) for _ in texts) == sorted(texts)
        return count

    with ThreadPoolExecutor() as pool:
        sent = pool.submit(stream)
        try:
            for each in [sender, renewed] * 5:
                install(each)
                tunnel.reload()
                hop.reload()
            write("revoked.pem", sender.certificate_pem())  # which the tunnel no longer uses
            hop.reload()
            before = hop.counts()["accepted"]
            wait_until(lambda: sent.done() or hop.counts()["accepted"] > before + 100)
        finally:
            done.set()
    found = hop.stop()
    assert found.pop("link_control") and found == {"accepted": sent.result()}


def test_a_tunnel_keeps_its_key_until_a_good_one_comes(tauec, net, sender, inbox, outbox):
    hop = net.router.start(tauec.argv(HOP))
    tunnel = start_tunnel(tauec, net.sender, sender.address)
    hop.wait_for(b"ready")

    write("host.key", Sender(sender.authority, STRANGER).key_der())
    assert "host.cert does not certify host.key" in tunnel.reload(REJECTED)
    install(Sender(sender.authority))
    assert "the certificate has expired" in tunnel.reload(REJECTED)
    Path("host.key").unlink()
    assert "cannot read host.key" in tunnel.reload(REJECTED)

    os.mkfifo("host.key")  # a file that never answers
    tunnel.process.send_signal(signal.SIGHUP)
    outbox(b"old key")
    assert inbox.recv(100) == b"old key"

    Path("host.key").unlink()
    install(Sender(Authority("prime256v1"), not_after=2**33))
    assert "pla0 now has an MTU of 1356" in tunnel.reload()
    hop.reload()
    outbox(bytes(1340))
    assert inbox.recv(2000) == bytes(1340)
    assert hop.stop()["accepted"] == 3
