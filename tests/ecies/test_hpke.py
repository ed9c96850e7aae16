"""The profile hpke, against the vectors that RFC 9180 refers to."""

import json
import random
import subprocess

import pytest

from ecies.api import Ecies, KeyPair, encrypt_with
from model import packaged
from model.named import CURVES

KEMS = {0x10: "prime256v1", 0x11: "secp384r1", 0x12: "secp521r1"}
HASHES = {1: "SHA256", 2: "SHA384", 3: "SHA512"}
AEADS = {1: "AES-128-GCM", 2: "AES-256-GCM", 3: "ChaCha20-Poly1305"}


@pytest.fixture
def vectors():
    try:
        folder = packaged.install("50.0.2")  # the release with the binary curves lacks these
    except subprocess.CalledProcessError:
        pytest.skip("pip could not install cryptography_vectors")
    return json.loads((folder / "HPKE/test-vectors.json").read_text())


def test_rfc_9180(ctx, vectors):
    cases = [v for v in vectors if v["mode"] == 0 and v["kem_id"] in KEMS and v["aead_id"] in AEADS]
    assert len(cases) == 12
    for case in cases:
        first = {name: bytes.fromhex(value) for name, value in case["encryptions"][0].items()}
        options = {"profile": "hpke", "hash": HASHES[case["kdf_id"]]}
        options |= {"cipher": AEADS[case["aead_id"]], "mac_info": first["aad"]}
        options |= {"kdf_info": bytes.fromhex(case["info"])}
        key = KeyPair(ctx, CURVES[KEMS[case["kem_id"]]], int(case["skRm"], 16))
        cryptogram = bytes.fromhex(case["enc"]) + first["ct"]
        assert encrypt_with(ctx, int(case["skEm"], 16), key, first["pt"], options) == cryptogram
        assert Ecies(ctx, **options).decrypt(key, cryptogram) == first["pt"]


@pytest.mark.parametrize(("name", "kems_hash"), zip(KEMS.values(), HASHES.values(), strict=True))
def test_the_default_suite(ctx, name, kems_hash):
    key, explicit = KeyPair(ctx, CURVES[name]), {"hash": kems_hash, "cipher": "AES-128-GCM"}
    cryptogram = Ecies(ctx, profile="hpke").encrypt(key, b"text")
    assert Ecies(ctx, profile="hpke", **explicit).decrypt(key, cryptogram) == b"text"


@pytest.mark.parametrize("cipher", AEADS.values())
def test_long_messages_and_labels(ctx, cipher):
    key, data = KeyPair(ctx, CURVES["prime256v1"]), random.Random(0).randbytes(200_001)
    ecies = Ecies(ctx, profile="hpke", cipher=cipher, kdf_info=data, mac_info=data)
    cryptogram = ecies.encrypt(key, data)
    assert ecies.decrypt(key, cryptogram) == data
    assert ecies.verdict(key, cryptogram[:-1]) == "DECRYPT"


@pytest.mark.parametrize("name", ["secp256k1", "sect283k1"])
def test_other_curves_are_refused(ctx, name):
    key = KeyPair(ctx, CURVES[name])
    assert Ecies(ctx, profile="hpke").verdict(key, bytes(200)) == "PROFILE_CURVE"
