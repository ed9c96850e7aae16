"""Other libraries, where they are installed."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from . import plots
from .lab import ROOT, SKIPPED, Lab
from .layout import Section, figure, listing, table
from .results import Survey

CURVES = [
    *("sect163k1", "sect233k1", "sect283k1", "sect283r1"),
    *("secp224r1", "secp256k1", "prime256v1", "brainpoolP256r1", "secp384r1", "brainpoolP384r1"),
    *("brainpoolP512r1", "secp521r1"),
]

# Each operation's heading, and its name in a sentence.
OPERATIONS = {
    "sign": ("Sign", "signing"),
    "verify": ("Verify", "verification"),
    "ecdh": ("ECDH", "ECDH"),
    "verify-returning": ("Verify, returning key", "verification under a returning key"),
}
LINKED = {
    "aws-lc": "AWS-LC",
    "wolfssl": "wolfSSL",
    "wolfssl-fp": "wolfSSL with FP_ECC",
    "botan": "Botan",
    "cryptopp": "Crypto++",
    "libsecp256k1": "libsecp256k1",
}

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
    "libsecp256k1 0.7.1": {"secp256k1": (14.8, 9.5, 8.9)},
}


def built_peers() -> str:
    """The folder of the peers that come from crates, or "" where they cannot be built."""
    done = subprocess.run([ROOT / "scripts/build-peers"], capture_output=True, text=True)
    if done.returncode == SKIPPED:
        print(done.stderr, end="", file=sys.stderr)
    else:
        done.check_returncode()
    return done.stdout.strip()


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
        if (stock := r.time_of("stock")) and r.operation in report["curves"][r.curve]
    }
    return {f"Bouncy Castle {report['version']}": speedups}


def comparison(libraries: dict[str, Speedups]) -> str:
    """A row for each library on each curve that it has."""
    columns = [op for op in OPERATIONS if any(op == o for s in libraries.values() for _, o in s)]
    rows = []
    for curve in CURVES:
        label = curve
        for name, speedups in libraries.items():
            values = [speedups.get((curve, operation)) for operation in columns]
            if any(values):
                rows.append([label, name, *map(figure, values)])
                label = ""
    return table(["Curve", "Library", *(OPERATIONS[op][0] for op in columns)], rows, labels=2)


def leads(ours: Speedups, peers: dict[str, Speedups]) -> str:
    """Says where each peer is ahead of tauec."""
    lines = []
    for name, theirs in peers.items():
        for curve in CURVES:
            ahead = [
                f"{word} by {theirs[key] / ours[key] - 1:.0%}"
                for operation, (_, word) in OPERATIONS.items()
                if (key := (curve, operation)) in ours and theirs.get(key, 0) > ours[key]
            ]
            if ahead:
                lines.append(f"- **{name} is ahead on {curve}**, in {listing(ahead)}.")
    return "\n".join(lines) or "None of these is ahead of tauec on these curves."


def draw(picture: Any, libraries: dict[str, Speedups]) -> None:
    picture.set_size_inches(15, 4.6)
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
    """AWS-LC, wolfSSL, Botan, Crypto++, libsecp256k1 and Bouncy Castle"""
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
            for operation, value in zip(["sign", "verify", "ecdh"], values, strict=True)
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
