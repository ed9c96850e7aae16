"""The speed-up on every curve, and the schemes that stock lacks."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from . import plots
from .lab import Lab
from .layout import Section, figure, micro, short_name, table
from .results import Result, Survey

OPERATIONS = {"keygen": "Keygen", "sign": "Sign", "verify": "Verify", "ecdh": "ECDH"}
FAMILIES = {"koblitz": "Koblitz", "binary": "other binary curves", "prime": "prime curves"}
SCHEME_CURVES = ["sect283k1", "sect283r1", "secp256k1", "brainpoolP256r1", "P-256"]
SCHEME_OPERATIONS = [
    *("icnr", "extract-verify-batch", "ecqv", "ecqv-verify-batch"),
    *("derive", "ecmqv", "ecies"),
]
HEADLINE_CURVES = [
    *("sect163k1", "sect283k1", "sect571r1"),
    *("secp256k1", "brainpoolP256r1", "secp384r1", "prime256v1"),
]


def by_family(survey: Survey) -> list[Result]:
    """One result for each curve, by family and then by strength."""
    firsts = [survey[curve, "keygen"] for curve in survey.curves]
    order = list(FAMILIES)
    return sorted(
        firsts, key=lambda r: (order.index(r.fields["family"]), r.fields["security_bits"])
    )


def row(survey: Survey, first: Result) -> list[str]:
    speedups = [figure(survey.speedup(first.curve, operation)) for operation in OPERATIONS]
    times = [micro(survey.ns(first.curve, operation)) for operation in OPERATIONS]
    return [
        short_name(first.curve),
        survey[first.curve, "ecdh"].fields["backend"],
        *speedups,
        *times,
    ]


def draw(picture: Any, survey: Survey) -> None:
    shown = [r for r in by_family(survey) if r.speedup()]
    series = {
        OPERATIONS[operation]: [survey.speedup(r.curve, operation) for r in shown]
        for operation in ("sign", "verify", "ecdh")
    }
    picture.set_size_inches(11, 5)
    axes = picture.subplots()
    names = [short_name(r.curve) for r in shown]
    plots.points(axes, names, series, "Speed-up over stock OpenSSL, by curve", "times as fast")
    axes.axhline(1, color="black", lw=0.8)
    axes.set_ylim(0.6, 1.9 * axes.get_ylim()[1])
    axes.legend(loc="lower left", bbox_to_anchor=(0.13, 0.13), ncol=3, fontsize=9)

    start = 0
    for family, members in groupby(r.fields["family"] for r in shown):
        axes.axvline(start - 0.5, color="gray", lw=0.6)
        axes.text(start, 0.96, FAMILIES[family], transform=axes.get_xaxis_transform(), fontsize=9)
        start += len(list(members))


def curves_headline(speedup: Callable[[str, str], float | None], machine: str) -> list[str]:
    operations = ["sign", "verify", "ecdh"]
    return [
        f"Times as fast as stock OpenSSL, through the provider, on one core of {machine}:",
        table(
            ["Curve", *(OPERATIONS[operation] for operation in operations)],
            ([c, *(figure(speedup(c, op)) for op in operations)] for c in HEADLINE_CURVES),
        ),
    ]


def curves(lab: Lab) -> Section:
    """every curve's speed-up through the provider"""
    survey = lab.speed("--targets", *OPERATIONS, seconds=0.09, rounds=3)
    names = list(OPERATIONS.values())
    header = ["Curve", "Back end", *(f"{n} ×" for n in names), *(f"{n} µs" for n in names)]
    return Section(
        [table(header, (row(survey, first) for first in by_family(survey)), labels=2)],
        lambda picture: draw(picture, survey),
        curves_headline(survey.speedup, survey.machine),
    )


def schemes_headline(batch_ns: float) -> list[str]:
    return [
        f"In batches, one core checks {round(1e9 / batch_ns, -3):,.0f} signatures a second on"
        " sect163k1, each under another implicit certificate."
    ]


def schemes(lab: Lab) -> Section:
    """implicit certificates, batches and the other schemes, through the C API"""
    main = lab.speed("--targets", "icnr", "extract-verify-batch", "ecqv", "ecies", seconds=0.6)
    others = lab.speed(*SCHEME_CURVES, *SCHEME_OPERATIONS, seconds=0.09, rounds=3)
    operations = dict.fromkeys(result.operation for result in others.results)

    def cell(result: Result) -> str:
        return f"{micro(result.ns)} ({figure(result.speedup())}×)"

    return Section(
        [
            table(
                ["Operation", "µs", "Per second", "Stock µs", "Speed-up"],
                (
                    [
                        f"{r.operation}, {r.curve}",
                        micro(r.ns),
                        figure(1e9 / r.ns),
                        micro(r.time_of("stock")),
                        figure(r.speedup()),
                    ]
                    for r in main.results
                ),
            ),
            table(
                ["µs (speed-up)", *others.curves],
                ([op, *(cell(others[curve, op]) for curve in others.curves)] for op in operations),
            ),
        ],
        headline=schemes_headline(main["sect163k1", "extract-verify-batch"].ns),
    )
