"""Runs programs in the current folder, with or without tauec, and collects their trace."""

import os
import shlex
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

# Every program has this curve, and both modules serve it on any CPU.
CURVE = "secp384r1"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)


def run(line, **options):
    """Returns all that the command printed."""
    done = subprocess.run(shlex.split(line), capture_output=True, text=True, timeout=60, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


@contextmanager
def daemon(line, ready, **options):
    """Enters once the command has printed `ready`. It must stay alive until the block ends."""
    log = Path(f"{time.monotonic_ns()}.log")
    with log.open("w") as out:
        process = subprocess.Popen(shlex.split(line), stdout=out, stderr=out, **options)
    try:
        wait_for(lambda: ready in log.read_text() or process.poll() is not None)
        assert process.poll() is None
        yield
        assert process.poll() is None
    finally:
        process.terminate()
        process.wait(60)
        print(log.read_text())


class Stage:
    """A folder, a port, and in `env` an environment that switches on tauec and its trace."""

    def __init__(self, folder, configuration):
        self.folder = folder
        self.port = free_port()
        self.trace = folder / "trace"
        self.trace.touch()
        self.trace.chmod(0o666)
        self.env = os.environ | {"OPENSSL_CONF": str(configuration), "TAUEC_TRACE": str(self.trace)}

    def traced(self):
        return set(self.trace.read_text().splitlines())
