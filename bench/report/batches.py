"""Batches, by curve and by size."""

from .lab import Lab
from .layout import Section, figure, micro, table
from .survey import OPERATIONS

BATCHED = [f"{operation}-batch" for operation in OPERATIONS]
CURVES = [
    *("secp224r1", "prime256v1", "secp384r1", "secp521r1", "secp256k1"),
    *("brainpoolP256r1", "brainpoolP384r1", "brainpoolP512r1"),
    *("sect163k1", "sect283k1", "sect571k1", "sect163r2", "sect283r1", "sect571r1"),
]
SIZE_CURVES = ["prime256v1", "sect163k1"]
SIZES = [1, 2, 4, 8, 16, 32, 64, 128, 256]


def batches(lab: Lab) -> Section:
    """key generation, signing, verification and ECDH in batches"""
    survey = lab.speed(*CURVES, *BATCHED, seconds=0.3)

    def by_curve(curve: str) -> list[str]:
        results = [survey[curve, operation] for operation in BATCHED]
        cells = [f"{micro(r.ns)} ({figure(r.speedup())}×)" for r in results]
        return [curve, results[0].fields["backend"], *cells]

    def by_size(size: int) -> list[str]:
        both = lab.speed(f"--batch={size}", *SIZE_CURVES, *OPERATIONS, *BATCHED, seconds=0.1)
        shares = (
            " / ".join(
                f"{both[curve, batched].ns / both[curve, single].ns:.2f}"
                for single, batched in zip(OPERATIONS, BATCHED, strict=True)
            )
            for curve in SIZE_CURVES
        )
        return [str(size), *shares]

    return Section(
        [
            table(
                ["µs (speed-up)", "Back end", *OPERATIONS.values()], map(by_curve, CURVES), labels=2
            ),
            "An item's time as a share of a single call's, for keygen / sign / verify / ECDH:",
            table(["Items", *SIZE_CURVES], map(by_size, SIZES)),
        ]
    )
