"""A sender, a router and a receiver, each in a network namespace that is linked to nothing else."""

import ctypes
import os
import select
import shlex
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pla.running import counts

PATIENCE = 30
SO_RCVBUFFORCE = 33
CLONE_NEWNET = 0x40000000
LINKS = {"sender": "2001:db8:1::", "receiver": "2001:db8:2::"}


def enter(namespace):
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), CLONE_NEWNET) != 0:
        raise OSError(ctypes.get_errno(), "setns")


def line_from(pipe):
    assert select.select([pipe], [], [], PATIENCE)[0], "the command says nothing"
    return pipe.readline()


class Service:
    """A running `tauec pla hop` or `tauec pla tunnel`."""

    def __init__(self, process):
        self.process = process

    def wait_for(self, word):
        """Reads its messages into `said`, as far as the one with the word."""
        self.said = b""
        while word not in (line := line_from(self.process.stderr)):
            assert line, self.said
            self.said += line
        self.said += line
        return self

    def reload(self, answer=b"tauec: reloaded"):
        self.process.send_signal(signal.SIGHUP)
        return self.wait_for(answer).said.decode()

    @contextmanager
    def paused(self):
        self.process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.process.pid, os.WSTOPPED)
        yield
        self.process.send_signal(signal.SIGCONT)

    def counts(self):
        self.process.send_signal(signal.SIGUSR1)
        return counts(line_from(self.process.stdout))

    def stop(self):
        self.process.terminate()
        report, errors = self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == 0, errors
        return counts(report)


class Node:
    def __init__(self, stack, role):
        self.stack, self.name = stack, f"tauec-test-{os.getpid()}-{role}"
        subprocess.run(["ip", "netns", "add", self.name], check=True, capture_output=True)
        stack.callback(subprocess.run, ["ip", "netns", "delete", self.name], check=True)
        self.configure("default/accept_dad", 0)

    def argv(self, *words):
        return ["ip", "netns", "exec", self.name, *words]

    def run(self, line):
        return subprocess.run(self.argv(*shlex.split(line)), check=True, capture_output=True).stdout

    def within(self, function):
        with Path("/proc/thread-self/ns/net").open() as home:
            with Path("/run/netns", self.name).open() as here:
                enter(here)
            try:
                return function()
            finally:
                enter(home)

    def configure(self, setting, value):
        self.within(lambda: Path("/proc/sys/net/ipv6/conf", setting).write_text(str(value)))

    def socket(self, kind, protocol=0, family=socket.AF_INET6):
        made = self.stack.enter_context(self.within(lambda: socket.socket(family, kind, protocol)))
        made.settimeout(PATIENCE)
        made.setsockopt(socket.SOL_SOCKET, SO_RCVBUFFORCE, 16 << 20)
        return made

    def start(self, argv):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
        process = self.stack.enter_context(subprocess.Popen(self.argv(*argv, "--json"), **pipes))
        self.stack.callback(process.kill)
        return Service(process)


class Network(ExitStack):
    """Each host has eth0. The router's ends are named after them."""

    def build(self):
        self.router, self.sender, self.receiver = (Node(self, r) for r in ("router", *LINKS))
        self.router.configure("all/forwarding", 1)
        for role in LINKS:
            self.attach(role)

        # Before routing, so that neighbour discovery too has to get past the hop.
        self.router.run("ip6tables -t mangle -A PREROUTING -j NFQUEUE --queue-balance 4:5")

    def attach(self, role):
        host, prefix = getattr(self, role), LINKS[role]
        self.router.run(f"ip link add {role} up type veth peer name eth0 netns {host.name}")
        self.router.run(f"ip address add {prefix}1/64 dev {role}")
        host.run("ip link set eth0 up")
        host.run(f"ip address add {prefix}2/64 dev eth0")
        host.run(f"ip -6 route add default via {prefix}1")

    def queue_nothing(self):
        self.router.run("ip6tables -t mangle -F")
