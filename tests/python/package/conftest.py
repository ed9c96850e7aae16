"""The tests of the installed Python package. `scripts/test --full python` runs them."""

import importlib.util
import subprocess
import sys
import textwrap

import pytest

from model import casefiles

# These are long tests, so a run of pytest on the whole tree leaves them out.
if importlib.util.find_spec("tauec") is None:
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture
def key():
    import tauec

    return tauec.PrivateKey.generate("sect283k1")


@pytest.fixture
def known(source_dir):
    """Reads a file of the project's known answers."""
    return lambda name: casefiles.read(source_dir / f"vectors/{name}.jsonl")


@pytest.fixture
def run(tmp_path):
    """Runs a program in a new interpreter, which must end cleanly, and returns what it printed."""

    def run_program(text, **options):
        command = [sys.executable, "-X", "dev", "-c", textwrap.dedent(text)]
        result = subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, timeout=120, **options
        )
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    return run_program
