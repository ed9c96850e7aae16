"""Every option against the reference, alone and in combination, and the refusal of bad ones."""

import dataclasses
import hashlib
import random
import re

import pytest

from ecies.api import PROFILES, Ecies, KeyPair, encrypt_with, listed
from library.binding import TauecError
from model.named import CURVES

Reference = pytest.importorskip("ecies.reference").Reference

HASHES = ["sha1", "sha224", "sha256", "sha384", "sha512", "sha3-256"]
CBC = ["AES-128-CBC", "AES-192-CBC", "AES-256-CBC", "DES-EDE-CBC", "DES-EDE3-CBC"]
CIPHERS = [*CBC, "CAMELLIA-128-CBC", "AES-128-CTR", "AES-256-CTR"]
CIPHERS += ["xor", "xor-kdf", "AES-128-GCM", "AES-256-GCM"] * 2


def assert_matches(ctx, curve, options, message, spelled_out=None):
    """The library, given `options`, writes and reads what the reference writes."""
    key, k, iv = KeyPair(ctx, curve), curve.n // 7, bytes(range(100, 164))
    expected = Reference(**spelled_out or options).encrypt(curve, key.d, k, message, iv)
    assert encrypt_with(ctx, k, key, message, options, iv) == expected, options
    assert Ecies(ctx, **options).decrypt(key, expected) == message, options


def random_options(ctx, rng):
    """Sets exactly the options that the format so far has a use for."""
    options = {"allow_malleable": "yes"}

    def pick(name, values=None):
        words = values or listed(ctx, "ecies_option_choice", name.replace("_", "-"))
        options[name] = rng.choice(words)
        return options[name]

    for name in "agreement", "point_format", "kdf_ephemeral", "tag_position":
        pick(name)
    for name in "kdf_info", "mac_info", "prefix":
        options[name] = rng.randbytes(rng.choice([0, 1, 40]))
    pick("kdf_hash", HASHES)
    if pick("kdf") == "hkdf":
        pick("kdf_salt", [b"", b"salt"])
    if pick("kdf_secret").endswith("-hash"):
        pick("secret_hash", HASHES)
    has_point = options["kdf_ephemeral"] in ("point", "info") or "point" in options["kdf_secret"]
    if has_point and rng.random() < 0.5:
        pick("kdf_point_format")

    cipher = pick("cipher", CIPHERS)
    gcm = cipher.endswith("GCM")
    if cipher == "xor-kdf":
        pick("cipher_key_length", [16, 20, 64])
    if cipher.endswith("CBC"):
        pick("padding")
    if not cipher.startswith("xor"):
        iv_length = pick("iv_length", [8, 12, 16, 64] if gcm else [8 if "DES" in cipher else 16])
        if pick("iv_source") == "given":
            options["iv"] = rng.randbytes(iv_length)

    mac = pick("mac", None if gcm else ["hmac", "cmac"])
    if mac == "hmac":
        pick("mac_hash", HASHES)
        pick("mac_key_length", [8, 20, 64, 256])
        pick("mac_key_hashed")
    if mac == "cmac":
        pick("mac_cipher", CBC)
    if mac != "none":
        pick("key_order")
        pick("mac_info_suffix")
    if rng.random() < 0.3:
        options["tag_length"] = 8
    return options


@pytest.mark.parametrize("name", ["secp112r2", "sect113r1", "brainpoolP160r1"])
def test_random_formats(ctx, name):
    rng = random.Random(name)
    for _ in range(100):
        options = random_options(ctx, rng)
        length = rng.choice([0, 1, 15, 16, 17, 32, 200])
        if options.get("padding") == "none":
            length -= length % 16
        if length and rng.random() < 0.2:
            options["message_length"] = length
        assert_matches(ctx, CURVES[name], options, rng.randbytes(length))


