"""What scripts/device-report runs. Each step yields its name, and whether the tests' Python
model agrees with its result. A verification that fails raises an exception."""

import hashlib
from collections.abc import Iterator
from random import Random

from device.calls import RAW, Device, spans
from model import ecdh, ecdsa, ecqv, icnr, zigbee
from model.named import CURVES

MESSAGE = b"a meter's reading"
DIGEST = hashlib.sha256(MESSAGE).digest()

Steps = Iterator[tuple[str, bool]]


def keygen(device: Device, name: str) -> Steps:
    curve, random = CURVES[name], Random(name)
    d = random.randrange(1, curve.n)

    # The first candidate is the key, so that no rejected one is counted.
    device.machine.randomness = curve.encode_scalar(d << -curve.n.bit_length() % 8)
    device.machine.randomness += random.randbytes(1000)
    yield "keygen", device.keygen() == (curve.encode_scalar(d), curve.encode(curve.public_key(d)))


def basic(device: Device, name: str) -> Steps:
    yield from keygen(device, name)
    curve, random = CURVES[name], Random(f"{name} basic")
    d, peer = random.randrange(1, curve.n), curve.public_key(random.randrange(1, curve.n))
    key, q, size = curve.encode_scalar(d), curve.public_key(d), curve.order_bytes
    if curve.has_prime_order:
        sig = device.sign(key, DIGEST, RAW)
        r, s = (int.from_bytes(half, "big") for half in (sig[:size], sig[size:]))
        yield "sign", ecdsa.verify(curve, q, MESSAGE, ecdsa.Signature(r, s))
        device.verify(curve.encode(q), DIGEST, sig, RAW)
        yield "verify", True
    yield "ecdh", device.ecdh(key, curve.encode(peer)) == ecdh.shared_secret(curve, d, peer)


def protocols(device: Device, name: str) -> Steps:
    """Points come compressed, as they do in certificates."""
    curve, random = CURVES[name], Random(f"{name} protocols")
    t, u, k, x = (random.randrange(1, curve.n) for _ in range(4))
    w, request, other = map(curve.public_key, (t, u, k))
    scalar, authority = curve.encode_scalar, curve.compress(w)

    issued = ecqv.issued_point(curve, request, k)
    model = ecqv.Certificate(curve, issued, DIGEST[::-1], ecqv.Truncation.SEC4)
    cert = (*spans(authority, curve.compress(issued), model.digest), False)
    r = model.reconstruction_value(t, k)
    d = model.private_key(u, r)
    yield "ecqv-accept", device.accept("ecqv", scalar(u), cert, scalar(r)) == scalar(d)
    device.call("ecqv_verify", cert, *spans(DIGEST, ecdsa.sign(curve, d, MESSAGE).der()), 0)
    yield "ecqv-verify", True

    scheme = icnr.Icnr(curve, w)
    compact, s = scheme.ttp(t, icnr.blind(curve, u), b"meter", x)
    sig = scheme.sign(scheme.finalkey(u, b"meter", compact, s), b"meter", compact, MESSAGE)
    device.call("icnr_verify", spans(authority, b"meter", compact), *spans(MESSAGE, sig.der()), 0)
    yield "icnr-verify", True

    secret = device.ecmqv(scalar(d), scalar(x), authority, curve.compress(other))
    yield "ecmqv", secret == ecqv.mqv(curve, d, x, w, other)
    cryptogram = device.sized("encrypt", *spans(authority, DIGEST))
    yield "decrypt", device.sized("decrypt", scalar(t), *spans(cryptogram)) == DIGEST

    for suite in (suite for suite in zigbee.SUITES if suite.curve == curve):
        both = suite.encode(point=curve.compress(issued))
        z = ecqv.mqv(curve, d, x, suite.read(both).public_key(w), other)
        own, peer = spans(authority, both), spans(both, curve.compress(other))
        state = device.fixed("cbke_start", 48, True, scalar(d), own, scalar(x), *peer)
        yield "cbke", state[32:] == zigbee.derive(z)[1]
