"""Sajeev and Suyambulingom, "Cryptography Implementation in IP Datagram"."""

from typing import Any

from .. import plots
from ..lab import Lab
from ..layout import Section, figure, micro, table
from ..results import Survey

CURVE = "sect163k1"

# Table I: bits of the signature, the public key and the authority's signature on it.
STORAGE = {"Ordinary certificate": (326, 164, 326), "Implicit certificate": (326, 164, 0)}

# Table II: milliseconds on a 1 GHz Athlon, with OpenSSL 0.9.8g before and after their changes.
TIMES = {
    "sign": (4.104, 2.374),
    "extract": (4.214, 2.472),
    "verify": (8.289, 4.376),
    "extract-verify": (25.461, 5.966),
}

DENSITIES = {2: 0.5, 3: 0.5897}


def storage_table(survey: Survey, sizes: dict[str, int]) -> str:
    signature, key = sizes["signature_bytes"], sizes["certificate_bytes"]
    ours = [
        (2 * signature + 1 + (sizes["field"] + 7) // 8, 4, 2 * survey[CURVE, "verify"].ns),
        (signature + key, 3, survey[CURVE, "extract-verify"].ns),
    ]
    header = ["Table I", "Paper's bits", "Our bytes", "Multiplications to verify", "Our µs"]
    rows = (
        [name, f"{' + '.join(map(str, bits))} = {sum(bits)}", size, count, micro(ns)]
        for (name, bits), (size, count, ns) in zip(STORAGE.items(), ours, strict=True)
    )
    return table(header, rows)


def times_table(survey: Survey) -> str:
    header = ["Table II", "Paper before, ms", "After, ms", "Gain", "Stock µs", "tauec µs", "Gain"]
    rows = []
    for operation, (before, after) in TIMES.items():
        r = survey[CURVE, operation]
        paper = [before, after, figure(before / after)]
        rows.append([operation, *paper, micro(r.stock), micro(r.ns), figure(r.speedup())])
    return table(header, rows)


def density_table(measured: list[dict[str, Any]]) -> str:
    header = ["Density", "Terms", "Separate τ-NAFs", "In theory", "Joint recoding", "Paper"]
    rows = (
        [
            row["curve"],
            row["terms"],
            f"{row['separate']:.4f}",
            f"{1 - (2 / 3) ** row['terms']:.4f}",
            f"{row['joint']:.4f}",
            f"{DENSITIES[row['terms']]:.4f}",
        ]
        for row in measured
    )
    return table(header, rows)


def steps(survey: Survey) -> dict[str, float]:
    """Nanoseconds for uG + vD + wW. The last two also hash, decompress and invert."""
    return {
        "stock's ladders": survey[CURVE, "mul3"].stock,
        "López-Dahab": survey[CURVE, "mul3-ld"].ns,
        "three τ-NAFs": 3 * survey[CURVE, "mul1"].ns,
        "joint recoding": survey[CURVE, "mul3"].ns,
        "tables": survey[CURVE, "extract-verify"].ns,
        "batch": survey[CURVE, "extract-verify-batch"].ns,
    }


def steps_table(times: dict[str, float]) -> str:
    first, *rest = times.values()
    rows = (
        [name, micro(ns), figure(previous / ns), figure(first / ns)]
        for (name, ns), previous in zip(times.items(), [first, first, *rest], strict=False)
    )
    return table(["Step", "µs", "Gain over the last", "Gain over stock"], rows)


def draw(picture: Any, times: dict[str, float]) -> None:
    axes = picture.subplots()
    gains = [next(iter(times.values())) / ns for ns in times.values()]
    title = f"What each step buys for a three-term multiplication on {CURVE}"
    plots.bars(axes, list(times), {"gain": gains}, title, "times as fast as stock")
    axes.bar_label(axes.containers[0], [f"{micro(ns)} µs" for ns in times.values()])


def pla(lab: Lab) -> Section:
    """Sajeev and Suyambulingom: Koblitz curves and implicit certificates"""
    operations = [*TIMES, "extract-verify-batch", "mul1", "mul3", "mul3-ld"]
    survey = lab.speed(CURVE, *operations, seconds=0.5, rounds=10)
    times = steps(survey)
    return Section(
        [
            storage_table(survey, lab.facts("parameters")[CURVE]),
            times_table(survey),
            density_table(lab.facts("densities")),
            steps_table(times),
        ],
        lambda picture: draw(picture, times),
    )
