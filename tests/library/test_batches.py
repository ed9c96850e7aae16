"""Batches in lanes against the model, at every size up to three times the widest back end."""

from ctypes import byref, c_char_p, c_int, c_size_t, create_string_buffer
from functools import cache
from random import Random

import pytest

from library.backends import batch_backends_of, skip_unless_cpu_runs
from library.binding import OUT, SIG_DETERMINISTIC, Context, New
from model import ecdh, ecdsa
from model.named import CURVES

NAMES = ("prime256v1", "secp256k1", "brainpoolP160r1", "sect163k1", "sect131r1")
SIZES = range(1, 26)
MESSAGE = b"a message"

pytestmark = pytest.mark.parametrize(
    ("curve", "backend"),
    [(CURVES[name], backend) for name in NAMES for backend in batch_backends_of(CURVES[name])],
    ids=str,
)


@cache
def parties(curve):
    """Private keys with their points. Those near 0 and n make a last addition exceptional."""
    rng = Random(curve.name)
    keys = [1, 2, curve.n - 1, curve.n - 2, 2 * (curve.n % 32), curve.n - 2 * (curve.n % 16)]
    keys += [rng.randrange(1, curve.n) for _ in range(5)]
    return [(d, curve.public_key(d)) for d in keys]


def members(curve, size):
    """Each size starts elsewhere in the list, so that every party visits every lane."""
    return [parties(curve)[(size + i) % len(parties(curve))] for i in range(size)]


shared_secret = cache(ecdh.shared_secret)
signature_of = cache(lambda curve, d: ecdsa.sign(curve, d, MESSAGE))


@pytest.fixture
def ctx(library, curve, backend, monkeypatch):
    skip_unless_cpu_runs(backend)
    monkeypatch.setenv("TAUEC_BACKEND", backend)
    with Context(library) as made:
        assert made.get(c_char_p, "ctx_batch_backend", made, made.curve(curve)) == backend.encode()
        made.call("test_force_lanes", made, made.curve(curve))
        yield made


def results(ctx, add, items):
    """The bytes that each item gives, where an item is the arguments after the output."""
    batch = ctx.call("secret_batch_new", ctx, New("secret_batch"))
    outputs = [(create_string_buffer(200), c_size_t(200)) for _ in items]
    for (buffer, length), item in zip(outputs, items, strict=True):
        ctx.call(f"secret_batch_add_{add}", batch, buffer, byref(length), *item)
    ctx.call("secret_batch_run", batch, (c_int * len(items))(), len(items))
    return [buffer.raw[: length.value] for buffer, length in outputs]


def test_shared_secrets(ctx, curve):
    peers = [point for _, point in parties(curve)[-2:]]
    for size in SIZES:
        pairs = [(d, peers[i % 2]) for i, (d, _) in enumerate(members(curve, size))]
        items = [(ctx.seckey(curve, d), ctx.pubkey(curve, curve.encode(q)), 0) for d, q in pairs]
        assert results(ctx, "ecdh", items) == [shared_secret(curve, d, q) for d, q in pairs]


def test_signatures(ctx, curve):
    for size in SIZES:
        keys = [d for d, _ in members(curve, size)]
        items = [(ctx.seckey(curve, d), MESSAGE, "SHA256", SIG_DETERMINISTIC) for d in keys]
        assert results(ctx, "ecdsa", items) == [signature_of(curve, d).der() for d in keys]


def test_verdicts(ctx, curve):
    batch = ctx.call("batch_new", ctx, New("batch"))
    for size in SIZES:
        for i, (d, point) in enumerate(members(curve, size)):
            key = ctx.pubkey(curve, curve.encode(point))
            ctx.call("batch_add_ecdsa", batch, key, signature_of(curve, d).der(), "SHA256", 0)
            ctx.call("batch_update", batch, b"another" if i % 3 == 1 else MESSAGE)
        expected = ["SIGNATURE_INVALID" if i % 3 == 1 else "OK" for i in range(size)]
        assert ctx.verdicts(batch) == expected


def test_generated_keys(ctx, curve):
    batch = ctx.call("secret_batch_new", ctx, New("secret_batch"))
    keys = [
        ctx.call("secret_batch_add_keygen", batch, New("seckey"), ctx.curve(curve))
        for _ in range(9)
    ]
    ctx.call("secret_batch_run", batch, (c_int * len(keys))(), len(keys))
    for key in keys:
        d = int.from_bytes(ctx.call("seckey_to_bytes", OUT, key), "big")
        assert ctx.public_half(key) == curve.encode(curve.public_key(d))
