"""The fastest curves at each usual level of security."""

from .lab import Lab
from .layout import Section, micro, table
from .results import Survey

LEVELS = [112, 128, 192, 256]
SHOWN = 3  # of each standing


def total(survey: Survey, curve: str) -> float:
    results = (result for result in survey.results if result.curve == curve)
    return sum(min(r.ns, r.time_of("stock") or r.ns) for r in results)


def fastest(survey: Survey, level: int, standing: str) -> str:
    facts = {
        curve: survey[curve, "sign"].fields
        for curve in sorted(survey.curves, key=lambda curve: total(survey, curve))
    }
    ranked = [
        f"{curve} ({micro(total(survey, curve))})"
        for curve, fields in facts.items()
        if fields["security_bits"] >= level and fields["standing"] == standing
    ]
    return ", ".join(ranked[:SHOWN])


def advice(lab: Lab) -> Section:
    """the fastest curves at each level of security"""
    survey = lab.speed("--advise", str(LEVELS[0]), seconds=0.06, rounds=3)
    rows = ([n, fastest(survey, n, "current"), fastest(survey, n, "legacy")] for n in LEVELS)
    return Section([table(["Bits", "Current curves (µs)", "Legacy curves (µs)"], rows, labels=3)])
