"""Files that released versions of the command wrote, which every later one must read."""

import shutil

import pytest

from cli.running import MESSAGE, read

SCHEMES = ["icnr", "ecqv", "zigbee"]


@pytest.fixture(autouse=True, params=["0.1.0", "0.2.0"])
def release(request, source_dir, folder):
    shutil.copytree(source_dir / "vectors" / request.param, folder, dirs_exist_ok=True)


def test_keys_signatures_and_cryptograms(tauec):
    key = "--key encrypted.pem --passin pass:tauec"
    assert tauec(f"pubkey {key}") == read("encrypted.pub")
    assert tauec(f"decrypt {key} --in message.enc") == MESSAGE
    tauec("verify --key encrypted.pub --in message.txt --sig encrypted.sig")
    tauec.refuses("verify --key encrypted.pub --in ca.pub --sig encrypted.sig")


@pytest.mark.parametrize("scheme", SCHEMES)
def test_certificates(tauec, scheme):
    trusted = f"--scheme {scheme} --ca ca.pub --cert {scheme}.cert"
    assert tauec(f"cert extract {trusted}") == tauec(f"pubkey --key {scheme}.pem")
    tauec(f"verify {trusted} --in message.txt --sig {scheme}.sig")
    tauec.refuses(f"verify {trusted} --in ca.pub --sig {scheme}.sig")


@pytest.mark.parametrize("scheme", SCHEMES)
def test_requests_and_responses(tauec, scheme):
    accept = f"cert accept --scheme {scheme} --ca ca.pub --secret {scheme}.secret --response"
    assert tauec(f"{accept} {scheme}.resp --key-out key.pem") == read(f"{scheme}.cert")
    assert read("key.pem") == read(f"{scheme}.pem")

    who = f"--subject {'01' * 8} --issuer {'02' * 8}" if scheme == "zigbee" else "--id bob"
    tauec(f"cert issue --scheme {scheme} --ca-key ca.pem --request {scheme}.req {who} --out new")
    assert tauec(f"{accept} new --key-out new.pem") != read(f"{scheme}.cert")
