"""The examples of docs/python.md run, and their types and the package's are right."""

import re
import subprocess
import sys

import pytest

import tauec


@pytest.fixture
def examples(source_dir):
    """The page's blocks, as one program."""
    blocks = re.findall(r"(?ms)^```python\n(.*?)^```", (source_dir / "docs/python.md").read_text())
    assert len(blocks) > 5
    return "\n".join(blocks)


def test_the_examples_run(run, examples):
    assert run(examples) == ""


def test_mypy_accepts_the_examples_and_sees_a_mistake(examples, tmp_path):
    (tmp_path / "examples.py").write_text(examples)
    (tmp_path / "mistake.py").write_text(
        "import tauec\ntauec.PrivateKey.generate('K-163').sign('')"
    )
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "--config-file=",
        "examples.py",
        "mistake.py",
    ]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert re.findall(r"(?m)^(\S+): error: .*\[(.*)\]$", report) == [
        ("mistake.py:2", "arg-type")
    ], report


def test_the_page_names_all_that_is_public(source_dir):
    words = set(re.findall(r"\w+", (source_dir / "docs/python.md").read_text()))
    modules = tauec, tauec.icnr, tauec.ecqv, tauec.zigbee, tauec.ieee1609
    assert [name for module in modules for name in module.__all__ if name not in words] == []


def test_the_stub_of_the_native_module_is_up_to_date(source_dir):
    """To rewrite it: python -m nanobind.stubgen -m tauec._native -O python/tauec"""
    stubgen = pytest.importorskip("nanobind.stubgen")
    generator = stubgen.StubGen(tauec._native)
    generator.put(tauec._native)
    assert generator.get() == (source_dir / "python/tauec/_native.pyi").read_text()
