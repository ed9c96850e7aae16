"""Files of the kinds that people report, each with the result that another implementation gave."""

from pathlib import Path

from cli.running import read, write
from model import casefiles


def test_users_files(tauec, shared_dir, folder, monkeypatch):
    cases = casefiles.read(shared_dir / "faults/users-files.jsonl")
    assert cases
    for number, case in enumerate(cases):
        (folder / str(number)).mkdir()
        monkeypatch.chdir(folder / str(number))
        for name, data in case["files"].items():
            write(name, bytes.fromhex(data))
        result, expect = tauec.run("", *case["args"]), case["expect"]
        assert result.returncode == expect["exit"], (case["name"], result.stderr)
        assert expect.get("stdout_has", "") in result.stdout.decode(), case["name"]
        assert expect.get("stderr_has", "") in result.stderr.decode(), case["name"]
        if name := expect.get("out_file"):
            assert (read(name).hex() if Path(name).exists() else None) == expect["out_hex"]