@pytest.mark.parametrize(
    "options",
    [
        {"cipher": "AES-128-CBC"},
        {"cipher": "AES-128-CTR", "tag_position": "before"},
        {"cipher": "AES-128-GCM", "mac": "none"},
        {"cipher": "xor", "hash": "sha224", "allow_malleable": "yes"},
        {"cipher": "xor", "hash": "sha1", "key_order": "mac-first", "mac_key_length": 16},
        {"cipher": "xor-kdf", "kdf": "sp800-56"},
    ],
)
def test_messages_around_the_size_of_a_piece(ctx, options):
    for length in 65535, 65536, 131073:
        assert_matches(ctx, CURVES["secp112r1"], options, random.Random(length).randbytes(length))


def test_hkdf_limits_the_keystream(ctx):
    curve, limit = CURVES["secp112r1"], 255 * 64 - 64
    options = {"kdf": "hkdf", "cipher": "xor", "key_order": "mac-first"}
    assert_matches(ctx, curve, options, bytes(limit))
    with pytest.raises(TauecError, match="MESSAGE_LENGTH"):
        Ecies(ctx, **options).encrypt(KeyPair(ctx, curve), bytes(limit + 1))


def test_the_profiles_that_come_from_papers(ctx):
    curve, infos = CURVES["secp160r1"], {"kdf_info": b"shared", "mac_info": b"label"}
    sec1 = infos | {"kdf": "x963", "kdf_ephemeral": "info", "mac_info_suffix": "none"}
    card = {"hash": "sha1", "kdf": "kdf1", "kdf_secret": "x-hash", "kdf_ephemeral": "none"}
    card |= {"cipher": "DES-EDE-CBC", "padding": "none"}
    card |= {"mac_key_length": 20, "mac_info_suffix": "none"}
    assert_matches(ctx, curve, infos, b"a message")
    assert_matches(ctx, curve, infos | {"profile": "sec1"}, b"a message", sec1)
    assert_matches(ctx, curve, {"profile": "javacard"}, bytes(range(64)), card)


@pytest.mark.parametrize(
    "profile", ["javacard", "botan", "eciespy", "apple", "apple-legacy", "suci-b", "eth-crypto"]
)
def test_a_kdf_of_the_users_own_takes_kdf_info(ctx, profile):
    key, options = KeyPair(ctx, CURVES["secp160r1"]), {"profile": profile, "kdf_info": b"shared"}
    assert Ecies(ctx, **options).check() == ("OPTION_UNUSED", "kdf-info")
    options["kdf"] = "sp800-56"
    cryptogram = Ecies(ctx, **options).encrypt(key, bytes(16))
    assert Ecies(ctx, **options).decrypt(key, cryptogram) == bytes(16)
    assert Ecies(ctx, **options | {"kdf_info": b"other"}).verdict(key, cryptogram) == "DECRYPT"


def test_ieee1609_defaults_to_the_hash_of_no_recipient_information(ctx):
    key, message = KeyPair(ctx, CURVES["prime256v1"]), bytes(16)
    receiver = Ecies(ctx, profile="ieee1609", kdf_info=hashlib.sha256().digest())
    assert receiver.decrypt(key, Ecies(ctx, profile="ieee1609").encrypt(key, message)) == message


# Table 7 of the paper that docs/ecies.md cites: bytes of message by bits of curve.
BRAINPOOL_BITS = [160, 192, 224, 256, 320, 384, 512]
TABLE_7 = {
    16: [137, 145, 153, 161, 177, 193, 225],
    32: [153, 161, 169, 177, 193, 209, 241],
    64: [185, 193, 201, 209, 225, 241, 273],
    128: [249, 257, 265, 273, 289, 305, 337],
    256: [377, 385, 393, 401, 417, 433, 465],
    512: [633, 641, 649, 657, 673, 689, 721],
    1024: [1145, 1153, 1161, 1169, 1185, 1201, 1233],
}


def test_cryptogram_lengths(ctx):
    ecies = Ecies(ctx)
    keys = [KeyPair(ctx, CURVES[f"brainpoolP{bits}r1"]) for bits in BRAINPOOL_BITS]
    assert {n: [len(ecies.encrypt(key, bytes(n))) for key in keys] for n in TABLE_7} == TABLE_7


