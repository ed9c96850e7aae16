"""The command and stock OpenSSL accept each other's keys and signatures, and agree on secrets."""

import json

import pytest

from cli.running import MESSAGE, read, write

OAKLEY = ["Oakley-EC2N-3", "Oakley-EC2N-4"]


def stock_keygen(openssl, curve, options=""):
    openssl(f"ecparam -name {curve} -genkey -out stock.pem {options}")
    openssl("pkey -in stock.pem -pubout -out stock.pub")


def pytest_generate_tests(metafunc):
    if "case" in metafunc.fixturenames:
        lines = (metafunc.config.rootpath / "vectors/ecdsa.jsonl").read_text().splitlines()
        cases = [case for case in map(json.loads, lines) if case["curve"] != "SM2"]
        metafunc.parametrize("case", cases, ids=lambda case: case["curve"])


def test_both_ways_on_every_curve(tauec, openssl, case):
    write("message", MESSAGE)
    stock_keygen(openssl, case["curve"])
    tauec(f"keygen --curve {case['curve']} --out our.pem --pub-out our.pub")
    assert openssl("pkey -in our.pem") == read("our.pem")
    assert tauec("pubkey --key stock.pem") == read("stock.pub")

    tauec("sign --key stock.pem --in message --out our.sig")
    openssl("dgst -sha256 -verify stock.pub -signature our.sig message")
    openssl("dgst -sha384 -sign our.pem -out stock.sig message")
    tauec("verify --key our.pub --hash sha384 --in message --sig stock.sig")

    secret = openssl("pkeyutl -derive -inkey stock.pem -peerkey our.pub")
    assert tauec("derive --key our.pem --peer stock.pub") == secret


def test_cofactor_ecdh(tauec, openssl):
    stock_keygen(openssl, "sect283k1")
    tauec("keygen --curve sect283k1 --out our.pem --pub-out our.pub")
    secret = openssl(
        "pkeyutl -derive -inkey stock.pem -peerkey our.pub -pkeyopt ecdh_cofactor_mode:1"
    )
    assert tauec("derive --key our.pem --peer stock.pub --cofactor") == secret
    assert tauec("derive --key our.pem --peer stock.pub") != secret


@pytest.mark.parametrize("curve", OAKLEY)
def test_oakley_curves_do_ecdh_alone(tauec, openssl, curve):
    stock_keygen(openssl, curve, "-param_enc explicit")
    tauec(f"keygen --curve {curve} --out our.pem --pub-out our.pub")
    assert tauec("pubkey --key stock.pem") == read("stock.pub")
    assert openssl("pkey -in our.pem -pubout") == read("our.pub")
    secret = tauec("derive --key our.pem --peer stock.pub")
    assert secret == tauec("derive --key stock.pem --peer our.pub")
    assert "ECDH" in tauec.fails("sign --key our.pem --out sig")
    assert "ECDH" in tauec.fails(f"cert request --curve {curve} --secret secret --out req")


def test_sm2_keys(tauec, openssl):
    stock_keygen(openssl, "SM2")
    tauec("keygen --curve sm2 --out our.pem --pub-out our.pub")
    assert tauec("pubkey --key our.pub") == tauec(
        "pubkey --key -", input=openssl("pkey -in our.pem -pubout")
    )
    tauec("sign --key stock.pem --out sig", input=MESSAGE)
    tauec("verify --key stock.pub --sig sig", input=MESSAGE)


def test_encrypted_output(tauec, openssl):
    tauec("keygen --curve P-256 --out key --pub-out pub --passout pass:secret")
    assert read("key").startswith(b"-----BEGIN ENCRYPTED PRIVATE KEY-----")
    assert b"hmacWithSHA256" in openssl("asn1parse -in key")
    assert openssl("pkey -in key -passin pass:secret -pubout") == read("pub")
