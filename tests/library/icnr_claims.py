"""Verifies ICNR signatures in each way that the library offers, and checks that they agree."""

from typing import NamedTuple

from library.binding import OUT, UNCOMPRESSED, New, TauecError
from model.icnr import Icnr

REFUSALS = {"CERT_INVALID", "SIGNATURE_INVALID"}


class Claim(NamedTuple):
    """That the holder of this certificate and identity signed this message."""

    scheme: Icnr
    compact: bytes
    identity: bytes
    signature: bytes
    message: bytes


def extract_then_verify(ctx, authority, claim):
    try:
        q = ctx.call("icnr_extract", authority, OUT, claim.compact, claim.identity, UNCOMPRESSED)
    except TauecError as error:
        return str(error)
    key = ctx.pubkey(claim.scheme.curve, q)
    signed = claim.scheme.signed(claim.identity, claim.compact, claim.message)
    return ctx.status("ecdsa_verify", ctx, key, claim.signature, signed, None, 0)


def verdicts(ctx, claims, precompute=False):
    """Each claim's status: the same when fused, in two steps and in a batch."""
    authorities = {}
    for scheme in dict.fromkeys(claim.scheme for claim in claims):
        authorities[scheme] = ctx.authority(scheme.curve, scheme.curve.encode(scheme.w))
        if precompute:
            ctx.call("authority_precompute", authorities[scheme])

    batch, fused = ctx.call("batch_new", ctx, New("batch")), []
    for claim in claims:
        authority = authorities[claim.scheme]
        inputs = authority, claim.compact, claim.identity, claim.signature
        fused.append(ctx.status("icnr_verify", *inputs, claim.message, None, 0))
        assert extract_then_verify(ctx, authority, claim) == fused[-1], claim
        ctx.call("batch_add_icnr", batch, *inputs, None, 0)
        ctx.call("batch_update", batch, claim.message)
    assert ctx.verdicts(batch) == fused
    return fused
