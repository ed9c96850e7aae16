"""Cryptograms that tauec or a peer wrote, which every later version must read."""

from ecies.api import PROFILES, Ecies, KeyPair, listed
from model.casefiles import read

BYTES = {"kdf-info", "mac-info", "iv", "kdf-salt", "prefix"}


def test_stored_cryptograms(ctx, source_dir):
    cases = read(source_dir / "vectors/ecies.jsonl")
    for case in cases:
        options = {
            name: bytes.fromhex(value) if name in BYTES else value
            for name, value in case["options"].items()
        }
        key = KeyPair(ctx, case.curve, case.integer("d"))
        message = Ecies(ctx, **options).decrypt(key, case.octets("cryptogram"))
        assert message == case.octets("message"), options
    assert {case["options"].get("profile") for case in cases} == {None, *PROFILES}


def test_the_tests_know_every_profile(ctx):
    assert listed(ctx, "ecies_option_choice", "profile") == list(PROFILES)
