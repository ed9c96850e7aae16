"""Cryptograms that must not decrypt."""

from itertools import product

import pytest

from ecies.api import PROFILES, Ecies, KeyPair, curve_for
from library.binding import TauecError
from model.awkward import small_order_points
from model.named import CURVES

MESSAGE = b"sixteen bytes..."
REFUSED = {"DECRYPT", "CRYPTOGRAM_LENGTH"}
UNBOUND = {"javacard", "ethereum", "ieee1609"}


class Exchange:
    """One cryptogram, whose ephemeral point can be replaced."""

    def __init__(self, ctx, curve_name, profile="ieee1363a", **options):
        self.curve = CURVES[curve_for(profile, curve_name)]
        self.ecies = Ecies(ctx, profile=profile, **PROFILES[profile], **options)
        self.key = KeyPair(ctx, self.curve)
        self.cryptogram = self.ecies.encrypt(self.key, MESSAGE)
        assert self.ecies.decrypt(self.key, self.cryptogram) == MESSAGE
        start = 16 if profile == "eth-crypto" else len(PROFILES[profile].get("prefix", b""))
        self.compressed = self.cryptogram[start] != 4
        end = start + 1 + self.curve.field_bytes * (1 if self.compressed else 2)
        self.u = self.curve.decode(self.cryptogram[start:end])
        self.before, self.rest = self.cryptogram[:start], self.cryptogram[end:]

    def verdict(self, cryptogram):
        return self.ecies.verdict(self.key, cryptogram)

    def verdict_with(self, point):
        encode = self.curve.compress if self.compressed else self.curve.encode
        return self.verdict(self.before + encode(point) + self.rest)


@pytest.mark.parametrize("curve_name", ["brainpoolP256r1", "sect163k1"])
@pytest.mark.parametrize("profile", PROFILES)
def test_any_changed_bit_truncation_or_extension(ctx, profile, curve_name):
    exchange = Exchange(ctx, curve_name, profile)
    good = exchange.cryptogram
    number, size = int.from_bytes(good, "little"), len(good)
    # A compressed point's first bit is its sign, which an unbound profile cannot see.
    first = 1 if exchange.compressed and profile in UNBOUND else 0
    for bit in range(first, 8 * size, 1 if profile == "ieee1363a" else 7):
        assert exchange.verdict((number ^ 1 << bit).to_bytes(size, "little")) in REFUSED, bit
    for length in range(size):
        assert exchange.verdict(good[:length]) in REFUSED, length
    for extra in 1, 8, 16:
        assert exchange.verdict(good + bytes(extra)) in REFUSED


@pytest.mark.parametrize("profile", PROFILES)
def test_minus_u_passes_only_where_the_manual_says(ctx, profile):
    exchange = Exchange(ctx, "sect163k1", profile)
    verdict = exchange.verdict_with(exchange.curve.neg(exchange.u))
    assert verdict == ("OK" if profile in UNBOUND else "DECRYPT")


@pytest.mark.parametrize(
    ("profile", "options"),
    [(profile, {}) for profile in PROFILES]
    + [
        ("eciespy", {"point_format": sent, "kdf_point_format": hashed})
        for sent, hashed in product(["compressed", "uncompressed"], repeat=2)
    ],
)
def test_u_in_another_form(ctx, profile, options):
    exchange = Exchange(ctx, "sect163k1", profile, **options)
    whole, short = exchange.curve.encode(exchange.u), exchange.curve.compress(exchange.u)
    for encoded in whole if exchange.compressed else short, bytes([short[0] + 4]) + whole[1:]:
        assert exchange.verdict(exchange.before + encoded + exchange.rest) == "DECRYPT"


def test_a_sender_may_choose_the_form_of_a_bound_point(ctx):
    key = KeyPair(ctx, CURVES["sect163k1"])
    for form in "compressed", "hybrid":
        cryptogram = Ecies(ctx, point_format=form).encrypt(key, MESSAGE)
        assert Ecies(ctx).decrypt(key, cryptogram) == MESSAGE


