"""The shipped constants that no formula's proof reads, and the counts of division steps."""

from collections.abc import Iterator
from functools import cache, partial

from generator import polynomial, prime
from generator.curves import Curve
from prover import builds, require
from prover.claims import Claim
from prover.domains.algebra import binary_product
from prover.domains.bits import Bits
from prover.execution.machine import Domain, Machine
from prover.execution.memory import Pointer, Value, holding, room


def nothing(*_: Value) -> None:
    return None


@cache
def safegcd() -> builds.Unit:
    return builds.Unit(["field/safegcd.c"], builds.X86)


def prove_steps_modulo(curve: Curve, which: str, m: int) -> None:
    """Counts the steps that tauec_mod_inv takes, which depend on the modulus alone. That so many
    are enough is DIVSTEP_ENDTOEND_BITS_SIMPLE, a theorem in HOL Light."""
    modulus, steps = builds.member(builds.shipped(curve), "tauec_curve", which), list[None]()
    inverse = builds.member(modulus, "tauec_modulus", "inverse").load(8)
    value = builds.integer(builds.member(modulus, "tauec_modulus", "value"))
    require(value == m and (m * inverse + 1) % 2**64 == 0, "has the wrong constants")
    skipped = {"divstep": lambda *_: steps.append(None), "transform": nothing, "finish": nothing}
    zero = holding([0] * builds.tables()["TAUEC_WORDS"])
    Machine(safegcd(), Domain(), skipped).call("tauec_mod_inv", modulus, room(0), zero)
    require(4096 * len(steps) >= 9437 * m.bit_length() + 1, f"are too few at {len(steps)}")


def prove_binary_steps(unit: builds.Unit, f: int) -> None:
    """Each step lowers the sum of two bounds on degrees, which start at m and m - 1."""
    counts, factors = list[int](), list[int]()
    size, lanes = 2 * unit["VEC_LANES"] * unit["FE_VECS"], unit["VEC_LANES"]

    def divsteps(_: Pointer, count: int) -> list[int]:
        require(count < 32, "overflow the entries of their matrix")
        counts.append(count)
        return [0, 0]

    def correct(r: Pointer, a: Pointer, b: Pointer) -> None:
        words = [word for i, word in enumerate(b.words(size)) if i % (2 * lanes) < 2]
        factors.append(builds.integer(holding(words), unit["FE_WORDS"]))

    skipped: dict[str, Value] = {
        "tauec_gf2m_divsteps": divsteps,
        "fe_matrix_apply": lambda *_: [0] * 2 * lanes,
        "fe_canonical": lambda r, _: r.put([0] * size),
        "fe_reduce_product": nothing,
        "fe_mul": correct,
    }
    Machine(unit, Bits(), skipped).call("fe_invert", room(8 * size), room(0))
    require(sum(counts) >= 2 * polynomial.degree(f) - 1, f"are too few at {sum(counts)}")
    require(binary_product(*factors, 1 << sum(counts), f) == 1, "end with the wrong correction")


def prove_prime_constants(curve: Curve) -> None:
    p, r, field = curve.modulus, prime.field_of(curve).r, builds.prime_constants(curve, "field")
    a, b, u = (builds.integer(builds.prime_constants(curve, name)) for name in "abu")
    require((a, b) == (curve.a * u**4 * r % p, curve.b * u**6 * r % p), "are of another curve")

    twos = builds.member(field, "tauec_prime_field", "two_adicity").load(4)
    exponent, unity = (
        builds.integer(builds.member(field, "tauec_prime_field", name))
        for name in ("root_exponent", "root_of_unity")
    )
    has_its_order = pow(unity * pow(r, -1, p), 1 << twos - 1, p) == p - 1
    require(2 * exponent + 1 << twos == p - 1 and has_its_order, "are wrong for square roots")


def claims(curve: Curve) -> Iterator[Claim]:
    if curve.n % 2:
        yield "division steps modulo n", partial(prove_steps_modulo, curve, "order", curve.n)
    if not curve.binary:
        yield "division steps modulo p", partial(prove_steps_modulo, curve, "field", curve.modulus)
        yield "constants", partial(prove_prime_constants, curve)
