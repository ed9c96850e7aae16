import os
from pathlib import Path

import pytest

from cli.running import Command, program


@pytest.fixture(scope="session")
def prefix(install, tmp_path_factory):
    """A tree that was installed and then moved, or the one that TAUEC_INSTALLED names."""
    if "TAUEC_INSTALLED" in os.environ:
        return Path(os.environ["TAUEC_INSTALLED"])
    folder = tmp_path_factory.mktemp("install")
    return install(folder / "old").rename(folder / "moved")


@pytest.fixture(scope="session")
def libdir(prefix):
    return next(prefix.rglob("libtauec.a")).parent


@pytest.fixture
def tool(tmp_path, monkeypatch):
    """Finds a program on PATH, to be run in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda name: Command(program(name))
