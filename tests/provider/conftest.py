import os

import pytest

from .command import OpenSSL, program_of


@pytest.fixture
def ours(build_dir, modules_dir, tmp_path):
    """The openssl command with our openssl.cnf."""
    config = build_dir / "share/tauec/openssl.cnf"
    return OpenSSL(program_of(build_dir), tmp_path, {"OPENSSL_CONF": str(config)})


@pytest.fixture
def stock(build_dir, tmp_path):
    """The same command without it. Where that lacks binary curves, TAUEC_STOCK_OPENSSL can name
    one that has them."""
    return OpenSSL(os.environ.get("TAUEC_STOCK_OPENSSL", program_of(build_dir)), tmp_path)


@pytest.fixture(params=["sect283k1", "brainpoolP256r1", "prime256v1"])
def curve(request, stock):
    """A binary and a prime curve that we accelerate, and one that without ADX we leave to stock."""
    if request.param.startswith("sect") and not stock.has_binary_curves():
        pytest.skip("stock has no binary curves to compare with")
    return request.param


@pytest.fixture
def served(curve, monkeypatch):
    """Asserts that our arithmetic did these operations, or none on the curve that is stock's."""
    if curve == "prime256v1":
        monkeypatch.setenv("TAUEC_BACKEND", "portable")

    def check(trace, *operations):
        if curve == "prime256v1":
            assert trace == []
        else:
            assert set(trace) >= {f"{operation} {curve}" for operation in operations}

    return check
