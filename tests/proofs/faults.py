"""The prover can fail: it reports each fault of faults.toml. The long tests run this."""

import re
import subprocess
from pathlib import Path

import pytest
import tomllib

from proofs import checkout

FAULTS = tomllib.loads(Path(__file__).with_name("faults.toml").read_text())


def named(*keys):
    return [name for name, fault in FAULTS.items() if all(key in fault for key in keys)]


def plant(folder, fault):
    """Leaves the copy with few curves. A generated file is changed after it is written."""
    curve, backend = fault["on"].split()
    checkout.copy_to(folder)
    for generated in False, True:
        if generated:
            few = curve, "secp112r1", "sect113r1"  # the build needs one of each kind
            subprocess.run(["scripts/generate", "--out", "src", *few], cwd=folder, check=True)
        for name, old, new in fault["edits"]:
            if ("/generated/" in name) == generated:
                text = (folder / name).read_text()
                assert old in text, f"{name} has changed: bring faults.toml up to date"
                (folder / name).write_text(text.replace(old, new, 1))
    return curve, backend


def prove(folder, *arguments):
    command = [folder / "scripts/prove", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    "name", named(), ids=lambda name: name + "-sample" * ("sample" in FAULTS[name])
)
def test_a_fault_is_caught(name, tmp_path):
    curve, backend = plant(tmp_path, FAULTS[name])
    result = prove(tmp_path, curve, "--backend", backend)
    assert result.returncode == 1
    assert re.search("NOT PROVED: " + FAULTS[name]["caught"], result.stdout), result.stdout


@pytest.mark.parametrize("name", named("rare"))
def test_the_random_tests_miss_it(name, tmp_path):
    curve, backend = plant(tmp_path, FAULTS[name])
    program = checkout.build(tmp_path, sorted(checkout.ROOT.glob("tests/core/*.c")))
    output = subprocess.run(
        [program, "--only", backend, curve], capture_output=True, text=True
    ).stdout
    if "SKIPPED" in output:
        pytest.skip(output)
    assert ", 0 failed" in output


def test_every_back_end_has_a_fault():
    listing = (checkout.ROOT / "src/backends.json").read_text()
    assert {fault["on"].split()[1] for fault in FAULTS.values()} - {"device"} == {
        *re.findall(r'"name": "(\w+)"', listing)
    }


def test_a_misspelt_curve_proves_nothing_sample():
    result = prove(checkout.ROOT, "prime256")
    assert (result.returncode, result.stdout) == (2, "")
    assert "prime256" in result.stderr
