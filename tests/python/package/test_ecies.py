"""Every profile, and the options."""

import pytest

import tauec
from model import casefiles

from .support import changed, private, refused

BYTES = {"kdf-info", "mac-info", "iv", "kdf-salt", "prefix"}


def test_stored_cryptograms_decrypt(known):
    for case in known("ecies"):
        options = {
            name.replace("-", "_"): bytes.fromhex(value) if name in BYTES else value
            for name, value in case["options"].items()
        }
        assert private(case).decrypt(case.octets("cryptogram"), **options) == case.octets("message")


def test_other_libraries_cryptograms_decrypt(shared_dir):
    for case in casefiles.read(shared_dir / "interop/ecies-peers.jsonl"):
        options = {name: case.octets(name) for name in ("kdf_info", "mac_info", "iv") if case[name]}
        key = private(case, "private_key")
        text = key.decrypt(case.octets("ciphertext"), profile=case["profile"], **options)
        assert text == case.octets("plaintext")


@pytest.mark.parametrize("name", tauec.ecies_profiles())
def test_each_profile_goes_both_ways(name):
    key = tauec.PrivateKey.generate("P-521")
    options = {"iv": bytes(16)} if name == "bc-aes-cbc" else {}
    cryptogram = key.public_key().encrypt(b"sixteen bytes ..", profile=name, **options)
    assert key.decrypt(cryptogram, profile=tauec.Ecies(name, **options)) == b"sixteen bytes .."
    with refused(tauec.DecryptionError, "DECRYPT"):
        key.decrypt(changed(cryptogram), profile=name, **options)


@pytest.mark.parametrize("length", [0, 1, 1 << 20])
def test_any_length_with_the_largest_overhead(length):
    key = tauec.PrivateKey.generate("sect571r1")
    profile = tauec.Ecies(prefix=bytes(64), iv_source="random")
    cryptogram = key.public_key().encrypt(b"x" * length, profile=profile)
    assert len(cryptogram) == 64 + 145 + 16 + (length // 16 + 1) * 16 + 64
    assert key.decrypt(cryptogram, profile=profile) == b"x" * length


def test_numbers_and_truth_values_are_options(key):
    options = {"kdf_ephemeral": "none", "tag_length": 8}
    with refused(tauec.InvalidArgument, "MALLEABLE"):
        tauec.Ecies(allow_malleable=False, **options)
    assert len(key.public_key().encrypt(b"", allow_malleable=True, **options)) == 73 + 16 + 8


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        ({"profile": "sec2"}, "PROFILE_UNKNOWN", "profile must be one of ieee1363a, "),
        ({"kdf_inf": b"x"}, "OPTION_UNKNOWN", "kdf_inf"),
        ({"padding": "zero"}, "OPTION_VALUE", "padding must be one of none, pkcs7"),
        ({"cipher": b"AES-128-CTR"}, "OPTION_VALUE", "cipher"),
        ({"profile": "bc-aes-cbc"}, "OPTION_MISSING", "iv"),
        ({"profile": "eciespy", "mac_key_length": 16}, "OPTION_UNUSED", "mac_key_length"),
    ],
)
def test_a_bad_option_is_named(options, code, words):
    with refused(ValueError, code, words):
        tauec.Ecies(**options)


def test_options_are_never_ignored(key):
    with pytest.raises(TypeError, match="inside the Ecies"):
        key.public_key().encrypt(b"", profile=tauec.Ecies(), mac_info=b"label")
