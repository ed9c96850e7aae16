"""Fujdiak and others, "Anomalous Behaviour of Cryptographic Elliptic Curves over Finite Field".

anomaly.csv holds the paper's Tables I, II, A-I and A-II as printed, but for its sect113k1."""

import csv
import statistics
from itertools import groupby
from pathlib import Path
from typing import Any

from .. import plots
from ..lab import Lab
from ..layout import ABSENT, Section, figure, listing, percent, short_name, table
from ..results import Survey

with Path(__file__).with_suffix(".csv").open(encoding="utf-8") as file:
    PAPER = list(csv.DictReader(file))

# Each pair is a curve and one of its size with a = -3. The twins are isomorphic: they share their
# field and their order, and all their parameters are long, so only the shortcut sets them apart.
PAIRS = {
    "a = 0": [
        ("wap-wsg-idm-ecid-wtls8", "wap-wsg-idm-ecid-wtls6"),
        ("wap-wsg-idm-ecid-wtls9", "wap-wsg-idm-ecid-wtls7"),
        ("secp160k1", "secp160r2"),
        ("secp192k1", "prime192v2"),
        ("secp224k1", "wap-wsg-idm-ecid-wtls12"),
    ],
    "random a": [(f"brainpoolP{n}r1", f"brainpoolP{n}t1") for n in (160, 192, 224, 256)],
}
PROBES = {"keygen": "key generation", "verify": "verification", "double": "a doubling"}
SIDES = ["stock", "tauec"]
NOISE = 0.03

# The median ratio of a pair's times, by kind of pair, side and operation.
Gaps = dict[tuple[str, str, str], float]


def with_gaps(times: list[float | None]) -> list[str]:
    """Microseconds, each with its distance from the fastest: the paper's Δt."""
    fastest = min(filter(None, times), default=1)
    return [f"{figure(t)} ({percent(t / fastest)})" if t else ABSENT for t in times]


def survey_table(survey: Survey) -> str:
    rows = []
    for name, group in groupby(PAPER, key=lambda row: row["class"]):
        members = list(group)
        curves = [member["curve"] for member in members]
        columns: list[list[float | None]] = [
            [float(member[key]) if member[key] else None for member in members]
            for key in ("raspberry_pi_us", "msp430_us")
        ]
        columns += [
            [(ns := survey[curve, operation].time_of(side)) and ns / 1e3 for curve in curves]
            for operation in ("paramgen", "derive")
            for side in SIDES
        ]
        for curve, *cells in zip(curves, *map(with_gaps, columns), strict=True):
            rows.append([name if curve == curves[0] else "", short_name(curve), *cells])
    ours = [f"{what}, {side}" for what in ("Key", "Derive") for side in SIDES]
    return table(["µs (Δt)", "Curve", "Paper, Pi 2", "Paper, MSP430", *ours], rows, labels=2)


def length_table(parameters: dict[str, dict[str, int]]) -> str:
    def cell(row: dict[str, str], key: str) -> str:
        ours = str(parameters[row["curve"]][key])
        return ours if ours == row[key] else f"{ours} ({row[key]})"

    keys = ["field", "a", "b", "x", "y", "n"]
    rows = ([short_name(row["curve"]), *(cell(row, key) for key in keys)] for row in PAPER)
    return table(["Bits (the paper's, where it differs)", *keys], rows)


def median_gaps(runs: list[Survey]) -> Gaps:
    """A pair's curves are timed one just after the other, so we compare them within each run."""

    def ratio(run: Survey, pair: tuple[str, str], side: str, operation: str) -> float:
        first, second = (run[curve, operation] for curve in pair)
        return first.stock / second.stock if side == "stock" else first.ns / second.ns

    return {
        (kind, side, op): statistics.median(ratio(r, p, side, op) for r in runs for p in pairs)
        for kind, pairs in PAIRS.items()
        for side in SIDES
        for op in PROBES
    }


