"""A scratch copy of the library, its generators and the prover, for a test to change."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROJECT = """
cmake_minimum_required(VERSION 3.20)
project(scratch LANGUAGES C)
set(CMAKE_C_STANDARD 11)
include(src/core.cmake)
add_executable(program {sources} ${{TAUEC_CORE_OBJECTS}})
target_include_directories(program PRIVATE src)
"""


def copy_to(folder):
    for name in "src", "include", "scripts":
        shutil.copytree(ROOT / name, folder / name)


def build(folder, sources):
    """A program of these sources and the copy's core, as it would ship."""
    (folder / "CMakeLists.txt").write_text(PROJECT.format(sources=" ".join(map(str, sources))))
    quietly = {"cwd": folder, "check": True, "stdout": subprocess.DEVNULL}
    subprocess.run(["cmake", "-GNinja", "-B", "build", "-DCMAKE_C_FLAGS=-O2"], **quietly)
    subprocess.run(["ninja", "-C", "build"], **quietly)
    return folder / "build/program"
