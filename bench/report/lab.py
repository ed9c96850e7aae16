"""Runs the measuring programs, and keeps what they print so that it can be laid out again."""

import json
import os
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from .results import NotMeasured, Survey

ROOT = Path(__file__).resolve().parents[2]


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
            self._outputs = json.loads(record.read_text())

    def output(
        self, name: str, command: Iterable[str | Path], env: Mapping[str, str] | None = None
    ) -> str:
        """What the command prints. `name` is its key in the record."""
        if not self.reuse:
            self._outputs[name] = subprocess.run(
                list(command),
                env={**os.environ, **(env or {})},
                capture_output=True,
                text=True,
                check=True,
            ).stdout
            self._record.parent.mkdir(parents=True, exist_ok=True)
            self._record.write_text(json.dumps(self._outputs, indent=1))
        if name not in self._outputs:
            raise NotMeasured(f"{self._record} holds no output of `{name}`")
        return self._outputs[name]

    def speed(
        self, *words: str, seconds: float, rounds: int = 4, program: str = "tauec speed"
    ) -> Survey:
        """Spends `seconds` on each timing, spread over several runs. A slow spell of the machine
        can outlast one measurement, and our tables compare measurements with each other."""
        executable, *command = program.split()
        options = ["--json", "--quiet", "--seconds", f"{seconds * self.effort / rounds:g}"]
        path = self.build / "bin" / executable
        best, *others = (
            Survey(
                self.output(
                    f"{program} {' '.join(words)} ({turn})", [path, *command, *options, *words]
                )
            )
            for turn in range(max(1, round(rounds * min(1, self.effort))))
        )
        for other in others:
            best.keep_best(other)
        self.machine = best.machine
        return best

    def facts(self, subject: str) -> Any:
        command: list[str | Path] = [self.build / "bin/tauec-lab", subject]
        return json.loads(self.output(f"tauec-lab {subject}", command))