def test_the_order_of_options_makes_no_difference(ctx):
    key = KeyPair(ctx, CURVES["secp160r1"])
    cryptogram = Ecies(ctx, hash="SHA256", profile="bc-xor").encrypt(key, b"text")
    assert Ecies(ctx, profile="BC-XOR", hash="sha2-256").decrypt(key, cryptogram) == b"text"
    assert len(cryptogram) == 41 + 4 + 32


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({"profile": "ieee1363"}, "PROFILE_UNKNOWN"),
        ({"label": b"x"}, "OPTION_UNKNOWN"),
        ({"kdf": "kdf3"}, "OPTION_VALUE"),
        ({"kdf": b"kdf2"}, "OPTION_VALUE"),
        ({"kdf_info": "00"}, "OPTION_VALUE"),
        ({"cipher": ""}, "OPTION_VALUE"),
        *[({"tag_length": n}, "OPTION_VALUE") for n in (7, 65, -8, "", "8 ", "0x10", 2**64 + 8)],
    ],
)
def test_values_that_are_wrong_by_themselves(ctx, options, status):
    with pytest.raises(TauecError, match=status):
        Ecies(ctx, **options)


@pytest.mark.parametrize(
    ("options", "status", "at_fault"),
    [
        ({"profile": "bc-aes-cbc"}, "OPTION_MISSING", "iv"),
        ({"profile": "bc-aes-cbc", "iv": b""}, "OPTION_MISSING", "iv"),
        ({"profile": "bc-aes-cbc", "iv": bytes(15)}, "OPTION_VALUE", "iv"),
        ({"cipher": "AES-128-GCM", "iv_source": "given", "iv": bytes(65)}, "OPTION_VALUE", "iv"),
        ({"iv_length": 12}, "OPTION_VALUE", "iv-length"),
        ({"iv": bytes(16)}, "OPTION_UNUSED", "iv"),
        ({"profile": "botan", "kdf_info": b"x"}, "OPTION_UNUSED", "kdf-info"),
        ({"profile": "eciespy", "mac_info": b"x"}, "OPTION_UNUSED", "mac-info"),
        ({"profile": "javacard", "mac_info": b"x"}, "OPTION_UNUSED", "mac-info"),
        ({"profile": "bc-xor", "padding": "none"}, "OPTION_UNUSED", "padding"),
        ({"kdf_salt": b"x"}, "OPTION_UNUSED", "kdf-salt"),
        ({"mac_cipher": "AES-256-CBC"}, "OPTION_UNUSED", "mac-cipher"),
        ({"hash": "RIPEMD-128"}, "HASH_UNAVAILABLE", "hash"),
        ({"mac_hash": "SHAKE128"}, "HASH_REFUSED", "mac-hash"),
        ({"cipher": "MISTY1-CBC"}, "CIPHER_UNAVAILABLE", "cipher"),
        ({"mac": "cmac", "mac_cipher": "MISTY1-CBC"}, "CIPHER_UNAVAILABLE", "mac-cipher"),
        ({"mac": "cmac", "mac_cipher": "AES-128-CTR"}, "OPTION_VALUE", "mac-cipher"),
        ({"mac": "cmac", "mac_key_length": 20}, "OPTION_VALUE", "mac-key-length"),
        *[
            ({"cipher": name}, "OPTION_VALUE", "cipher")
            for name in ("AES-128-ECB", "AES-128-CBC-CTS", "AES-128-CCM", "ChaCha20", "NULL")
        ],
        ({"cipher_key_length": 32}, "OPTION_VALUE", "cipher-key-length"),
        ({"prefix": bytes(65)}, "OPTION_VALUE", "prefix"),
        (
            {"profile": "ethereum", "kdf_point_format": "hybrid"},
            "OPTION_UNUSED",
            "kdf-point-format",
        ),
        ({"cipher": "ChaCha20-Poly1305", "mac": "none"}, "OPTION_VALUE", "cipher"),
        ({"profile": "hpke", "cipher": "AES-192-GCM"}, "OPTION_VALUE", "cipher"),
        ({"profile": "hpke", "cipher": "xor"}, "CIPHER_UNAVAILABLE", "cipher"),
        ({"profile": "hpke", "hash": "SHA3-256"}, "OPTION_VALUE", "hash"),
        ({"profile": "hpke", "tag_length": 8}, "OPTION_UNUSED", "tag-length"),
        ({"profile": "hpke", "point_format": "compressed"}, "OPTION_UNUSED", "point-format"),
        ({"profile": "tink", "mac_info": b"x"}, "OPTION_UNUSED", "mac-info"),
        ({"profile": "eth-crypto", "kdf_info": b"x"}, "OPTION_UNUSED", "kdf-info"),
        ({"profile": "eth-crypto", "kdf_ephemeral": "point"}, "OPTION_UNUSED", "kdf-ephemeral"),
        ({"profile": "eth-crypto", "mac_key_length": 33}, "OPTION_MISSING", "kdf"),
        ({"profile": "eth-crypto", "iv_source": "derived"}, "OPTION_MISSING", "kdf"),
        ({"profile": "eth-crypto", "cipher": "xor-kdf"}, "OPTION_VALUE", "cipher"),
        ({"mac": "none"}, "OPTION_VALUE", "mac"),
        ({"profile": "eciespy", "cipher": "AES-256-CTR"}, "OPTION_VALUE", "cipher"),
        ({"hash": "SHA256", "tag_length": 33}, "OPTION_VALUE", "tag-length"),
        ({"padding": "none", "message_length": 17}, "OPTION_VALUE", "message-length"),
    ],
)
def test_options_that_do_not_fit(ctx, options, status, at_fault):
    ecies, key = Ecies(ctx, **options), KeyPair(ctx, CURVES["secp112r1"])
    assert ecies.check() == (status, at_fault)
    assert ecies.verdict(key, bytes(200)) == status
    with pytest.raises(TauecError, match=status):
        ecies.encrypt(key, bytes(16))