def gap_table(gaps: Gaps) -> str:
    rows = (
        [side, kind, *(percent(gaps[kind, side, operation]) for operation in PROBES)]
        for side in SIDES
        for kind in PAIRS
    )
    return table(["Median time over a = -3", "Curves with", *PROBES.values()], rows, labels=2)


def verdict(gaps: Gaps, side: str) -> str:
    """The anomaly is that a = 0 is slower. The shortcut's part in it is the gap between twins."""

    def share(operation: str, gap: float) -> float:
        return min(1, max(0, gaps["random a", side, operation] - 1) / gap)

    findings = [
        f"{word} (the shortcut explains {share(op, gap):.0%} of it)"
        for op, word in PROBES.items()
        if (gap := gaps["a = 0", side, op] - 1) > NOISE
    ]
    if not findings:
        return f"**On {side} there is no anomaly:** curves with a = 0 are no slower."
    return f"**On {side} the anomaly is real** in {listing(findings)}."


def prediction(run: Survey, pair: tuple[str, str], steps: int) -> tuple[float, float, float]:
    """The ratio of the pair's times for a step's products, the ratio in key generation that
    follows from it, and the one that was measured."""
    slow, fast = (run[curve, "ladder-products"].ns for curve in pair)
    short, long = (run[curve, "keygen"].stock for curve in pair)
    return slow / fast, 1 + steps * (slow - fast) / long, short / long


def cost_of_short_factors(runs: list[Survey], parameters: dict[str, dict[str, int]]) -> list[str]:
    medians = {}
    for pair in PAIRS["a = 0"]:
        ratios = (prediction(run, pair, parameters[pair[0]]["n"]) for run in runs)
        medians[pair] = [statistics.median(column) for column in zip(*ratios, strict=True)]
    _, predicted, measured = map(statistics.mean, zip(*medians.values(), strict=True))
    header = ["Stock's gap", "In a step's six products", "Key generation, predicted", "Measured"]
    rows = ([", ".join(map(short_name, pair)), *map(percent, row)] for pair, row in medians.items())
    return [
        f"**Slow products with short parameters predict a gap of {percent(predicted)}** in stock's"
        f" key generation, and {percent(measured)} is measured, on average over these pairs:",
        table(header, rows),
    ]


def draw(picture: Any, survey: Survey, gaps: Gaps) -> None:
    picture.set_size_inches(10, 7.5)
    panels = picture.subplot_mosaic([["survey", "survey"], SIDES])
    curves = [row["curve"] for row in PAPER]
    times: dict[str, list[float | None]] = {
        side: [(ns := survey[curve, "paramgen"].time_of(side)) and ns / 1e3 for curve in curves]
        for side in SIDES
    }
    times["paper, Raspberry Pi 2"] = [float(row["raspberry_pi_us"]) for row in PAPER]
    plots.points(panels["survey"], list(map(short_name, curves)), times, "Parameters and key", "µs")

    panels["tauec"].sharey(panels["stock"])
    for side in SIDES:
        series = {kind: [100 * (gaps[kind, side, op] - 1) for op in PROBES] for kind in PAIRS}
        title = f"{side}: time beyond a curve's with a = -3"
        plots.bars(panels[side], list(PROBES.values()), series, title, "per cent")
        panels[side].axhline(0, color="black", lw=0.8)


def anomaly(lab: Lab) -> Section:
    """Fujdiak and others: key generation across curves, and its anomaly"""
    curves = [row["curve"] for row in PAPER]
    survey = lab.speed("--provider", *curves, "paramgen", "derive", seconds=0.06, rounds=5)
    paired = [curve for pairs in PAIRS.values() for pair in pairs for curve in pair]
    probes = lab.runs(
        *paired, *PROBES, "ladder-products", seconds=0.12, rounds=12, program="tauec-lab"
    )
    gaps, parameters = median_gaps(probes), lab.facts("parameters")
    return Section(
        [
            gap_table(gaps),
            *(verdict(gaps, side) for side in SIDES),
            *cost_of_short_factors(probes, parameters),
            survey_table(survey),
            length_table(parameters),
        ],
        lambda picture: draw(picture, survey, gaps),
    )
