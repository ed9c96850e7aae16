"""Two secrets must run the same instructions on the same addresses, and leave the same stack."""

from pathlib import Path
from random import Random

import pytest

from device.calls import RAW, spans
from devices.builds import only, prime_order
from devices.test_protocols import SUITES, vectors
from model import ecdsa


def outcomes(device, curve, operation):
    """Of the operation on a random key, and on one that is almost all zeros."""
    device.machine.tracing, found = True, []
    for d in (Random(0).randrange(1, curve.n), 2):
        candidate = curve.encode_scalar(d << -curve.n.bit_length() % 8)
        device.machine.randomness = candidate + Random(d).randbytes(32)
        operation(curve.encode_scalar(d))
        found.append(device.last)
    return found


def same_trace(device, curve, operation):
    first, second = outcomes(device, curve, operation)
    assert first.trace != 0, "only an emulator gives a trace"
    return (first.trace, first.cost) == (second.trace, second.cost)


@prime_order
def test_two_secrets_leave_the_same_trace(device, curve):
    point = curve.compress(curve.g)
    operations = {
        "keygen": lambda _: device.keygen(2),
        "sign": lambda key: device.sign(key, bytes(range(32)), RAW),
        "ecdh": lambda key: device.ecdh(key, point, cofactor=True),
        "ecmqv": lambda key: device.ecmqv(key, key, point, point),
        "encrypt": lambda key: device.sized("encrypt", *spans(point, key)),
    }
    if curve.name in SUITES:
        (case,) = vectors("zigbee")[curve.name]
        own, peer = spans(case.ca_pub, case.cert), spans(case.cert, point)
        operations["cbke"] = lambda key: device.fixed("cbke_start", 48, 1, key, own, key, *peer)
    assert [name for name, run in operations.items() if not same_trace(device, curve, run)] == []


@pytest.mark.parametrize("leak", ["address", "branch"])
@only(lambda curve: curve.name == "sect163k1")
def test_a_planted_leak_changes_the_trace(builds, target, curve, leak):
    device = builds.device(target, curve, sources=(Path(__file__).with_name(f"leak_{leak}.c"),))
    first, second = outcomes(device, curve, lambda key: device.sign(key, bytes(32), RAW))
    assert first.trace != second.trace


def test_ecdh_leaves_nothing_of_its_secrets_on_the_stack(device, curve):
    first, second = outcomes(device, curve, lambda key: device.ecdh(key, curve.encode(curve.g)))
    assert first.stack == second.stack


@prime_order
def test_signing_leaves_no_piece_of_the_key_or_the_nonce_on_the_stack(device, curve):
    key, _ = device.keygen()
    stacks, d = [device.last.stack], int.from_bytes(key, "big")
    secrets = [d]
    for name in ("sign", "sign_deterministic"):
        r, s = ecdsa.Signature.from_der(device.sign(key, b"\1", name=name))
        k = (1 + r * d) * pow(s, -1, curve.n) % curve.n
        secrets += [k, curve.n - k, pow(k, -1, curve.n)]
        stacks.append(device.last.stack)
    strings = [n.to_bytes(len(key), order) for n in secrets for order in ("big", "little")]
    pieces = [string[i : i + 6] for string in strings for i in range(len(key) - 6)]
    assert [piece for piece in pieces if piece in b"".join(stacks)] == []