@pytest.mark.parametrize(
    ("options", "at_fault"),
    [
        ({"kdf_ephemeral": "none"}, "kdf-ephemeral"),
        ({"kdf_ephemeral": "x"}, "kdf-ephemeral"),
        ({"kdf_ephemeral": "none", "kdf_secret": "x-hash"}, "kdf-ephemeral"),
        (
            {"kdf_ephemeral": "none", "kdf_secret": "point", "agreement": "cofactor"},
            "kdf-ephemeral",
        ),
        ({"profile": "eth-crypto", "cipher": "AES-256-GCM", "mac": "none"}, "kdf-ephemeral"),
        ({"cipher": "xor"}, "key-order"),
        ({"profile": "bc-xor", "key_order": "cipher-first"}, "key-order"),
        ({"profile": "ethereum", "cipher": "xor"}, "key-order"),
        ({"profile": "ieee1609", "message_length": "any"}, "key-order"),
    ],
)
def test_malleable_options_need_the_opt_in(ctx, options, at_fault):
    assert Ecies(ctx, **options).check() == ("MALLEABLE", at_fault)
    assert Ecies(ctx, **options, allow_malleable="yes").check() == ("OK", None)


@pytest.mark.parametrize(
    "options",
    [
        {"agreement": "cofactor"},
        {"kdf_ephemeral": "none", "kdf_secret": "point"},
        {"cipher": "xor", "key_order": "mac-first"},
        {"cipher": "xor", "message_length": 32},
        {"cipher": "xor-kdf"},
        {"profile": "ethereum", "cipher": "AES-256-CTR"},
        {"profile": "eciespy", "kdf_info": b"", "mac_info": b"", "iv": b""},
    ],
)
def test_sound_options_need_none(ctx, options):
    assert Ecies(ctx, **options).check() == ("OK", None)


def test_every_interface_has_every_option(ctx, tauec, source_dir):
    names = set(listed(ctx, "ecies_option_name"))
    page, usage = (source_dir / "docs/ecies.md").read_text(), tauec("decrypt --help").decode()
    modelled = {field.name.replace("_", "-") for field in dataclasses.fields(Reference)}
    assert names == modelled | {"profile"}
    assert names <= set(re.findall(r"--([\w-]+)", usage))
    for name in names:
        for word in name, *listed(ctx, "ecies_option_choice", name):
            assert f"`{word}`" in page
    assert all(profile in usage for profile in PROFILES)
