"""Checks our ratios against those of plain `openssl speed`, with and without the provider."""

import json
import os
import statistics
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from .lab import Lab, output_of
from .layout import Section, figure, percent, table
from .results import NotMeasured

CURVES = {
    "sect163k1": "k163",
    "sect283k1": "k283",
    "sect283r1": "b283",
    "brainpoolP256r1": "brp256r1",
    "secp384r1": "p384",
}
OPERATIONS = ["sign", "verify-returning", "ecdh"]  # `openssl speed` has one key
ROUNDS = 3


def parse_rates(output: str) -> dict[str, float]:
    """Operations a second, from the lines +F4:index:bits:sign:verify and +F5:index:bits:ecdh."""
    lines = {fields[0]: fields[3:] for fields in (line.split(":") for line in output.splitlines())}
    if not {"+F4", "+F5"} <= lines.keys():
        raise NotMeasured("`openssl speed` reported no ECDSA or no ECDH")
    return dict(zip(OPERATIONS, map(float, [*lines["+F4"][:2], lines["+F5"][0]]), strict=True))


def race(suffix: str, configurations: list[str]) -> str:
    """The outputs of `openssl speed` under each configuration, as JSON. All run at once on one
    core and count their own CPU time, so that a slow spell of the machine hits them alike."""
    core = str(min(os.sched_getaffinity(0)))
    speed = ["openssl", "speed", "-mr", "-seconds", "1", f"ecdsa{suffix}", f"ecdh{suffix}"]
    commands = [["taskset", "-c", core, "env", f"OPENSSL_CONF={c}", *speed] for c in configurations]
    with ThreadPoolExecutor() as pool:
        return json.dumps(list(pool.map(output_of, commands)))


def openssl_speedups(lab: Lab, suffix: str) -> dict[str, float]:
    measure = partial(race, suffix, [os.devnull, str(lab.build / "share/tauec/provider.cnf")])
    outputs = (lab.remembered(f"openssl speed {suffix} ({n})", measure) for n in lab.turns(ROUNDS))
    rates = [list(map(parse_rates, json.loads(output))) for output in outputs]
    return {
        op: statistics.median(ours[op] / stock[op] for stock, ours in rates) for op in OPERATIONS
    }


def spread(gaps: list[float]) -> str:
    sizes = [abs(gap - 1) for gap in gaps]
    median = statistics.median(sizes)
    return f"the median difference is {median:.1%}, and the largest {max(sizes):.1%}"


def agreement(lab: Lab) -> Section:
    """our ratios beside those of plain `openssl speed`"""
    rows, from_mean, from_best = [], [], []
    for curve, suffix in CURVES.items():
        runs = lab.runs("--provider", curve, *OPERATIONS, seconds=0.2, rounds=ROUNDS)
        row = [curve]
        for operation, theirs in openssl_speedups(lab, suffix).items():
            ours = [run[curve, operation] for run in runs]
            from_mean.append(theirs / statistics.median(r.mean_speedup for r in ours))
            from_best.append(theirs * min(r.ns for r in ours) / min(r.stock for r in ours))
            row.append(f"{figure(theirs)} ({percent(from_mean[-1])})")
        rows.append(row)

    return Section(
        [
            table(["Speed-up by `openssl speed`", "Sign", "Verify, returning key", "ECDH"], rows),
            "In brackets is its difference from the mean of the slices of `tauec speed --provider`"
            f" just before: {spread(from_mean)}."
            f" From the best slices, which the other tables use, {spread(from_best)}.",
        ]
    )
