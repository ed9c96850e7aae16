"""Help, bad usage, the list of curves, and the commands that the manual shows."""

import json
import os
import re
import subprocess

import pytest

from cli.running import write


def command_paths(tauec, path=""):
    listing = re.search(r"^Commands:\n((  .*\n)+)", tauec(f"{path} --help").decode(), re.M)
    yield path
    for name in re.findall(r"^  (\S+)", listing[1] if listing else "", re.M):
        yield from command_paths(tauec, f"{path} {name}".strip())


def run_shell(tauec, script):
    path = f"{tauec.path.parent}{os.pathsep}{os.environ['PATH']}"
    result = subprocess.run(
        ["sh", "-ec", script], env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_every_help_fits_a_terminal_and_ends_in_an_example(tauec):
    paths = list(command_paths(tauec))
    assert {"", "sign", "cert", "cert issue"} <= set(paths)
    for path in paths:
        text = tauec(f"{path} --help").decode()
        assert text == tauec(f"help {path}").decode() == tauec(f"{path} -h").decode()
        assert f"tauec {path}" in text.split("\nExample:\n")[1]
        assert [line for line in text.splitlines() if len(line) > 80] == []


def test_the_examples_in_the_help_run(tauec):
    write("message.txt", "hello")
    tauec("keygen --curve brainpoolP256r1 --pub-out peer.pub")
    certs = ["cert", "cert request", "cert issue", "cert accept", "cert extract", "cert show"]
    zigbee = ["zigbee", "zigbee install-code"]
    for path in ["", "curves", "keygen", "pubkey", "sign", "verify", "derive", *certs, *zigbee]:
        run_shell(tauec, tauec(f"{path} --help").decode().split("\nExample:\n")[1])


@pytest.mark.usefixtures("openssl")
@pytest.mark.parametrize("page", ["README.md", "docs/command.md", "docs/ecqv.md"])
def test_the_examples_in_the_manual_run(tauec, source_dir, page):
    write("README.md", "hello")
    blocks = re.findall(r"```sh\n(.*?)```", (source_dir / page).read_text(), re.S)
    script = "".join(block for block in blocks if re.search("^tauec (?!speed)", block, re.M))
    assert "Good signature" in run_shell(tauec, script)


def test_version(tauec):
    assert re.match(rb"tauec \d+\.\d+\.\d+, with OpenSSL", tauec("--version"))


@pytest.mark.parametrize("line", ["", "cert"])
def test_no_command_prints_the_help_as_an_error(tauec, line):
    result = tauec.run(line)
    assert (result.returncode, result.stdout, result.stderr) == (2, b"", tauec(f"{line} --help"))


@pytest.mark.usefixtures("samples")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("frobnicate", "unknown command 'frobnicate'"),
        ("cert sign", "'tauec cert --help'"),
        ("keygen", "--curve NAME is required"),
        ("keygen --curve", "--curve needs a value"),
        ("keygen --curve --out k", "--curve needs a value"),
        ("keygen --curve P-256 --curve P-384", "given twice"),
        ("keygen --curve P-256 --pub p", "did you mean --pub-out?"),
        ("keygen --curve P-256 --force=yes", "takes no value"),
        ("keygen --curve P-256 k.pem", "unexpected argument 'k.pem'"),
        ("keygen --curve brainpolP256r1", "did you mean brainpoolP256r1?"),
        ("keygen --curve ''", "unknown curve"),
        ("keygen --curve 'a\x1b[2J\nb'", r"a\x1b[2J\x0ab"),
        ("sign --key key.pem --format pem", "use der or raw"),
        ("sign --key key.pem --encoding base32", "use binary, hex or base64"),
        ("sign --key key.pem --hash sha257 --out new", "openssl list -digest-algorithms"),
        ("sign --key key.pem --in absent --out new", "cannot read absent: No such file"),
        ("sign --key key.pem --in . --out new", "cannot read .: Is a directory"),
        ("sign --key alice.pem --cert alice.cert --hash sha1", "--hash SHA256"),
        ("verify --sig sig", "no key was given"),
        ("verify --sig sig --key pub.pem --cert alice.cert", "exclude each other"),
        ("verify --sig sig --cert alice.cert", "--cert needs --ca"),
        ("verify --sig sig --key pub.pem --id alice", "--id needs --cert"),
        ("verify --sig - --key pub.pem", "cannot be read twice"),
        ("verify --sig /dev/stdin --key pub.pem", "cannot be read twice"),
    ],
)
def test_bad_usage(tauec, line, cause):
    assert cause in tauec.fails(line)


def test_a_mistyped_option_does_not_echo_its_value(tauec):
    assert "hunter2" not in tauec.fails("sign --pasin=pass:hunter2")


@pytest.mark.parametrize("spelling", ["--curve=P-256", "-curve p-256", "--curve SECP256R1"])
def test_spellings_of_an_option_and_a_curve(tauec, openssl, spelling):
    assert b"prime256v1" in openssl("pkey -text -noout", input=tauec(f"keygen {spelling}"))


def test_curves(tauec, openssl):
    curves = {curve["name"]: curve for curve in json.loads(tauec("curves --json"))}
    rows = {row.split()[0]: row.split()[1:] for row in tauec("curves").decode().splitlines()[1:]}
    stock = re.findall(r"^  (\S+?) *:", openssl("ecparam -list_curves").decode(), re.M)
    assert list(rows) == list(curves) and len(curves) == 82 and set(stock) <= set(curves)
    assert rows["sect163k1"][:5] == ["binary", "163", "81", "weak", "K-163"]
    assert rows["prime256v1"][:4] == ["prime", "256", "128", "current"]
    expected = {"oid": "1.3.132.0.16", "cofactor": 4, "standing": "legacy", "koblitz": True}
    assert expected.items() <= curves["sect283k1"].items()
    assert {"oid": None, "ecdh_only": True}.items() <= curves["Oakley-EC2N-3"].items()


def test_the_portable_back_end_can_be_forced(tauec):
    curves = json.loads(tauec("curves --json", env=os.environ | {"TAUEC_BACKEND": "portable"}))
    assert {curve["backend"] for curve in curves} == {"portable"}


@pytest.mark.parametrize(("curve", "weak"), [("K-163", True), ("P-192", True), ("P-224", False)])
def test_weak_curves_get_a_warning(tauec, curve, weak):
    tauec(f"cert request --curve {curve} --secret secret --out req")
    for line in [f"keygen --curve {curve} --out ca", "cert issue --ca-key ca --request req --id a"]:
        result = tauec.run(line)
        assert result.returncode == 0
        assert (b"bits of security" in result.stderr) == weak
