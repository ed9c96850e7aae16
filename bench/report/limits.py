"""Field and point operations, beside the cost of the carry-less products that they need."""

from typing import Any

from . import plots
from .lab import Lab
from .layout import Section, figure, table
from .results import NotMeasured, Survey

DEGREES = {f"sect{m}k1": m for m in (163, 233, 283, 409, 571)}
PRIME_CURVES = ["secp256k1", "brainpoolP256r1", "secp384r1", "brainpoolP512r1"]
MULTIPLICATIONS_IN_AN_ADDITION = 8  # mixed, in lambda coordinates


def karatsuba_products(words: int) -> int:
    """Word products in a multiplication that is split in halves, or in thirds at 6 for 9."""
    if words == 1:
        return 1
    halves = 2 * karatsuba_products((words + 1) // 2) + karatsuba_products(words // 2)
    return min(halves, 6 * karatsuba_products(words // 3)) if words % 3 == 0 else halves


def floor_ns(survey: Survey, curve: str) -> float:
    """What a field multiplication would take if only its word products cost anything."""
    return karatsuba_products((DEGREES[curve] + 63) // 64) * survey[curve, "clmul"].ns


def shares(survey: Survey) -> dict[str, list[float]]:
    """The floor, as a percentage of the measured time."""
    lanes = 2 if survey["sect163k1", "add"].fields["backend"] == "vpclmul" else 1
    counts = {"field-mul": 1, "add": MULTIPLICATIONS_IN_AN_ADDITION / lanes}
    return {
        operation: [100 * n * floor_ns(survey, c) / survey[c, operation].ns for c in DEGREES]
        for operation, n in counts.items()
    }


def draw(picture: Any, survey: Survey) -> None:
    title = "Share of the time that the carry-less products alone would take"
    plots.bars(picture.subplots(), list(DEGREES), shares(survey), title, "per cent")


def limits(lab: Lab) -> Section:
    """field and point operations against the carry-less multiplier's limit"""
    survey = lab.speed(*DEGREES, *PRIME_CURVES, "field", "points", seconds=0.12, rounds=6)
    if not survey.get("sect163k1", "clmul"):
        raise NotMeasured("this CPU has no PCLMULQDQ")

    operations = dict.fromkeys(result.operation for result in survey.results)
    times = (
        [curve, *(figure(survey.ns(curve, op)) for op in operations)] for curve in survey.curves
    )
    rows = [
        ["Word products", *(str(karatsuba_products((m + 63) // 64)) for m in DEGREES.values())],
        ["Their time, ns", *(figure(floor_ns(survey, curve)) for curve in DEGREES)],
    ]
    rows += [[f"Share of {op}", *(f"{s:.0f}%" for s in row)] for op, row in shares(survey).items()]
    return Section(
        [table(["ns", *operations], times), table(["The limit", *DEGREES], rows)],
        lambda picture: draw(picture, survey),
    )
