"""Every way of skipping passes on a developer's machine, and fails in CI unless it is listed.

Each case is a suite in a small project that has our scripts and our tests/CMakeLists.txt.
"""

import shutil

import pytest

from cli.running import Command

COPIED = [
    ".ci/refuse-skips",
    "pyproject.toml",
    "scripts/common.sh",
    "scripts/test",
    "tests/CMakeLists.txt",
    "tests/valgrind.cmake",
]
PROJECT = """
cmake_minimum_required(VERSION 3.20)
project(sample NONE)
set(CUNIT_INCLUDE_DIR unused)
enable_testing()
add_test(NAME passes COMMAND true)
add_subdirectory(tests)
"""
CONFTEST = "def pytest_addoption(parser): parser.addoption('--build-dir')"

SUITE, MODULE, LONG = "tests/a/CMakeLists.txt", "tests/a/test_a.py", "tests/full/a"
PRINTS = 'add_test(NAME a COMMAND echo "Test: sums ...SKIPPED the sums: no abacus")'
WITH_PROPERTY = "add_test(NAME a COMMAND false)\nset_tests_properties(a PROPERTIES {})"
WAYS = {
    "pytest.skip": (MODULE, "import pytest\ndef test_a(): pass\ndef test_b(): pytest.skip()"),
    "importorskip": (MODULE, "import pytest\npytest.importorskip('absent')"),
    "a printed line": (SUITE, PRINTS),
    "a silent exit status": (SUITE, WITH_PROPERTY.format("SKIP_RETURN_CODE 1")),
    "a disabled test": (SUITE, WITH_PROPERTY.format("DISABLED ON")),
    "a suite that returns early": (SUITE, "return()"),
    "a long test": (LONG, "#!/bin/sh\nexit 77"),
}


@pytest.fixture
def project(source_dir, tmp_path, monkeypatch):
    """Adds a file to the project, and gives the arguments that test it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAUEC_BUILD_DIR", "build")
    for folder in ".ci", "scripts", "tests/a", "tests/full":
        (tmp_path / folder).mkdir(parents=True)
    for name in COPIED:
        shutil.copy(source_dir / name, name)
    (tmp_path / "CMakeLists.txt").write_text(PROJECT)
    (tmp_path / "tests/conftest.py").write_text(CONFTEST)

    def add(name, text, allowed=""):
        (tmp_path / ".ci/allowed-skips").write_text(allowed)
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
        return "--full a" if name == LONG else ""

    return add


def in_ci(arguments):
    return Command(".ci/refuse-skips").run(f"default scripts/test {arguments}")


@pytest.mark.parametrize("way", WAYS)
def test_a_skip_fails_only_in_ci(project, way):
    arguments = project(*WAYS[way])
    Command("scripts/test")(arguments)
    result = in_ci(arguments)
    assert result.returncode == 1
    assert b"does not allow these" in result.stdout


@pytest.mark.parametrize(
    ("allowed", "status"),
    [("default no abacus", 0), ("* no abacus", 0), ("other no abacus", 1), ("* no slate", 1)],
)
def test_the_list_names_a_stage_and_a_reason(project, allowed, status):
    assert in_ci(project(SUITE, PRINTS, allowed)).returncode == status


def test_a_failure_stays_one(project):
    assert in_ci(project(SUITE, "add_test(NAME a COMMAND false)")).returncode == 1
