"""Two secrets must run the same instructions on the same addresses, and leave the same stack."""

from pathlib import Path
from random import Random

from device.calls import spans
from devices.builds import prime_order
from devices.test_protocols import SUITES, vectors

RAW = 1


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


@prime_order
def test_a_planted_leak_changes_the_trace(builds, target, curve):
    device = builds.device(target, curve, sources=(Path(__file__).with_name("leak.c"),))
    first, second = outcomes(device, curve, lambda key: device.sign(key, bytes(32), RAW))
    assert first.cost == second.cost and first.trace != second.trace


def test_ecdh_leaves_nothing_of_its_secrets_on_the_stack(device, curve):
    first, second = outcomes(device, curve, lambda key: device.ecdh(key, curve.encode(curve.g)))
    assert first.stack == second.stack
