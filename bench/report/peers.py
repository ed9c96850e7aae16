"""Other libraries, where they are installed."""

import json
import os
import shutil
from pathlib import Path
from typing import Any

from . import plots
from .lab import ROOT, Lab
from .layout import ABSENT, Section, figure, listing, table
from .results import Survey

CURVES = [
    *("sect163k1", "sect233k1", "sect283k1", "sect283r1"),
    *("secp256k1", "prime256v1", "brainpoolP256r1", "secp384r1", "brainpoolP384r1"),
    *("brainpoolP512r1", "secp521r1"),
]
OPERATIONS = {"sign": "signing", "verify": "verification", "ecdh": "ECDH"}
LINKED = {"botan": "Botan", "cryptopp": "Crypto++", "libsecp256k1": "libsecp256k1"}

# Speed-ups for each curve and operation, by library.
Speedups = dict[tuple[str, str], float]

# Versions that Debian does not package. These speed-ups over OpenSSL 3.0 were recorded on another
# machine, and nothing here can measure them again.
RECORDED = {
    "Bluhm and Gueron's patch": {
        "sect163k1": (7.8, 11.4, 14.9),
        "sect233k1": (6.7, 9.1, 11.5),
        "sect283k1": (8.8, 11.0, 13.9),
        "sect283r1": (8.4, 10.6, 13.1),
    },
    "Botan 3.13": {
        "brainpoolP256r1": (6.2, 2.3, 1.8),
        "brainpoolP384r1": (6.0, 1.8, 1.7),
        "brainpoolP512r1": (4.4, 1.3, 1.3),
    },
    "AWS-LC": {"prime256v1": (1.4, 1.2, 1.04), "secp384r1": (9.4, 3.4, 5.3)},
    "libsecp256k1 0.7.1": {"secp256k1": (14.8, 9.5, 8.9)},
}


def speedups_of(survey: Survey, library: str) -> Speedups:
    return {(r.curve, r.operation): s for r in survey.results if (s := r.speedup(library))}


def bouncy_castle(lab: Lab, survey: Survey) -> dict[str, Speedups]:
    """It runs in a process of its own, just after the stock figures that it is divided into."""
    jar = Path(os.environ.get("BCPROV_JAR", "/usr/share/java/bcprov.jar"))
    if not (jar.exists() and shutil.which("java")):
        return {}
    source = ROOT / "bench/peers/BouncyCastle.java"
    command: list[str | Path] = ["java", "-cp", jar, source, f"{0.8 * lab.effort:g}", *CURVES]
    report = json.loads(lab.output("BouncyCastle.java", command))
    speedups = {
        (r.curve, r.operation): stock / report["curves"][r.curve][r.operation]
        for r in survey.results
        if (stock := r.time_of("stock"))
    }
    return {f"Bouncy Castle {report['version']}": speedups}


def comparison(libraries: dict[str, Speedups]) -> str:
    def cell(speedups: Speedups, curve: str) -> str:
        values = [speedups.get((curve, operation)) for operation in OPERATIONS]
        return " / ".join(map(figure, values)) if any(values) else ABSENT

    rows = ([curve, *(cell(s, curve) for s in libraries.values())] for curve in CURVES)
    return table(["Sign / verify / ECDH", *libraries], rows)


def leads(ours: Speedups, peers: dict[str, Speedups]) -> str:
    """Says where each peer is ahead of tauec."""
    lines = []
    for name, theirs in peers.items():
        for curve in CURVES:
            ahead = [
                f"{word} by {theirs[key] / ours[key] - 1:.0%}"
                for operation, word in OPERATIONS.items()
                if (key := (curve, operation)) in ours and theirs.get(key, 0) > ours[key]
            ]
            if ahead:
                lines.append(f"- **{name} is ahead on {curve}**, in {listing(ahead)}.")
    return "\n".join(lines) or "None of these is ahead of tauec on these curves."


def draw(picture: Any, libraries: dict[str, Speedups]) -> None:
    picture.set_size_inches(12, 4.6)
    panels = picture.subplots(1, len(OPERATIONS), sharey=True)
    for axes, operation in zip(panels, OPERATIONS, strict=True):
        series = {name: [s.get((c, operation)) for c in CURVES] for name, s in libraries.items()}
        unit = "times as fast as stock" if axes is panels[0] else ""
        plots.points(axes, CURVES, series, operation, unit)
        axes.axhline(1, color="black", lw=0.8)
        axes.tick_params(axis="x", labelrotation=60)
        axes.legend().remove()
    panels[-1].legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize=8)


def peers(lab: Lab) -> Section:
    """Bouncy Castle, Botan, Crypto++ and libsecp256k1, where they are installed"""
    survey = lab.speed(
        "--provider", *CURVES, *OPERATIONS, seconds=0.12, rounds=2, program="tauec-peers"
    )
    ours = speedups_of(survey, "tauec")
    measured = {
        f"{name} {survey.header[key]}": speedups_of(survey, key)
        for key, name in LINKED.items()
        if key in survey.header
    } | bouncy_castle(lab, survey)
    recorded = {
        name: {
            (curve, operation): value
            for curve, values in curves.items()
            for operation, value in zip(OPERATIONS, values, strict=True)
        }
        for name, curves in RECORDED.items()
    }
    missing = [
        name
        for name in [*LINKED.values(), "Bouncy Castle"]
        if not any(found.startswith(name) for found in measured)
    ]
    return Section(
        [
            comparison({"tauec": ours} | measured),
            *([f"Not installed, so not measured: {listing(missing)}."] if missing else []),
            leads(ours, measured),
            "Debian does not package these versions. Their speed-ups were recorded on another"
            " machine, so the comparison is rougher.",
            comparison(recorded),
            leads(ours, recorded),
        ],
        lambda picture: draw(picture, {"tauec": ours} | measured),
    )
