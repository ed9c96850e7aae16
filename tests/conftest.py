"""Fixtures for every suite: where the build put things, and where outside test data lies."""

import os
import subprocess
from pathlib import Path

import pytest

from cli.running import Command
from model import casefiles, packaged

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"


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
    return existing(SHARED, "only ../shared has these vectors")


@pytest.fixture(scope="session")
def from_package():
    """Reads a set of vectors from the package cryptography_vectors."""
    try:
        folder = packaged.install()
    except subprocess.CalledProcessError:
        pytest.skip("pip could not install cryptography_vectors")
    return lambda name: list(packaged.READERS[name](folder))


@pytest.fixture
def published(request):
    """Reads a set of other people's vectors from ../shared, or without it from the package."""

    def read(name):
        if name in packaged.READERS and not SHARED.exists():
            return request.getfixturevalue("from_package")(name)
        return casefiles.read(request.getfixturevalue("shared_dir") / f"vectors/{name}.jsonl")

    return read
