"""Certificates and messages that others made, and runs of the command with outside answers."""

import json
from pathlib import Path

import pytest

from cli.running import der_of, flip, read, write
from ieee1609.api import Receiver
from model.ieee1609 import P256, Holder
from model.named import CURVES


@pytest.fixture
def lines(shared_dir):
    def read_lines(name):
        cases = list(map(json.loads, (shared_dir / f"v2x/{name}.jsonl").read_text().splitlines()))
        assert cases
        return cases

    return read_lines


def test_certificates(tauec, lines):
    for case in lines("certificates"):
        write("cert", case["hex"])
        shown = json.loads(tauec("cert show --json --cert cert"))
        assert (shown["id"], shown["issuer"]) == (case["hashed_id8"], case["issuer_id8"] or "self")
        assert shown["type"] == f"IEEE 1609.2 {case['type']} certificate"
        assert [each["psid"] for each in shown.get("app_permissions", [])] == case["psids"]

        write("ca", case["issuer_hex"] or lines("certificates")[0]["hex"])
        line = "cert extract --scheme ieee1609 --ca ca --cert cert"
        if case["result"] == "valid":
            curve = CURVES[case["curve"]]
            point = der_of(tauec(line))[-1 - 2 * curve.field_bytes :]
            assert curve.compress(curve.decode(point)).hex() == case["pub"]
        elif case["result"] == "issuer-missing":
            assert f"not known (certificate {case['issuer_id8']})" in tauec.refuses(line)
        else:
            assert "a certificate's signature does not verify" in tauec.refuses(line)


def test_messages(ctx, tauec, lines):
    for case in lines("signed"):
        signed = bytes.fromhex(case["hex"])
        write("message", signed)
        shown = json.loads(tauec("cert show --json --cert message"))
        assert [shown[key] for key in ("psid", "signer", "payload")] == [
            case[key] for key in ("psid", "signer", "payload")
        ]

        line = "verify --scheme ieee1609 --in message"
        if case["signer"] == "self":
            write("key", case["pub"])
            line += f" --key key --curve {shown['signature']['curve']}"
        else:
            valid = case["result"] == "valid"
            write("ca", case["signer_hex"] if valid else lines("certificates")[0]["hex"])
            line += f" --ca ca --at {shown['generated'][:19]}Z"
        if case["result"] == "valid":
            assert tauec(line).hex() == case["payload"]
            write("message", flip(signed, 20))
            assert "does not verify" in tauec.refuses(line)
        elif case["result"] == "signer-missing":
            assert f"signer's certificate is not known (certificate {case['signer_id8']})" in (
                tauec.refuses(line)
            )
        else:
            assert shown["certificates"][0]["id"] == case["signer_id8"]
            assert shown["certificates"][0]["issuer"] in tauec.refuses(line)

        if case["result"] == "valid" and case["signer_hex"]:
            receiver = Receiver(ctx, Holder(P256, 0, bytes.fromhex(case["signer_hex"])))
            (verdict,) = receiver.verdicts([signed], case["generation_time"])
            assert verdict.header.generation_time == case["generation_time"]


def test_runs(tauec, lines, folder):
    for number, case in enumerate(lines("cases")):
        here, expect = folder / str(number), case["expect"]
        here.mkdir()
        for name, contents in case["files"].items():
            (here / name).write_bytes(bytes.fromhex(contents))
        result = tauec.run("", *case["args"], cwd=here)
        assert result.returncode == expect["exit"], (case["kind"], result.stderr)
        assert expect.get("stdout_has", "") in result.stdout.decode()
        assert expect.get("stderr_has", "") in result.stderr.decode()
        if "out_file" in expect:
            out = Path(here, expect["out_file"])
            assert (read(out).hex() if out.exists() else None) == expect["out_hex"], case["kind"]
