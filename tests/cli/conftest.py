"""Every test here runs in an empty folder of its own."""

import shutil

import pytest

from cli.running import MESSAGE, Command


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def tauec(tauec_bin):
    return Command(tauec_bin)


@pytest.fixture(scope="session")
def openssl():
    path = shutil.which("openssl")
    if path is None or b"sect283k1" not in Command(path)("ecparam -list_curves"):
        pytest.skip("there is no openssl command with binary curves to compare with")
    return Command(path)


@pytest.fixture(scope="session")
def sample_folder(tauec, tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    (folder / "message").write_bytes(MESSAGE)
    for line in [
        "keygen --curve sect283k1 --out key.pem --pub-out pub.pem",
        "sign --key key.pem --in message --out sig --deterministic",
        "keygen --curve sect283k1 --out ca.pem --pub-out ca.pub",
        "cert request --curve sect283k1 --secret alice.secret --out alice.req",
        "cert issue --ca-key ca.pem --request alice.req --id alice --out alice.resp",
        "cert accept --ca ca.pub --secret alice.secret --response alice.resp"
        " --key-out alice.pem --out alice.cert",
        "sign --key alice.pem --cert alice.cert --in message --out alice.sig",
    ]:
        tauec(line, cwd=folder)
    return folder


@pytest.fixture
def samples(sample_folder, folder):
    """Fills the folder with a signed message, a key pair, an authority and Alice's files."""
    shutil.copytree(sample_folder, folder, dirs_exist_ok=True)
