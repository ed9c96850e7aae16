"""Reads files of known answers, which hold one JSON object a line."""

import json
from pathlib import Path
from typing import Any

from .curve import Curve, Finite, finite
from .ecdsa import Signature
from .ecqv import Truncation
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

    @property
    def truncation(self) -> Truncation:
        """Given by its name, or by the number of bits that it keeps."""
        if "truncation" in self:
            return Truncation[self["truncation"].upper()]
        return Truncation.SEC4 if self["e_bits"] < self.curve.n.bit_length() else Truncation.ECDSA

    def point(self, name: str) -> Finite:
        return finite(self.curve.decode(self.octets(name)))

    def integer(self, name: str) -> int:
        return int(self[name], 16)

    def octets(self, name: str) -> bytes:
        return bytes.fromhex(self[name])


def read(path: Path) -> list[Case]:
    cases = [Case(json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]
    assert cases, f"{path} is empty"
    return cases
