"""Reads the curve list."""

from configparser import ConfigParser
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Curve:
    name: str
    same: str  # the first curve with these parameters, often this one
    binary: bool
    modulus: int  # the prime, or the polynomial with bit i for x^i
    a: int
    b: int
    x: int
    y: int
    n: int
    h: int

    @property
    def bits(self) -> int:
        """The degree of a binary field, or the length of a prime."""
        return self.modulus.bit_length() - self.binary

    @property
    def koblitz(self) -> bool:
        return self.binary and self.a in (0, 1) and self.b == 1

    @property
    def symbol(self) -> str:
        """What stands for these parameters in C identifiers."""
        return self.same.replace("wap-wsg-idm-ecid-", "").replace("-", "_").lower()


def load() -> list[Curve]:
    listing = ConfigParser()
    listing.read_string(Path(__file__).with_name("curves.ini").read_text())
    curves = []
    for name in listing.sections():
        same = listing[name].get("same", name)
        row = listing[same]
        binary = "f" in row
        modulus = sum(1 << int(e) for e in row["f"].split()) if binary else int(row["p"], 16)
        a, b, x, y, n = (int(row[key], 16) for key in "abxyn")
        curves.append(Curve(name, same, binary, modulus, a, b, x, y, n, int(row["h"])))
    return curves
