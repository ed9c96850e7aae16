"""scripts/device-report against the targets. The long test device-costs runs this."""

import json
import subprocess

import pytest

# Millions for signing, verifying and ECDH. Key generation must meet signing's.
TARGETS = {
    ("cortex-m4", "prime256v1"): (0.7, 1.6, 1.3),
    ("cortex-m4", "brainpoolP256r1"): (1.0, 2.4, 2.0),
    ("cortex-m4", "sect163k1"): (0.8, 1.3, 1.0),
    ("cortex-m0plus", "prime256v1"): (3.5, 8.5, 7),
    ("cortex-m0plus", "sect163k1"): (2, 3.2, 2.5),
    ("msp430", "secp160r1"): (6, 11, 9),
}
COLUMN = {"keygen": 0, "sign": 0, "verify": 1, "ecdh": 2}


@pytest.fixture(scope="module")
def results(source_dir):
    command = [source_dir / "scripts/device-report", "--json", "--peers"]
    return json.loads(subprocess.check_output(command))["results"]


def case(row):
    return row["target"], row["curve"], row["operation"]


def test_costs_and_sizes(results):
    own = [row for row in results if row["library"] == "tauec"]
    assert [*map(case, own)] == [(*build, operation) for build in TARGETS for operation in COLUMN]
    for row in own:
        assert row["cost"] <= 1e6 * TARGETS[case(row)[:2]][COLUMN[row["operation"]]], row
        assert row["code_bytes"] <= 1024 * (24 if row["target"] == "msp430" else 16), row
        assert row["stack_bytes"] <= 2560, row


def test_no_peer_is_faster(results):
    own = {case(row): row["cost"] for row in results if row["library"] == "tauec"}
    peers = [row for row in results if row["library"] != "tauec"]
    assert len(peers) == 20 and [row for row in peers if row["cost"] <= own[case(row)]] == []
