"""Running commands, and the small conversions that their tests share."""

import base64
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

MESSAGE = b"Pay Bob 10 euros\n"


def program(name):
    """The path of a program on PATH. Without it, the test is skipped."""
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


class Command:
    """A program that is given a shell-like line, and then any further arguments as they are."""

    def __init__(self, path):
        self.path = path

    def argv(self, line, *more):
        return [self.path, *shlex.split(line), *more]

    def run(self, line, *more, **options):
        # A session of its own has no terminal, on which the program could ask for a pass phrase.
        defaults = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
        if "stdin" not in options:
            defaults["input"] = b""
        return subprocess.run(self.argv(line, *more), timeout=120, **defaults | options)

    def __call__(self, line, *more, **options):
        """Asserts success, and returns the standard output."""
        result = self.run(line, *more, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def fails(self, line, *more, status=2, **options):
        """Asserts a failure that says one line and changes no file, and returns the line."""
        before = snapshot()
        result = self.run(line, *more, **options)
        message = result.stderr.decode()
        assert result.returncode == status, message
        assert not result.stdout
        assert message.startswith("tauec: ") and message.count("\n") == 1, message
        assert snapshot() == before
        return message

    def refuses(self, line, *more, **options):
        return self.fails(line, *more, status=1, **options)


def snapshot():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def read(name):
    return Path(name).read_bytes()


def write(name, data):
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)


def der_of(pem):
    return base64.b64decode(b"".join(pem.splitlines()[1:-1]))


def flip(data, index):
    changed = bytearray(data)
    changed[index] ^= 1
    return bytes(changed)


# The ways in which a text file gets saved or pasted, each as a function of its clean bytes.
SAVED_AS = {
    "crlf": lambda text: text.replace(b"\n", b"\r\n"),
    "cr": lambda text: text.replace(b"\n", b"\r"),
    "bom": lambda text: b"\xef\xbb\xbf" + text,
    "powershell": lambda text: b"\xff\xfe" + text.decode().replace("\n", "\r\n").encode("utf-16le"),
    "utf-16be": lambda text: b"\xfe\xff" + text.decode().encode("utf-16be"),
    "utf-16 without a mark": lambda text: text.decode().encode("utf-16le"),
    "no last newline": lambda text: text.rstrip(),
    "indented": lambda text: b"  " + text.replace(b"\n", b" \n\t"),
    "blank lines": lambda text: b"\n" + text.replace(b"\n", b"\n\n"),
    "one line": lambda text: text.replace(b"\n", b" "),
}

PEM_SAVED_AS = SAVED_AS | {
    "text around": lambda pem: "Zoë's key: ".encode() + pem + b"-- \nSent from my phone",
    "json string": lambda pem: b'{"pem": "' + pem.replace(b"\n", b"\\n") + b'"}',
}
