"""Reads files of known answers, which hold one JSON object a line."""

import json
from pathlib import Path
from typing import Any

from .curve import Curve, Finite
from .ecdsa import Signature
from .named import CURVES


class Case(dict[str, Any]):
    @property
    def curve(self) -> Curve:
        return CURVES[self["curve"]]

    @property
    def q(self) -> Finite:
        return self.integer("qx"), self.integer("qy")

    @property
    def signature(self) -> Signature:
        return Signature(self.integer("r"), self.integer("s"))

    def integer(self, name: str) -> int:
        return int(self[name], 16)

    def octets(self, name: str) -> bytes:
        return bytes.fromhex(self[name])


def read(path: Path) -> list[Case]:
    cases = [Case(json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]
    assert cases, f"{path} is empty"
    return cases
