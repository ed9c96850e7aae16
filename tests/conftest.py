"""Fixtures for every suite: where the build put things, and where outside test data lies."""

import os
from pathlib import Path

import pytest

from cli.running import Command

ROOT = Path(__file__).resolve().parents[1]


def pytest_addoption(parser):
    default = os.environ.get("TAUEC_BUILD_DIR", ROOT / "build")
    parser.addoption("--build-dir", default=default, help="the CMake build directory to test")


def existing(path, reason):
    if not path.exists():
        pytest.skip(f"{path} is absent: {reason}")
    return path


@pytest.fixture(scope="session")
def source_dir():
    return ROOT


@pytest.fixture(scope="session")
def build_dir(request):
    return existing(Path(request.config.getoption("--build-dir")).resolve(), "run scripts/test")


@pytest.fixture(scope="session")
def bin_dir(build_dir):
    """Where every executable is built, the tests' own helpers too."""
    return build_dir / "bin"


@pytest.fixture(scope="session")
def lib_dir(build_dir):
    return build_dir / "lib"


@pytest.fixture(scope="session")
def tauec_bin(bin_dir):
    return existing(bin_dir / "tauec", "the command was not built")


@pytest.fixture(scope="session")
def modules_dir(build_dir):
    """The value for OPENSSL_MODULES."""
    return existing(build_dir / "ossl-modules/tauec.so", "the provider was not built").parent


@pytest.fixture(scope="session")
def engines_dir(build_dir):
    """The value for OPENSSL_ENGINES."""
    return existing(build_dir / "engines-3/tauec.so", "the engine was not built").parent


@pytest.fixture(scope="session")
def install(build_dir):
    def install_to(prefix):
        # Naming the component leaves alone the manifest of the user's own installation.
        Command("cmake")("--install", build_dir, "--component", "Unspecified", "--prefix", prefix)
        return prefix

    return install_to


@pytest.fixture(scope="session")
def shared_dir():
    """The folder beside the checkout that holds other people's test vectors."""
    return existing(ROOT.parent / "shared", "it holds third-party vectors that we do not ship")
