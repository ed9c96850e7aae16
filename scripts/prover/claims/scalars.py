"""Arithmetic modulo a curve's order."""

from collections.abc import Iterator
from functools import cache, partial

from generator.curves import Curve
from prover import builds
from prover.claims import Claim, specifications, words
from prover.domains.integers import Integers, every_case, join
from prover.execution.memory import result_for

# tauec_mod_mul is two of Montgomery's products, the second by R^2.
OPERATIONS = {"tauec_mod_add": "fe_add", "tauec_mod_sub": "fe_sub", "tauec_mod_mul": "fe_mul"}


@cache
def modular() -> builds.Unit:
    return builds.Unit(["field/modular.c"], builds.X86)


def prove_operation(curve: Curve, name: str, z: Integers) -> None:
    n, size = curve.n, builds.tables()["TAUEC_WORDS"]
    numbers, operands = words.residues(n, size, 2)
    order, result = (
        builds.member(builds.shipped(curve), "tauec_curve", "order"),
        result_for(operands),
    )
    words.machine(modular(), z).call(name, order, result, *operands)
    value = join([z.unsigned(word, 64) for word in result.words(size)], 64)
    spec = specifications.PRIME[OPERATIONS[name]]
    words.check_residue(z, n, value, spec.residue(z, n, 1, numbers))


def claims(curve: Curve) -> Iterator[Claim]:
    """An even order has no such arithmetic."""
    for name in OPERATIONS if curve.n % 2 else ():
        yield name, partial(every_case, partial(prove_operation, curve, name))
