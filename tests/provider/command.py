"""Runs the unmodified `openssl` command, and reports what tauec did for it."""

import os
import re
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import pytest


def cmake_setting(build_dir, name):
    cache = (build_dir / "CMakeCache.txt").read_text(encoding="utf-8")
    return re.search(rf"^{name}:\w+=(.*)$", cache, re.MULTILINE)[1]


def program_of(build_dir):
    """The command of the OpenSSL that the build is for."""
    program = cmake_setting(build_dir, "TAUEC_OPENSSL_PROGRAM")
    if not Path(program).exists():
        pytest.skip("the openssl command is not installed")
    return program


@dataclass
class Outcome:
    status: int
    out: bytes
    err: str
    served: list[str]  # such as "sign sect163k1", once for each operation


@dataclass
class OpenSSL:
    program: str
    folder: Path
    settings: dict[str, str] = field(default_factory=dict)

    def environment(self, trace):
        inherited = {name: value for name, value in os.environ.items() if name != "OPENSSL_CONF"}
        trace.unlink(missing_ok=True)
        return inherited | self.settings | {"TAUEC_TRACE": str(trace)}

    @staticmethod
    def read_trace(trace):
        lines = trace.read_text().splitlines() if trace.exists() else []
        return [line.split(" ", 2)[2] for line in lines]

    def attempt(self, command, data=b""):
        """The command's words are split at spaces."""
        trace = self.folder / "trace"
        done = subprocess.run(
            [self.program, *command.split()],
            input=data,
            capture_output=True,
            cwd=self.folder,
            env=self.environment(trace),
            timeout=60,
        )
        err = done.stderr.decode(errors="replace")
        return Outcome(done.returncode, done.stdout, err, self.read_trace(trace))

    def __call__(self, command, data=b""):
        outcome = self.attempt(command, data)
        assert outcome.status == 0, f"openssl {command}\n{outcome.err}"
        return outcome

    @contextmanager
    def server(self, options):
        """Runs s_server on loopback. Gives its address, and a function that reads its trace."""
        trace = self.folder / "server-trace"
        with subprocess.Popen(
            [self.program, "s_server", "-accept", "127.0.0.1:0", "-www", *options.split()],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=self.folder,
            env=self.environment(trace),
            text=True,
        ) as process:
            try:
                address = next(line for line in process.stdout if line.startswith("ACCEPT"))
                yield address.split()[1], lambda: self.read_trace(trace)
            finally:
                process.kill()

    def version(self):
        return tuple(map(int, re.search(rb"(\d+)\.(\d+)", self("version").out).groups()))

    def has_binary_curves(self):
        return b"sect163k1" in self("ecparam -list_curves").out

    def new_key(self, name, curve):
        """Writes NAME.key and NAME.pub."""
        self(f"genpkey -algorithm EC -pkeyopt group:{curve} -out {name}.key")
        self(f"pkey -in {name}.key -pubout -out {name}.pub")

    def new_certificate(self, name):
        """Writes NAME.crt, signed by NAME.key itself."""
        return self(
            f"req -new -x509 -key {name}.key -subj /CN={name} -out {name}.crt "
            "-addext basicConstraints=critical,CA:TRUE"
        )
