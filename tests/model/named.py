"""The named curves, read from the list that the C tables are generated from."""

from configparser import ConfigParser, SectionProxy
from pathlib import Path

from .curve import BinaryCurve, Curve, PrimeCurve
from .fields import BinaryField, PrimeField

CURVE_LIST = Path(__file__).resolve().parents[2] / "scripts/generator/curves.ini"


def _curve(name: str, entry: SectionProxy) -> Curve:
    a, b, x, y, n = (int(entry[key], 16) for key in "abxyn")
    h = int(entry["h"])
    if "p" in entry:
        return PrimeCurve(name, PrimeField(int(entry["p"], 16)), a, b, (x, y), n, h)
    exponents = [int(exponent) for exponent in entry["f"].split()]
    return BinaryCurve(name, BinaryField(exponents), a, b, (x, y), n, h)


def _read_list() -> dict[str, Curve]:
    entries = ConfigParser()
    entries.read_string(CURVE_LIST.read_text(encoding="utf-8"))
    return {
        name: _curve(name, entries[entries[name].get("same", name)]) for name in entries.sections()
    }


CURVES = _read_list()
