"""Binary fields. Each result is linear in the unknowns, so one comparison covers every input."""

from collections.abc import Iterator
from functools import cache, partial

from generator import polynomial
from generator.curves import Curve
from prover import builds, require
from prover.claims import Claim, constants, specifications, words
from prover.domains.algebra import binary_product
from prover.domains.bits import Bits, Word, add_shifted, bits_of, remainder
from prover.domains.integers import Integers, every_case, unknown
from prover.execution.machine import Machine
from prover.execution.memory import Pointer, Value, holding, result_for, room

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
    every = at.words(step * unit["FE_VECS"])
    return [[w for i, w in enumerate(every) if i % step // 2 == lane] for lane in range(step // 2)]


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
    for lane, got in enumerate(lanes_of(unit, result)):
        kept = got if name == "fe_canonical" else got[:count]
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


def prove_trace(unit: builds.Unit, f: int) -> None:
    """The trace is the one nonzero linear form on the field that squaring leaves as it is."""
    z = Bits()
    operand = [z.unknown() for _ in range(2 * unit["FE_VECS"])]
    trace, *rest = Machine(unit, z).call("fe_trace", holding(operand))
    mask, beyond = divmod(trace, operand[0][0])
    require(mask and not (beyond or any(rest) or mask >> 64 * unit["FE_WORDS"]), "is not linear")
    for i in range(64 * unit["FE_WORDS"]):
        for same in polynomial.reduce(1 << i, f), polynomial.square(1 << i, 1, f):
            require((same & mask).bit_count() % 2 == mask >> i & 1, "is not the trace")


def prove_is_zero(unit: builds.Unit, z: Integers) -> None:
    """It must test every word of the canonical form, in the first lane."""
    canonical = [unknown(words.WORD) for _ in range(2 * unit["VEC_LANES"] * unit["FE_VECS"])]
    machine = words.machine(unit, z)
    machine.proved["fe_canonical"] = lambda r, _: r.put(canonical)
    first = lanes_of(unit, holding(canonical))[0][: unit["FE_WORDS"]]
    words.check_equality(z, machine.call("fe_is_zero", room(0)), first, [0] * len(first))


def field(unit: builds.Unit, curve: Curve) -> Iterator[Claim]:
    for name, spec in specifications.BINARY.items():
        if name in unit.bodies:
            yield name, partial(prove_operation, unit, curve.modulus, name, spec)
    if "fe_multi_sqr" in unit.bodies:
        yield "fe_multi_sqr", partial(prove_multi_sqr, unit, curve.modulus)
    if "fe_trace" in unit.bodies:
        yield "fe_trace", partial(prove_trace, unit, curve.modulus)
    if "fe_is_zero" in unit.bodies:
        yield "fe_is_zero", partial(every_case, partial(prove_is_zero, unit))
    yield "division steps", partial(constants.prove_binary_steps, unit, curve.modulus)
