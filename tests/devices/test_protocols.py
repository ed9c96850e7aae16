"""Known answers, edge cases and refusals, for every protocol of <tauec/device.h>."""

import hashlib
import json
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from device.calls import COMPRESSED, DETERMINISTIC, LOW_S, RAW, UNCOMPRESSED, spans
from devices.builds import only, prime_order, refused
from ecies.reference import Reference
from model import ecdsa, ecqv, icnr, zigbee

SUITES = {suite.curve.name: suite for suite in zigbee.SUITES}


@cache
def vectors(name):
    """By curve. Each field in hex has its bytes."""
    lines = (Path(__file__).parents[2] / f"vectors/{name}.jsonl").read_text().splitlines()
    words, found = {"curve", "hash", "truncation", "suite"}, {}
    for case in map(json.loads, lines):
        fields = {key: text if key in words else bytes.fromhex(text) for key, text in case.items()}
        found.setdefault(case["curve"], []).append(SimpleNamespace(**fields))
    return found


def sha256(data):
    return hashlib.sha256(data).digest()


def flipped(data):
    return data[:-1] + bytes([data[-1] ^ 1])


def number(data):
    return int.from_bytes(data, "big")


def test_ecdh(device, curve):
    (case,) = vectors("ecdh")[curve.name]
    assert device.ecdh(case.d, case.peer_pub) == case.z
    assert device.ecdh(case.d, case.peer_pub, cofactor=True) == case.z_cofactor


def test_key_generation(device, curve):
    key, pub = device.keygen(COMPRESSED)
    assert pub == curve.compress(curve.public_key(number(key)))


def test_scalars_at_the_ends_of_the_range(device, curve):
    """Where the last additions meet equal or opposite summands."""
    point, generator = None, curve.encode(curve.g)
    for k in range(1, 35 if device.machine.target == "host" else 3):
        point = curve.add(point, curve.g)
        for d, product in ((k, point), (curve.n - k, curve.neg(point))):
            key = curve.encode_scalar(d)
            assert device.point("public_key", key, UNCOMPRESSED) == curve.encode(product)
            assert device.ecdh(key, generator) == curve.encode_element(product[0])


def test_bad_keys_and_points_are_refused(device, curve):
    one, generator = curve.encode_scalar(1), curve.encode(curve.g)
    for d in (0, curve.n):
        with refused("KEY_RANGE"):
            device.ecdh(curve.encode_scalar(d), generator)
    for status, point in (
        ("POINT_ENCODING", generator[:-1]),
        ("POINT_INFINITY", b"\0"),
        ("POINT_NOT_ON_CURVE", flipped(generator)),
    ):
        with refused(status):
            device.ecdh(one, point)
    with refused("ARGUMENT"):
        device.point("public_key", one, 3)
    no_y = next(x for x in range(1, 1000) if curve.lift(x) is None)
    with refused("POINT_NOT_ON_CURVE"):
        device.ecdh(one, b"\2" + curve.encode_element(no_y))


@only(lambda curve: curve.h > 1)
def test_a_point_outside_the_subgroup_is_refused(device, curve):
    points = filter(None, map(curve.lift, range(1, 1000)))
    outsider = next(point for point in points if curve.mul(curve.n, point) is not None)
    with refused("POINT_NOT_IN_SUBGROUP"):
        device.ecdh(curve.encode_scalar(1), curve.compress(outsider))


def test_failed_randomness_is_an_error(device, curve):
    device.machine.randomness = b""
    with refused("RANDOM"):
        device.keygen()
    with refused("RANDOM" if curve.has_prime_order else "CURVE_ECDH_ONLY"):
        device.sign(curve.encode_scalar(1), bytes(32))


