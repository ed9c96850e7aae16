"""The example units: what systemd thinks of them, and their commands under their capabilities."""

import os
import re
import shlex
import socket
import subprocess
from ipaddress import IPv6Address
from pathlib import Path

import pytest

from cli.running import program, read, write
from pla.live.commands import WINDOW, need_tun, received_before_end
from pla.network import PATIENCE

HOP_UNIT, TUNNEL_UNIT = "tauec-pla-hop.service", "tauec-pla-tunnel@.service"


@pytest.fixture
def units(source_dir):
    return source_dir / "examples/systemd"


@pytest.mark.parametrize("name", [HOP_UNIT, TUNNEL_UNIT])
def test_systemd_has_no_remark(units, tauec_bin, name):
    write(name, (units / name).read_text().replace("=tauec ", f"={tauec_bin} "))
    command = [program("systemd-analyze"), "verify", "--man=no", f"./{name}"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def start_unit(node, path, *more):
    """Does what systemd would, with this folder for /etc/tauec."""
    text = path.read_text().replace("/etc/tauec/", "").replace("%i", "eth0")
    settings = dict(re.findall(r"(?m)^(\w+)=(.*)", os.path.expandvars(text)))
    kept = settings["CapabilityBoundingSet"].lower().replace("cap_", "+").split()
    confined = ["setpriv", "--no-new-privs", "--bounding-set", ",".join(["-all", *kept])]

    def run(step):
        if step in settings:
            node.run(f"{shlex.join(confined)} {settings[step]}")

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.settimeout(PATIENCE)
        manager.bind("notify")
        run("ExecStartPre")
        command = shlex.split(settings["ExecStart"])
        service = node.start(["env", "NOTIFY_SOCKET=notify", *confined, *command, *more])
        assert manager.recv(100) == b"READY=1"
    Path("notify").unlink()
    run("ExecStartPost")
    subprocess.run(["sh", "-c", settings["ExecReload"]], env={"MAINPID": str(service.process.pid)})
    return service.wait_for(b"tauec: reloaded")


def test_the_units_carry_traffic(units, bin_dir, net, sender, inbox, outbox, monkeypatch):
    need_tun()
    monkeypatch.setenv("PATH", f"{bin_dir}:{os.environ['PATH']}")
    monkeypatch.setenv("ADDRESS", str(IPv6Address(sender.address)))
    write("host.pem", read("host.key"))
    write("revoked.pem", "")
    net.queue_nothing()

    hop = start_unit(net.router, units / HOP_UNIT, f"--window={WINDOW}")
    outbox(b"unsigned")
    tunnel = start_unit(net.sender, units / TUNNEL_UNIT)
    outbox(b"end")
    assert received_before_end(inbox) == []
    assert hop.stop() == {"accepted": 1, "unsigned": 1}
    assert b"warning" not in tunnel.said
