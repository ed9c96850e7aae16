"""Binary fields. Each result is linear in the unknowns, so one comparison covers every input."""

from collections.abc import Iterator
from functools import cache, partial

from generator import polynomial
from generator.curves import Curve
from prover import builds, require
from prover.claims import Claim, specifications
from prover.domains.algebra import binary_product
from prover.domains.bits import Bits, Word, add_shifted, bits_of, remainder
from prover.execution.machine import Machine
from prover.execution.memory import Pointer, Value, holding, result_for

EXPRESSIONS = "FE_WORDS", "FE_VECS", "VEC_LANES", "FE_MULTI_SQR"


@cache
def portable_products() -> builds.Unit:
    return builds.Unit(["field/portable/clmul.c"], builds.X86)


def prove_clmul(name: str, count: int) -> None:
    z = Bits()
    operands = [z.unknown() for _ in range(count)]
    wanted = [0] * 128
    for i, bit in enumerate(operands[0]):
        add_shifted(wanted, [z.both(bit, other) for other in operands[-1]], i)
    low, high = Machine(portable_products(), z).call(name, *operands)
    require([*low, *high] == wanted, "may be wrong")


def primitives() -> Iterator[Claim]:
    for name, count in ("tauec_clmul", 2), ("tauec_clmul_square", 1):
        yield name, partial(prove_clmul, name, count)


def lanes_of(unit: builds.Unit, at: Pointer) -> list[list[Value]]:
    """The words of an element in each lane, with any spare one."""
    step = 2 * unit["VEC_LANES"]
    words = at.words(step * unit["FE_VECS"])
    return [[w for i, w in enumerate(words) if i % step // 2 == lane] for lane in range(step // 2)]


def run(
    unit: builds.Unit, z: Bits, name: str, arity: int
) -> Iterator[tuple[list[int], list[list[Word]]]]:
    """For each lane, the bits of the result and the words of the operands."""
    size, count = 2 * unit["VEC_LANES"] * unit["FE_VECS"], unit["FE_WORDS"]
    operands = [holding([z.unknown() for _ in range(size)]) for _ in range(arity)]
    inputs = [lanes_of(unit, operand) for operand in operands]
    result = result_for(operands)
    proved: dict[str, Value] = {
        "tauec_clmul": z.clmul,
        "tauec_clmul_square": lambda a: z.clmul(a, a),
    }
    Machine(unit, z, proved).call(name, result, *operands)
    for lane, words in enumerate(lanes_of(unit, result)):
        kept = words if name == "fe_canonical" else words[:count]
        yield [bit for word in kept for bit in bits_of(word)], [x[lane][:count] for x in inputs]


def prove_operation(unit: builds.Unit, f: int, name: str, spec: specifications.Spec) -> None:
    z = Bits()
    for result, operands in run(unit, z, name, spec.arity):
        error = result + [0] * 128 * unit["FE_WORDS"]
        for _, (a, *b) in spec.products(operands):
            for i, word in enumerate(a):
                if not b:
                    add_shifted(error, word, 64 * i)
                for j, other in enumerate(b[0] if b else ()):
                    low, high = z.clmul(word, other)
                    add_shifted(error, low + high, 64 * (i + j))
        require(not any(remainder(error, f)), "may give the wrong residue")
        if name == "fe_canonical":
            require(not any(result[polynomial.degree(f) :]), "may leave its result unreduced")


def prove_multi_sqr(unit: builds.Unit, f: int) -> None:
    """Squaring is a ring homomorphism, so the images of the basis are the powers of x's."""
    of_x, images = polynomial.square(2, unit["FE_MULTI_SQR"], f), [1]
    while len(images) < 64 * unit["FE_WORDS"]:
        images.append(binary_product(images[-1], of_x, f))
    for result, (operand,) in run(unit, Bits(), "fe_multi_sqr", 1):
        for bit, image in zip((bit for word in operand for bit in word), images, strict=True):
            for exponent in polynomial.exponents(image):
                result[exponent] ^= bit
        require(not any(remainder(result, f)), "may give the wrong residue")


def field(unit: builds.Unit, curve: Curve) -> Iterator[Claim]:
    for name, spec in specifications.BINARY.items():
        if name in unit.bodies:
            yield name, partial(prove_operation, unit, curve.modulus, name, spec)
    if "fe_multi_sqr" in unit.bodies:
        yield "fe_multi_sqr", partial(prove_multi_sqr, unit, curve.modulus)
