"""Runs the measuring programs, and keeps what they print so that it can be laid out again."""

import json
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from .results import NotMeasured, Survey

ROOT = Path(__file__).resolve().parents[2]
SKIPPED = 77  # the exit status of a script that cannot run here


def output_of(command: Sequence[str | Path]) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


class Lab:
    """Serves one part. With `reuse` it runs nothing, and answers from the part's saved outputs."""

    def __init__(self, build: Path, record: Path, *, effort: float, slow: bool, reuse: bool):
        self.build = build
        self.effort = effort
        self.slow = slow
        self.reuse = reuse
        self.machine = ""
        self._record = record
        self._outputs: dict[str, str] = {}
        if reuse and record.exists():
            saved = json.loads(record.read_text())
            self.effort, self.slow, self._outputs = saved["effort"], saved["slow"], saved["outputs"]

    def remembered(self, name: str, measure: Callable[[], str]) -> str:
        """What `measure` returns, which the record keeps under `name`."""
        if not self.reuse:
            self._outputs[name] = measure()
            saved = {"effort": self.effort, "slow": self.slow, "outputs": self._outputs}
            self._record.parent.mkdir(parents=True, exist_ok=True)
            self._record.write_text(json.dumps(saved, indent=1))
        if name not in self._outputs:
            raise NotMeasured(f"{self._record} holds no output of `{name}`")
        return self._outputs[name]

    def output(self, name: str, command: Sequence[str | Path]) -> str:
        return self.remembered(name, lambda: output_of(command))

    def turns(self, rounds: int) -> range:
        """Less effort takes fewer rounds."""
        return range(max(1, round(rounds * min(1, self.effort))))

    def runs(
        self, *words: str, seconds: float, rounds: int, program: str = "tauec speed"
    ) -> list[Survey]:
        """Spends `seconds` on each timing, spread over several runs of the program."""
        executable, *subcommand = program.split()
        each = seconds * self.effort / len(self.turns(rounds))
        options = [*subcommand, "--json", "--quiet", "--seconds", f"{each:g}"]
        command: list[str | Path] = [self.build / "bin" / executable, *options, *words]
        name = " ".join([program, *words])
        surveys = [Survey(self.output(f"{name} ({turn})", command)) for turn in self.turns(rounds)]
        self.machine = surveys[0].machine
        return surveys

    def speed(
        self, *words: str, seconds: float, rounds: int = 4, program: str = "tauec speed"
    ) -> Survey:
        """The best of several runs. A slow spell of the machine can outlast one measurement, and
        our tables compare measurements with each other."""
        best, *others = self.runs(*words, seconds=seconds, rounds=rounds, program=program)
        for other in others:
            best.keep_best(other)
        return best

    def name_machine(self) -> None:
        """For a part whose own programs do not describe the machine."""
        self.speed("secp112r1", "sign", seconds=0.001, rounds=1)

    def facts(self, *subject: str) -> Any:
        command: list[str | Path] = [self.build / "bin/tauec-lab", *subject]
        return json.loads(self.output(" ".join(["tauec-lab", *subject]), command))
