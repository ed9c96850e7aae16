"""These tests reach ECIES through the library, the command and the provider."""

import pytest

from cli.conftest import folder, openssl, tauec  # noqa: F401
from library.conftest import backend, ctx, curve, library, new_ctx  # noqa: F401


@pytest.fixture
def keys(tauec):  # noqa: F811
    """Writes key.pem and pub.pem, and other.pem on the same curve."""
    tauec("keygen --curve sect283k1 --out key.pem --pub-out pub.pem")
    tauec("keygen --curve sect283k1 --out other.pem")