@prime_order
def test_ecdsa(device, curve):
    (case,) = vectors("ecdsa")[curve.name]
    pub, digest = b"\4" + case.qx + case.qy, hashlib.new(case.hash, case.msg).digest()
    device.verify(pub, digest, case.sig_der)
    with refused("SIGNATURE_INVALID"):
        device.verify(pub, digest, flipped(case.r + case.s), RAW)
    with refused("SIGNATURE_ENCODING"):
        device.verify(pub, digest, case.sig_der + b"\0")

    signature = device.sign(case.d, sha256(case.msg), name="sign_deterministic")
    assert signature == ecdsa.sign(curve, number(case.d), case.msg).der()
    device.verify(pub, digest, device.sign(case.d, digest, RAW | LOW_S), RAW | LOW_S)
    with refused("ARGUMENT"):
        device.sign(case.d, digest, DETERMINISTIC)
    with refused("BUFFER_TOO_SMALL"):
        device.sized("sign", case.d, *spans(digest), RAW, room=2 * curve.order_bytes - 1)


@prime_order
def test_verification_whose_terms_are_equal_or_opposite(device, curve):
    """With the key G and e = r the two terms are equal, and with e = -r they cancel."""
    k, shift = 5, -curve.n.bit_length() % 8
    r = curve.public_key(k)[0] % curve.n
    signature = ecdsa.sign_with_nonce(curve, 1, r, k).der()
    device.verify(curve.encode(curve.g), curve.encode_scalar(r << shift), signature)
    with refused("SIGNATURE_INVALID"):
        device.verify(curve.encode(curve.g), curve.encode_scalar(curve.n - r << shift), signature)


@prime_order
def test_icnr(device, curve):
    (case,) = vectors("icnr")[curve.name]
    cert = spans(case.authority_pub, case.id, case.compact)
    proof = device.sized("icnr_prove", case.k)
    device.verify(
        case.request, sha256(icnr.proof_message(curve, curve.decode(case.request))), proof
    )
    assert device.accept("icnr", case.k, cert, case.s) == case.d
    assert device.point("icnr_extract", cert, UNCOMPRESSED) == case.pub
    with refused("RESPONSE_MISMATCH"):
        device.accept("icnr", case.k, cert, flipped(case.s))

    own = device.sized("icnr_sign", case.d, cert, *spans(case.message), 0)
    for signature in (case.signature, own):
        device.call("icnr_verify", cert, *spans(case.message, signature), 0)
    with refused("SIGNATURE_INVALID"):
        device.call("icnr_verify", cert, *spans(flipped(case.message), own), 0)


@prime_order
def test_ecqv(device, curve):
    """The ICNR vector's keys serve as the authority's and the request's."""
    (keys,) = vectors("icnr")[curve.name]
    point = ecqv.issued_point(curve, curve.decode(keys.request), 7)
    for truncation in ecqv.Truncation:
        model = ecqv.Certificate(curve, point, sha256(b"certificate"), truncation)
        cert = spans(keys.authority_pub, curve.compress(point), model.digest)
        cert += (truncation == ecqv.Truncation.ECDSA,)
        r = model.reconstruction_value(number(keys.authority_d), 7)
        key = device.accept("ecqv", keys.k, cert, curve.encode_scalar(r))
        assert number(key) == model.private_key(number(keys.k), r)
    assert device.point("ecqv_extract", cert) == device.point("public_key", key)
    device.call("ecqv_verify", cert, *spans(b"digest", device.sign(key, b"digest")), 0)
    with refused("CERT_SIGNED"):
        device.call("ecqv_verify", cert, *spans(model.digest, device.sign(key, model.digest)), 0)
    with refused("RESPONSE_ENCODING"):
        device.accept("ecqv", keys.k, cert, curve.encode_scalar(curve.n))


@prime_order
def test_ecmqv(device, curve):
    (keys,) = vectors("icnr")[curve.name]
    peer = (keys.authority_pub, keys.request)
    wanted = ecqv.mqv(curve, number(keys.d), number(keys.j), *map(curve.decode, peer))
    assert device.ecmqv(keys.d, keys.j, *peer) == wanted


