"""The calls of ecqv.h and zigbee.h that need more than `Context.call`."""

import ctypes
from ctypes import CFUNCTYPE, byref, c_int, c_size_t, c_void_p

from library.binding import COMPRESSED, OUT, New
from model import ecqv

ENCODER = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p, c_size_t)
CERT = New("ecqv_cert")


def read(ctx, curve, encoded, truncation, hash_name=None, into=CERT):
    """A certificate that ends with its compressed point."""
    point = ecqv.trailing_point(curve, encoded)
    return ctx.call(
        "ecqv_cert_new", ctx, into, ctx.curve(curve), encoded, point, hash_name, int(truncation)
    )


def issue(ctx, curve, key, request, name, truncation, hash_name=None):
    """The certificate, which is the name and then the point, and r."""
    drafts = []

    @ENCODER
    def encode(_, cert, point, length):
        drafts.append(name + ctypes.string_at(point, length))
        read(ctx, curve, drafts[-1], truncation, hash_name, into=c_void_p(cert))
        return 0

    r = ctx.call("ecqv_issue", ctx, OUT, key, ctx.pubkey(curve, request), encode, None)
    return drafts[-1], r


def issue_zigbee(ctx, suite, key, request, blank):
    cert = ctypes.create_string_buffer(blank, len(blank))
    request = ctx.pubkey(suite.curve, request)
    r = ctx.call("zigbee_issue", ctx, OUT, byref(cert), len(blank), suite.number, key, request)
    return cert.raw, r


def accept(ctx, authority, secret, cert, r):
    key = ctx.call("ecqv_accept", authority, New("seckey"), secret, cert, r)
    return int.from_bytes(ctx.call("seckey_to_bytes", OUT, key), "big")


def extract(ctx, authority, cert):
    """The compressed public key."""
    key = ctx.call("ecqv_extract", authority, New("pubkey"), cert)
    return ctx.call("pubkey_to_bytes", ctx, OUT, key, COMPRESSED)


def verdict(ctx, authority, cert, signature, message, hash_name=None):
    """The verdict of one call, with which a stream and a batch must agree."""
    alone = ctx.status("ecqv_verify", authority, cert, signature, message, hash_name, 0)
    stream = ctx.call("ecqv_verifier_new", authority, New("verifier"), cert, hash_name)
    ctx.call("verifier_update", stream, message)
    assert ctx.status("verifier_final", stream, signature, 0) == alone

    batch = ctx.call("batch_new", ctx, New("batch"))
    for _ in range(2):
        ctx.call("batch_add_ecqv", batch, authority, cert, signature, hash_name, 0)
        ctx.call("batch_update", batch, message)
    assert ctx.verdicts(batch) == [alone, alone]
    return alone


def block():
    return ctypes.create_string_buffer(16)


def mmo(ctx, data):
    ctx.call("zigbee_hash", ctx, digest := block(), data)
    return digest.raw


def cbke(ctx, authority, role, own, peer):
    """`own` is (key, certificate, ephemeral key), and `peer` the last two of those, public."""
    return ctx.call("cbke_new", authority, New("cbke"), role, *own, *peer)


def tag(ctx, run):
    ctx.get(None, "cbke_tag", run, made := block())
    return made.raw


def confirm(ctx, run, peer_tag):
    ctx.call("cbke_confirm", run, key := block(), peer_tag)
    return key.raw
