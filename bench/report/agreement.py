"""Checks our ratios against those of plain `openssl speed`, with and without the provider."""

import os
import statistics

from .lab import Lab
from .layout import Section, figure, percent, table
from .results import NotMeasured

CURVES = {
    "sect163k1": "k163",
    "sect283k1": "k283",
    "sect283r1": "b283",
    "brainpoolP256r1": "brp256r1",
    "secp384r1": "p384",
}
OPERATIONS = ["sign", "verify", "ecdh"]
ROUNDS = 2


def parse_rates(output: str) -> dict[str, float]:
    """Operations a second, from the lines +F4:index:bits:sign:verify and +F5:index:bits:ecdh."""
    lines = {fields[0]: fields[3:] for fields in (line.split(":") for line in output.splitlines())}
    if not {"+F4", "+F5"} <= lines.keys():
        raise NotMeasured("`openssl speed` reported no ECDSA or no ECDH")
    return dict(zip(OPERATIONS, map(float, [*lines["+F4"][:2], lines["+F5"][0]]), strict=True))


def openssl_speedups(lab: Lab, suffix: str) -> dict[str, float]:
    """Alternates the two set-ups, and takes each one's best round."""
    command = ["openssl", "speed", "-mr", "-seconds", "1", f"ecdsa{suffix}", f"ecdh{suffix}"]
    configuration = lab.build / "share/tauec/provider.cnf"
    best: dict[tuple[str, str], float] = {}
    for turn in range(max(1, round(ROUNDS * lab.effort))):
        for side, path in [("stock", os.devnull), ("tauec", str(configuration))]:
            env = {"OPENSSL_CONF": path}
            output = lab.output(f"{' '.join(command)} ({side} {turn})", command, env)
            for operation, rate in parse_rates(output).items():
                best[side, operation] = max(rate, best.get((side, operation), 0))
    return {op: best["tauec", op] / best["stock", op] for op in OPERATIONS}


def agreement(lab: Lab) -> Section:
    """our ratios beside those of plain `openssl speed`"""
    rows, gaps = [], []
    for curve, suffix in CURVES.items():
        ours = lab.speed("--provider", curve, *OPERATIONS, seconds=0.3)
        theirs = openssl_speedups(lab, suffix)
        row = [curve]
        for result in ours.results:
            other = theirs[result.operation]
            gaps.append(other / (result.stock / result.ns))
            row.append(f"{figure(other)} ({percent(gaps[-1])})")
        rows.append(row)

    sizes = [abs(gap - 1) for gap in gaps]
    return Section(
        [
            table(["Speed-up by `openssl speed`", "Sign", "Verify", "ECDH"], rows),
            "In brackets is its difference from what `tauec speed --provider` gave just before."
            f" The median difference is {statistics.median(sizes):.1%},"
            f" and the largest {max(sizes):.1%}.",
        ]
    )
