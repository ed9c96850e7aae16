"""Both forgeries work on ICNR as first published, and tauec's two repairs stop them."""

import pytest

from library.binding import OUT, UNCOMPRESSED, New
from library.icnr_claims import Claim, verdicts
from model import ecdsa, forgeries, icnr, stock
from model.curve import RefusedError
from model.named import CURVES
from model.seeding import seeded

VICTIM, FORGER, MESSAGE = b"alice@example.org", b"eve@example.org", b"pay eve"


def on_curves(*names):
    return pytest.mark.parametrize("curve", [CURVES[name] for name in names], ids=str)


@on_curves("sect163k1", "sect283k1", "brainpoolP256r1")
def test_a_signature_forged_from_public_data(ctx, curve):
    rng = seeded(curve, "signature")
    w, c = curve.public_key(rng.randrange(1, curve.n)), rng.randrange(1, curve.n)
    published, repaired = icnr.UnrepairedIcnr(curve, w), icnr.Icnr(curve, w)
    compact, signature = forgeries.forge_signature(published, VICTIM, MESSAGE, c)
    assert published.verify(VICTIM, compact, MESSAGE, signature)

    # The forgery is just as good against plain ECDSA under the extracted key, as the docs warn.
    authority = ctx.authority(curve, curve.encode(w))
    key = ctx.pubkey(curve, ctx.call("icnr_extract", authority, OUT, compact, VICTIM, UNCOMPRESSED))
    assert ctx.status("ecdsa_verify", ctx, key, signature.der(), MESSAGE, None, 0) == "OK"

    # Aiming at the bytes that tauec signs changes the certificate, and so those bytes.
    aimed = forgeries.forge_signature(
        repaired, VICTIM, repaired.signed(VICTIM, compact, MESSAGE), c
    )
    for certificate, forged in (compact, signature), aimed:
        assert not repaired.verify(VICTIM, certificate, MESSAGE, forged)
        claim = Claim(repaired, certificate, VICTIM, forged.der(), MESSAGE)
        assert verdicts(ctx, [claim]) == ["SIGNATURE_INVALID"]


def steal_key(published, t, request, k, rng):
    """Asks for the forger's own certificate until the response holds a key for the victim."""
    for _ in range(1000):
        own, s = published.ttp(t, request, FORGER, rng.randrange(1, published.curve.n))
        compact = forgeries.relabel(published, FORGER, VICTIM, own)
        try:
            return compact, published.finalkey(k, VICTIM, compact, s)
        except RefusedError:
            continue
    pytest.fail("no response held the victim's key")


@on_curves("prime256v1", "secp160r1")
def test_a_request_that_yields_another_identitys_key(ctx, curve):
    rng = seeded(curve, "request")
    t, k = rng.randrange(1, curve.n), rng.randrange(1, curve.n)
    w = curve.public_key(t)
    published, repaired = icnr.UnrepairedIcnr(curve, w), icnr.Icnr(curve, w)
    point, honest = forgeries.shifted_request(published, FORGER, VICTIM, k), icnr.blind(curve, k)
    compact, d = steal_key(published, t, icnr.Request(point, honest.proof), k, rng)

    # The first repair alone would not help: the stolen key signs as the victim.
    signature = repaired.sign(d, VICTIM, compact, MESSAGE)
    assert verdicts(ctx, [Claim(repaired, compact, VICTIM, signature.der(), MESSAGE)]) == ["OK"]

    def issue(request):
        encoded = icnr.request_der(curve, stock.oid(curve.name), request)
        decoded = ctx.call("icnr_request_decode", ctx, New("icnr_request"), encoded)
        return ctx.status(
            "icnr_ttp", ctx, New("icnr_response"), ctx.seckey(curve, t), decoded, FORGER
        )

    # The forger does not know the logarithm of R, and can sign only with k.
    assert issue(honest) == "OK"
    for proof in honest.proof, ecdsa.sign(curve, k, icnr.proof_message(curve, point)):
        assert issue(icnr.Request(point, proof)) == "REQUEST_PROOF"
        with pytest.raises(RefusedError, match="does not prove"):
            repaired.ttp(t, icnr.Request(point, proof), FORGER, 1)
