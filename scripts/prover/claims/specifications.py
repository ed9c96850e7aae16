"""What each field operation computes. The fields' proofs show it, and the formulas' rely on it."""

import re
from dataclasses import dataclass
from fractions import Fraction

from prover.domains.integers import Integers
from prover.execution.ir import Module
from prover.execution.memory import Value


@dataclass(frozen=True)
class Spec:
    """A sum of terms. Each is a coefficient and the operands that it multiplies, as "ab"."""

    terms: dict[str, Fraction | int]

    @property
    def arity(self) -> int:
        return len({*"".join(self.terms)})

    def products(self, operands: list[Value]) -> list[tuple[Fraction, list[Value]]]:
        named = dict(zip("abcd", operands, strict=False))
        return [(Fraction(c), [named[x] for x in term]) for term, c in self.terms.items()]

    def residue(self, z: Integers, p: int, r: int, numbers: list[Value]) -> Value:
        """Modulo p, where each number is r times the element that it stands for."""
        total = 0
        for c, factors in self.products(numbers):
            product = z.times(*factors) * pow(r, -1, p) if len(factors) == 2 else factors[0]
            total += product * c.numerator * pow(c.denominator, -1, p)
        return total


PRIME = {
    "fe_add": Spec({"a": 1, "b": 1}),
    "fe_sub": Spec({"a": 1, "b": -1}),
    "fe_half": Spec({"a": Fraction(1, 2)}),
    "fe_three_halves": Spec({"a": Fraction(3, 2)}),
    "fe_mul": Spec({"ab": 1}),
    "fe_sqr": Spec({"aa": 1}),
    "fe_mul_sub": Spec({"ab": 1, "c": -1}),
    "fe_sqr_sub": Spec({"aa": 1, "b": -1}),
    "fe_mul_sub_sqr": Spec({"ab": 1, "cc": -1}),
}

BINARY = {
    "fe_add": Spec({"a": 1, "b": 1}),
    "fe_mul": Spec({"ab": 1}),
    "fe_sqr": Spec({"aa": 1}),
    "fe_mul_add_sqr": Spec({"ab": 1, "cc": 1}),
    "fe_mul_add_mul": Spec({"ab": 1, "cd": 1}),
    "fe_canonical": Spec({"a": 1}),
}


def of_prime_field(unit: Module) -> dict[str, Spec]:
    """Leaves out the operations that only call others. The formulas' proofs run through those."""
    calls = {name: {*re.findall(r"@([\w.]+)", unit.bodies.get(name, "@fe_add"))} for name in PRIME}
    return {name: PRIME[name] for name in PRIME if not calls[name] or calls[name] - PRIME.keys()}
