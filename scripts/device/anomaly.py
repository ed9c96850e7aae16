"""Table II of Fujdiak and others, in cycles of the MSP430, with Koblitz curves of like sizes."""

import csv
from collections.abc import Iterator
from pathlib import Path

from device import build, operations
from device.measure import measure, own_image

PAPER = build.ROOT / "bench/report/papers/anomaly.csv"
KOBLITZ = {
    "prime 112-128": ["wap-wsg-idm-ecid-wtls1"],
    "prime 160": ["sect163k1"],
    "prime 224": ["sect233k1", "sect239k1"],
    "prime 256": ["sect283k1"],
}


def cycles(curve: str, comb: int, out: Path) -> int:
    image = own_image("msp430", curve, comb, out, ["tauec_device_keygen"])
    return next(measure("tauec", image, curve, operations.keygen)).cost


def cell(figures: dict[str, int], curve: str, primes: list[str], scale: int) -> str:
    """A figure, and its distance from that of the fastest prime curve."""
    if curve not in figures:
        return "–"
    fastest = min(figures[prime] for prime in primes)
    return f"{figures[curve] / scale:,.0f} ({figures[curve] / fastest - 1:+.1%})"


def table(comb: int, out: Path) -> Iterator[str]:
    rows = [
        row for row in csv.DictReader(PAPER.read_text().splitlines()) if "prime" in row["class"]
    ]
    paper = {row["curve"]: int(row["msp430_us"]) for row in rows if row["msp430_us"]}
    yield "| Bits | Curve | Paper, µs | Thousands of cycles, no table | With the table |"
    yield "|---|---|--:|--:|--:|"
    for size in dict.fromkeys(row["class"] for row in rows):
        primes = [row["curve"] for row in rows if row["class"] == size]
        curves = primes + KOBLITZ.get(size, [])
        ours = [{curve: cycles(curve, teeth, out) for curve in curves} for teeth in (0, comb)]
        for curve in curves:
            bits = size.removeprefix("prime ") if curve == curves[0] else ""
            name = curve.removeprefix("wap-wsg-idm-ecid-") + ", Koblitz" * (curve not in primes)
            cells = [cell(paper, curve, primes, 1), *(cell(f, curve, primes, 1000) for f in ours)]
            yield f"| {' | '.join([bits, name, *cells])} |"
