"""Signing and verifying many files in one run."""

import resource
from pathlib import Path

import pytest

from cli.running import flip, read, snapshot, write

pytestmark = pytest.mark.usefixtures("samples")

SIGN, VERIFY = "sign --key key.pem", "verify --key pub.pem"


def files(count):
    names = [f"file {i}" for i in range(count)]
    for i, name in enumerate(names):
        write(name, b"x" * i)
    return names


def test_each_signature_is_the_one_that_the_file_gets_alone(tauec):
    options = "--deterministic --format raw --encoding hex --hash sha512"
    assert tauec(f"{SIGN} {options}", *files(5)) == b""
    for name in files(5):
        assert read(f"{name}.sig") == tauec(f"{SIGN} {options} --in", name)


def test_more_files_than_a_batch_or_the_open_files_hold(tauec):
    names = files(300)
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (20, 20))}
    tauec(SIGN, *names, **limit)
    lines = tauec(VERIFY, *names, **limit).decode().splitlines()
    assert lines == [*(f"{name}: good" for name in names), "Good signature"]


def test_a_bad_file_is_named_and_spoils_no_other(tauec):
    names = files(4)
    tauec(SIGN, *names)
    write(names[1], b"changed")
    write(f"{names[2]}.sig", flip(read(f"{names[2]}.sig"), 0))
    result = tauec.run(VERIFY, *names)
    verdicts = [line.split(": ")[1][:4] for line in result.stdout.decode().splitlines()]
    assert verdicts == ["good", "BAD,", "BAD,", "good"]
    assert result.returncode == 1 and b"2 of 4 files did not verify" in result.stderr


def test_a_certificate_names_the_signer_of_all(tauec):
    tauec("sign --key alice.pem --cert alice.cert", *files(2))
    output = tauec("verify --ca ca.pub --cert alice.cert", *files(2)).decode().splitlines()
    assert output[:2] == ["file 0: good", "file 1: good"] and "alice" in output[2]


def test_a_name_stays_text(tauec):
    write("a\nb: good\x1b", b"")
    tauec(SIGN, "a\nb: good\x1b")
    assert tauec(VERIFY, "a\nb: good\x1b").startswith(rb"a\x0ab: good\x1b: good" + b"\n")


def test_nothing_is_written_unless_every_file_can_be_read(tauec):
    names = files(2)
    before = snapshot()
    assert "cannot read absent" in tauec.fails(SIGN, *names, "absent")
    assert "cannot read file 0.sig" in tauec.fails(VERIFY, *names)
    assert snapshot() == before


def test_a_signature_replaces_no_input(tauec):
    write("message.sig", b"mine")
    assert "message.sig is also an input; move it" in tauec.fails(f"{SIGN} message message.sig")
    assert read("message.sig") == b"mine" and not Path("message.sig.sig").exists()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"{SIGN} --out x message", "--out does not go with files"),
        (f"{SIGN} --prehashed message", "--prehashed does not go with files"),
        (f"{VERIFY} --sig sig message", "--sig does not go with files"),
        (f"{SIGN} -", "standard input has no name"),
        (VERIFY, "--sig SIG is required"),
    ],
)
def test_bad_usage(tauec, line, words):
    assert words in tauec.fails(line)