@only(lambda curve: curve.name in SUITES)
@pytest.mark.parametrize("initiator", [True, False])
def test_zigbee(device, curve, initiator):
    suite, (case,) = SUITES[curve.name], vectors("zigbee")[curve.name]
    own = spans(case.ca_pub, case.cert)
    assert device.accept("zigbee", case.request_d, own, case.recon_priv) == case.d
    with refused("CERT_LENGTH"):
        device.accept("zigbee", case.request_d, spans(case.ca_pub, case.cert[1:]), case.recon_priv)

    peer_cert = suite.with_field(case.cert, "subject", b"gateway!")
    peer_key = suite.read(peer_cert).public_key(curve.decode(case.ca_pub))
    ours, theirs = curve.public_key(number(case.ca_k)), curve.public_key(11)
    z = ecqv.mqv(curve, number(case.d), number(case.ca_k), peer_key, theirs)
    mac_key, link_key = zigbee.derive(z)
    order = slice(None, None, 1 if initiator else -1)
    us = (suite.decode(case.cert)["subject"], curve.compress(ours))
    tag, peer_tag = zigbee.tags(mac_key, *(us, (b"gateway!", curve.compress(theirs)))[order])[order]

    def start(cert):
        peer = spans(cert, curve.encode(theirs))
        return device.fixed("cbke_start", 48, initiator, case.d, own, case.ca_k, *peer)

    def confirm(state, sent):
        out = bytearray(16)
        outcome = device.machine.call("tauec_device_cbke_confirm", state, out, *spans(sent))
        assert state[16:] == bytes(32)
        return outcome.result, out

    state = start(peer_cert)
    assert state[:16] == tag
    assert confirm(bytearray(state), peer_tag) == (0, link_key)
    spent = bytearray(state)
    for sent in (flipped(peer_tag), peer_tag, bytes(16)):
        assert confirm(spent, sent) == (73, bytes(16))
    with refused("CERT_SUITE"):
        start(bytes(48 + 74 - len(peer_cert)))
    if suite.number == 2:
        with refused("CERT_USAGE"):
            start(suite.with_field(peer_cert, "key_usage", b"\x80"))


PROFILES = {
    "sec1": {"cipher": "AES-128-CTR", "kdf_ephemeral": "info"},
    "suci-b": {
        "agreement": "cofactor",
        "point_format": "compressed",
        "kdf_ephemeral": "info",
        "cipher": "AES-128-CTR",
        "iv_source": "derived",
        "mac_key_length": 32,
        "tag_length": 8,
    },
    "ieee1609": {
        "kdf_info": sha256(b""),
        "point_format": "compressed",
        "kdf_ephemeral": "none",
        "cipher": "xor",
        "mac_key_length": 32,
        "tag_length": 16,
    },
}


def check_ecies(device, curve, profile, message):
    reference = Reference(hash="sha256", mac_info_suffix="none", **PROFILES[profile])
    d, k = 3, Random(profile).randrange(1, curve.n)
    wanted, key = reference.encrypt(curve, d, k, message), curve.encode_scalar(d)
    device.machine.randomness = curve.encode_scalar(k << -curve.n.bit_length() % 8)
    assert device.sized("encrypt", *spans(curve.compress(curve.public_key(d)), message)) == wanted
    assert device.sized("decrypt", key, *spans(wanted)) == message
    with refused("DECRYPT"):
        device.sized("decrypt", key, *spans(flipped(wanted)))
    with refused("CRYPTOGRAM_LENGTH"):
        device.sized("decrypt", key, *spans(wanted[: -len(message) - 1]))


@prime_order
def test_ecies(device, curve):
    check_ecies(device, curve, "sec1", bytes(range(35)))


@only(lambda curve: curve.name == "sect163k1")
def test_hashes(device, curve):
    for data in (bytes(range(n)) for n in (0, 13, 14, 55, 56, 64, 130)):
        digest, short = bytearray(32), bytearray(16)
        device.machine.call("tauec_device_sha256", digest, *spans(data))
        device.machine.call("tauec_device_zigbee_hash", short, *spans(data))
        assert (digest, short) == (sha256(data), zigbee.mmo(data))
