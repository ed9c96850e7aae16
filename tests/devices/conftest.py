"""TAUEC_DEVICE_TESTS lists the builds to test, each as TARGET:CURVE,CURVE... or TARGET:all."""

import os
import sys
from pathlib import Path

import pytest

from model.named import CURVES

sys.path.append(str(Path(__file__).resolve().parents[2] / "scripts"))

from devices.builds import Builds

WANTED = os.environ.get("TAUEC_DEVICE_TESTS", "host:sect163k1,prime256v1")
BUILDS = dict(wanted.split(":") for wanted in WANTED.split())
NAMES = {target: [*CURVES] if text == "all" else text.split(",") for target, text in BUILDS.items()}


def pytest_generate_tests(metafunc):
    """A test that takes `target` and `curve` runs for each pair that was built."""
    if "curve" in metafunc.fixturenames:
        pairs = [(target, CURVES[name]) for target in NAMES for name in NAMES[target]]
        metafunc.parametrize(("target", "curve"), pairs, ids=str)


def pytest_collection_modifyitems(items):
    """Leaves out the pairs that a test is not about."""

    def applies(item):
        accepts = getattr(getattr(item, "function", None), "applies", None)
        return not accepts or accepts(*map(item.callspec.params.get, ("target", "curve")))

    items[:] = filter(applies, items)


@pytest.fixture(scope="session")
def builds(build_dir):
    return Builds(build_dir / "devices", NAMES)


@pytest.fixture
def device(builds, target, curve):
    return builds.device(target, curve)
