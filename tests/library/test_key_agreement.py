"""NIST's validity tests of ECDH, in which a key or the shared secret may be spoilt."""

import pytest

from library.backends import backends_of
from library.binding import ECDH_COFACTOR, OUT, TauecError
from model.named import CURVES


def agrees(ctx, case):
    def point(name):
        return case.curve.encode((case.integer(f"{name}x"), case.integer(f"{name}y")))

    try:
        own = ctx.seckey(case.curve, case.integer("dsiut"))
        peer = ctx.pubkey(case.curve, point("qscavs"))
    except TauecError:
        return False
    z = ctx.call("ecdh", ctx, OUT, own, peer, ECDH_COFACTOR)
    return (ctx.public_half(own), z) == (point("qsiut"), case.octets("z"))


@pytest.mark.parametrize("backend", backends_of(CURVES["prime256v1"]))
def test_validity(ctx, backend, from_package):
    for case in from_package("ecdh_cavp_kas"):
        assert ctx.backend(case.curve) == backend
        assert agrees(ctx, case) == case["valid"], case
