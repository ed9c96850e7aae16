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
    """A test that takes `target` and `curve` runs for each pair that its `applies` accepts."""
    if "curve" in metafunc.fixturenames:
        applies = getattr(metafunc.function, "applies", lambda curve: True)
        pairs = [(t, CURVES[name]) for t in NAMES for name in NAMES[t] if applies(CURVES[name])]
        metafunc.parametrize(("target", "curve"), pairs, ids=str)
    elif "target" in metafunc.fixturenames:
        metafunc.parametrize("target", NAMES)


@pytest.fixture(scope="session")
def builds(build_dir):
    return Builds(build_dir / "devices", NAMES)


@pytest.fixture
def device(builds, target, curve):
    return builds.device(target, curve)
