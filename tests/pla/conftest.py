"""Every test here runs in a folder of its own, which has an authority and a sender's files."""

import pytest

from cli.conftest import folder, tauec  # noqa: F401
from pla.running import Pla, install
from pla.wire import Authority, Sender


@pytest.fixture(scope="session")
def default_sender():
    return Sender(Authority("sect163k1"))


@pytest.fixture
def sender(default_sender):
    install(default_sender)
    return default_sender


@pytest.fixture
def pla(tauec, sender):  # noqa: F811
    if b"built without" in tauec.run("pla verify --ca ca.pub").stderr:
        pytest.skip("the command was built without libpcap")
    return Pla(tauec)