@pytest.mark.parametrize("curve_name", ["sect163k1", "sect233k1", "secp112r2", "c2tnb239v2"])
@pytest.mark.parametrize(
    "options", [{}, {"agreement": "cofactor", "kdf_ephemeral": "none", "allow_malleable": "yes"}]
)
def test_points_of_small_order(ctx, curve_name, options):
    """With the second options only the check of U stands in the way."""
    exchange = Exchange(ctx, curve_name, **options)
    for point in small_order_points(exchange.curve):
        assert exchange.verdict_with(exchange.curve.add(exchange.u, point)) == "DECRYPT"
        assert exchange.verdict_with(point) == "DECRYPT"
    assert exchange.verdict_with(None) == "DECRYPT"


def test_wrong_key_profile_or_information(ctx):
    infos = {"kdf_info": b"shared", "mac_info": b"label"}
    exchange = Exchange(ctx, "brainpoolP256r1", **infos)
    for key in KeyPair(ctx, exchange.curve, 2), KeyPair(ctx, CURVES["prime256v1"]):
        assert exchange.ecies.verdict(key, exchange.cryptogram) == "DECRYPT"
    for change in {"kdf_info": b""}, {"mac_info": b"labeL"}, {"profile": "sec1"}:
        assert Ecies(ctx, **infos | change).verdict(exchange.key, exchange.cryptogram) == "DECRYPT"


@pytest.mark.parametrize("blocks_before", [0, 1, 2])
def test_bad_padding_under_a_good_tag_looks_like_a_bad_tag(ctx, blocks_before):
    key, sender, receiver = (
        KeyPair(ctx, CURVES["sect113r1"]),
        Ecies(ctx, padding="none"),
        Ecies(ctx),
    )

    def verdict(last_block):
        return receiver.verdict(key, sender.encrypt(key, bytes(16 * blocks_before) + last_block))

    for count in range(256):
        assert verdict(bytes([count]) * 16) == ("OK" if 1 <= count <= 16 else "DECRYPT")
    for count in range(2, 17):
        assert verdict(bytes(17 - count) + bytes([count]) * (count - 1)) == "DECRYPT"
        assert verdict(bytes(16 - count) + bytes([count]) * count) == "OK"


def test_gcm_tag_is_checked_under_a_good_mac(ctx):
    """CTR and GCM take the same keys from the KDF, so CTR can put a good MAC on any body."""
    key = KeyPair(ctx, CURVES["sect113r1"])
    cryptogram = Ecies(ctx, cipher="AES-128-CTR").encrypt(key, bytes(32))
    assert Ecies(ctx, cipher="AES-128-GCM").verdict(key, cryptogram) == "DECRYPT"


def test_a_fixed_length_binds_the_receiver_too(ctx):
    key = KeyPair(ctx, CURVES["sect113r1"])
    receiver = Ecies(ctx, message_length=20)
    verdicts = [receiver.verdict(key, Ecies(ctx).encrypt(key, bytes(n))) for n in (20, 21, 32)]
    assert verdicts == ["OK", "DECRYPT", "CRYPTOGRAM_LENGTH"]


@pytest.mark.parametrize(
    ("profile", "length"), [("javacard", 63), ("ieee1609", 0), ("ieee1609", 17)]
)
def test_messages_of_a_length_that_the_profile_lacks(ctx, profile, length):
    with pytest.raises(TauecError, match="MESSAGE_LENGTH"):
        Ecies(ctx, profile=profile).encrypt(KeyPair(ctx, CURVES["secp160r1"]), bytes(length))


@pytest.mark.parametrize("profile", sorted(set(PROFILES) - {"ieee1609"}))
def test_empty_messages_each_get_a_fresh_key(ctx, profile):
    ecies = Ecies(ctx, profile=profile, **PROFILES[profile])
    key = KeyPair(ctx, CURVES[curve_for(profile, "sect163k1")])
    cryptograms = [ecies.encrypt(key, b"") for _ in range(20)]
    assert len({cryptogram[:22] for cryptogram in cryptograms}) == 20
    assert all(ecies.decrypt(key, cryptogram) == b"" for cryptogram in cryptograms)
