"""Alese, Philemon and Falaki, "Comparative Analysis of Public-Key Encryption Schemes"."""

import statistics
from collections.abc import Sequence
from typing import Any

from .. import plots
from ..lab import Lab
from ..layout import ABSENT, Section, figure, table
from ..results import Result

RUNS = 20
STUDENT_T = 3.883  # two-sided, 99.9%, RUNS - 1 degrees of freedom
MESSAGE_BYTES = 100

RSA_BITS = {
    "secp160r1": 1024,
    "secp224r1": 2048,
    "prime256v1": 3072,
    "secp384r1": 7680,
    "secp521r1": 15360,
}
CURVES = list(RSA_BITS)
QUICK_RSA_BITS = 3072

# Tables 2 to 4: milliseconds with their intervals, in Java 6 on a 1.6 GHz Pentium. The paper timed
# no RSA of 15360 bits.
TIMES = {
    "rsa-keygen": [(1312.7, 190.8), (6804.6, 2540.6), (32108.0, 18947.7), (322843.0, 233809.0)],
    "rsa-encrypt": [(166.9, 46.3), (290.2, 29.8), (310.5, 75.5), (352.1, 154.1)],
    "rsa-decrypt": [(15.7, 0.4), (122.4, 9.1), (293.2, 71.8), (2932.8, 44.7)],
    "textbook-keygen": [(198.6, 12.5), (208.3, 13.4), (243.5, 22.2), (294.0, 26.5), (447.8, 90.9)],
    "elgamal-encrypt": [(17.9, 4.9), (95.9, 6.8), (35.1, 6.1), (74.9, 7.1), (138.2, 4.9)],
    "elgamal-decrypt": [(15.7, 0.1), (18.7, 5.5), (21.1, 6.8), (47.7, 3.2), (109.9, 0.3)],
    "mv-encrypt": [(15.7, 0.4), (18.8, 10.0), (25.0, 5.6), (50.1, 5.4), (109.9, 2.9)],
    "mv-decrypt": [(15.5, 0.4), (17.2, 8.0), (20.3, 6.4), (47.6, 3.0), (108.5, 5.3)],
}

# Each scheme's table, its operations, and its column of Table 5.
SCHEMES = {
    "RSA": (2, ["rsa-keygen", "rsa-encrypt", "rsa-decrypt"], [128, 256, 384, 960, 1920]),
    "ElGamal": (
        3,
        ["textbook-keygen", "elgamal-encrypt", "elgamal-decrypt"],
        [288, 342, 387, 485, 525],
    ),
    "Menezes-Vanstone": (
        4,
        ["textbook-keygen", "mv-encrypt", "mv-decrypt"],
        [145, 170, 196, 243, 263],
    ),
}
STAGES = ["Key generation", "Encryption", "Decryption"]

Results = dict[tuple[str, str], Result]


def interval(runs: Sequence[float]) -> tuple[float, float]:
    """The mean of RUNS values, and half the width of its confidence interval."""
    if len(runs) != RUNS:
        raise ValueError(f"expected {RUNS} runs, but found {len(runs)}")
    return statistics.mean(runs), STUDENT_T * statistics.stdev(runs) / RUNS**0.5


def milliseconds(result: Result) -> tuple[float, float]:
    return interval([ns / 1e6 for ns in result.slices])


def cells(results: Results, index: int, operation: str) -> list[str]:
    result = results.get((CURVES[index], operation))
    paper = TIMES[operation][index : index + 1]
    return [
        " ± ".join(map(figure, milliseconds(result))) if result else "not run",
        " ± ".join(f"{value:,}" for value in paper[0]) if paper else ABSENT,
    ]


def time_table(results: Results, scheme: str) -> str:
    number, operations, _ = SCHEMES[scheme]
    names = map(str, RSA_BITS.values() if scheme == "RSA" else CURVES)
    header = [f"Table {number}: {scheme}, ms", *(c for stage in STAGES for c in (stage, "Paper"))]
    rows = (
        [name, *(cell for operation in operations for cell in cells(results, i, operation))]
        for i, name in enumerate(names)
    )
    return table(header, rows)


def size_table(results: Results) -> str:
    def row(i: int, curve: str) -> list[str]:
        sizes = (
            f"{results[curve, encrypt].ciphertext_bytes} ({paper[i]})"
            for _, (_, encrypt, _), paper in SCHEMES.values()
        )
        return [f"{curve}, RSA {RSA_BITS[curve]}", *sizes]

    return table(["Table 5: bytes (paper's)", *SCHEMES], (row(*pair) for pair in enumerate(CURVES)))


def draw(picture: Any, results: Results) -> None:
    def mean(result: Result | None) -> float | None:
        return milliseconds(result)[0] if result else None

    labels = [f"{curve[-5:-2]}\n{bits}" for curve, bits in RSA_BITS.items()]
    for stage, axes in enumerate(picture.subplots(1, len(STAGES))):
        series = {
            scheme: [mean(results.get((c, ops[stage]))) for c in CURVES]
            for scheme, (_, ops, _) in SCHEMES.items()
        }
        plots.points(axes, labels, series, STAGES[stage], "ms", joined=True)
        axes.set_xlabel("bits of the curve, and of RSA")


def textbook(lab: Lab) -> Section:
    """Alese and others: ElGamal and Menezes-Vanstone against RSA"""
    options = ["--slices", str(RUNS), "--bytes", str(MESSAGE_BYTES)]
    generated = [curve for curve, bits in RSA_BITS.items() if lab.slow or bits <= QUICK_RSA_BITS]
    surveys = [
        lab.speed(*options, *words, seconds=0.1, rounds=1, program="tauec-lab")
        for words in ([*CURVES, "textbook", "rsa"], [*generated, "rsa-keygen"])
    ]
    results = {(r.curve, r.operation): r for survey in surveys for r in survey.results}
    tables = [*(time_table(results, scheme) for scheme in SCHEMES), size_table(results)]
    return Section(tables, lambda picture: draw(picture, results))
