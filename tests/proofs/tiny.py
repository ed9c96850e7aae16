"""Builds the core for the curves of tiny_curves.ini, and runs tiny.c. The long tests run this."""

import shutil
import subprocess
import sys
from pathlib import Path

from proofs import checkout

HERE = Path(__file__).parent

# Frobenius has the subfield's degree for its order, so that is the degree of the recodings.
GENERATE = """
from dataclasses import replace
from math import log2
from generator import koblitz, main

files = koblitz.files
over_subfield = lambda curve: replace(curve, modulus=1 << round(log2(curve.n * curve.h)))
koblitz.files = lambda curves: files([*map(over_subfield, curves)])
main.main()
"""


def test_every_scalar(tmp_path, capsys):
    checkout.copy_to(tmp_path)
    shutil.copy(HERE / "tiny_curves.ini", tmp_path / "scripts/generator/curves.ini")
    subprocess.run([sys.executable, "-c", GENERATE], cwd=tmp_path / "scripts", check=True)
    with capsys.disabled():
        assert subprocess.run([checkout.build(tmp_path, [HERE / "tiny.c"])]).returncode == 0
