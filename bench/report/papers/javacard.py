"""A comparison of two Java Card implementations of ECIES, over binary and over prime fields."""

from typing import Any

from .. import plots
from ..lab import Lab
from ..layout import Section, micro, table
from ..results import Survey

SIZES = (64, 96, 128, 160)

# Table 2: milliseconds by message size. The binary curves ran on a JCOP 41, the rest on a JCOP J3A.
TIMES = {
    "encrypt": {
        "sect131r1": (433.79, 463.97, 498.25, 531.29),
        "c2pnb163v1": (461.07, 491.89, 525.60, 554.59),
        "sect193r1": (499.28, 529.95, 563.75, 593.98),
        "secp128r1": (489.58, 498.19, 517.37, 520.19),
        "secp160r1": (532.51, 535.03, 549.06, 551.17),
        "prime192v1": (597.85, 601.28, 615.44, 617.52),
    },
    "decrypt": {
        "sect131r1": (279.02, 280.32, 296.01, 297.87),
        "c2pnb163v1": (291.71, 293.15, 309.11, 310.76),
        "sect193r1": (311.19, 313.08, 328.78, 331.00),
        "secp128r1": (436.72, 439.72, 453.35, 455.42),
        "secp160r1": (459.89, 462.83, 476.58, 479.01),
        "prime192v1": (523.09, 525.75, 539.93, 542.82),
    },
}
CURVES = list(TIMES["encrypt"])


def grid(surveys: list[Survey], operation: str) -> str:
    def row(curve: str) -> list[str]:
        pairs = zip(surveys, TIMES[operation][curve], strict=True)
        return [curve, *(f"{micro(s[curve, operation].ns)} ({ms:.2f})" for s, ms in pairs)]

    header = [f"Table 2, {operation}: µs (card's ms)", *(f"{size} bytes" for size in SIZES)]
    return table(header, map(row, CURVES))


def draw(picture: Any, surveys: list[Survey]) -> None:
    for axes, operation in zip(picture.subplots(1, 2, sharey=True), TIMES, strict=True):
        series = {
            f"{size} bytes": [survey[curve, operation].ns / 1e3 for curve in CURVES]
            for size, survey in zip(SIZES, surveys, strict=True)
        }
        plots.bars(axes, CURVES, series, f"The javacard profile: {operation}", "µs")


def javacard(lab: Lab) -> Section:
    """ECIES on Java Cards: the grid of curves and message lengths, on this CPU"""
    surveys = [
        lab.speed("--profile", "javacard", "--bytes", str(size), *CURVES, *TIMES, seconds=0.08)
        for size in SIZES
    ]
    tables = [grid(surveys, operation) for operation in TIMES]
    return Section(tables, lambda picture: draw(picture, surveys))
