"""Other people's cryptograms. Where the ephemeral key is known, ours must be the same bytes."""

import hmac

import pytest

from ecies.api import Ecies, KeyPair, encrypt_with
from model.casefiles import read

ISO_18033 = {"hash": "SHA1", "kdf": "kdf1", "cipher": "xor", "mac_info_suffix": "none"}


def infos(case):
    return {name: case.octets(name) for name in ("kdf_info", "mac_info", "iv") if name in case}


def gec2(_):
    return ISO_18033 | {
        "kdf": "x963",
        "point_format": "compressed",
        "kdf_ephemeral": "none",
        "mac_key_length": 20,
        "message_length": 20,
        "allow_malleable": "yes",
    }


def botan(case):
    copied = ("point_format", "kdf", "kdf_hash", "cipher", "mac_hash")
    return {name: case[name] for name in copied} | {
        "profile": "botan",
        "agreement": "cofactor" if case["old_cofactor_mode"] else "dh",
        "kdf_ephemeral": "none" if case["single_hash_mode"] else "point",
        "cipher_key_length": case["enc_key_len"],
        "iv_source": "given",
        "mac_key_length": case["mac_key_len"],
        "mac_info": case.octets("label"),
        "allow_malleable": "yes",
    }


def apple(case):
    return {"profile": "apple" if case["variable_iv"] else "apple-legacy", "hash": case["kdf_hash"]}


FAMILIES = {
    "gec2": gec2,
    "botan": botan,
    "apple": apple,
    "bouncycastle": lambda _: {"profile": "bc-xor"},
    "suci_profile_b": lambda _: {"profile": "suci-b"},
    "ieee1609": lambda _: {"profile": "ieee1609"},
    "ethereum": lambda _: {"profile": "ethereum"},
}


def test_every_file_is_covered(shared_dir):
    files = {path.stem.removeprefix("ecies_") for path in shared_dir.glob("vectors/ecies_*")}
    assert files == {*FAMILIES, "kem_iso18033"}


@pytest.mark.parametrize("family", FAMILIES)
def test_published_cases(ctx, published, family):
    for case in published(f"ecies_{family}"):
        options = FAMILIES[family](case) | infos(case)
        ecies, key = Ecies(ctx, **options), KeyPair(ctx, case.curve, case.integer("d"))
        message, cryptogram = case.octets("plaintext"), case.octets("ciphertext")
        if case.get("cipher", "").startswith("twofish"):
            assert ecies.check() == ("CIPHER_UNAVAILABLE", "cipher")
            continue
        assert ecies.decrypt(key, cryptogram) == message, case["source"]
        if "eph_d" in case:
            assert encrypt_with(ctx, case.integer("eph_d"), key, message, options) == cryptogram


def test_iso_18033_kem(ctx, published):
    """Zeros encrypt under XOR to the KEM's key, and the key's last 20 bytes make the tag."""
    for case in published("ecies_kem_iso18033"):
        keystream, mac_key = case.octets("key")[:-20], case.octets("key")[-20:]
        cryptogram = case.octets("ciphertext") + keystream + hmac.digest(mac_key, keystream, "sha1")
        key, zeros = KeyPair(ctx, case.curve, case.integer("d")), bytes(len(keystream))
        options = ISO_18033 | {
            "point_format": case["point_format"],
            "mac_key_length": 20,
            "message_length": len(zeros),
        }
        assert encrypt_with(ctx, case.integer("eph_d"), key, zeros, options) == cryptogram
        assert Ecies(ctx, **options).decrypt(key, cryptogram) == zeros


def test_cryptograms_of_peers(ctx, shared_dir):
    for case in read(shared_dir / "interop/ecies-peers.jsonl"):
        key = KeyPair(ctx, case.curve, case.integer("private_key"))
        ecies = Ecies(ctx, profile=case["profile"], **infos(case))
        assert ecies.decrypt(key, case.octets("ciphertext")) == case.octets("plaintext"), case
