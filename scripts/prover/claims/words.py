"""Sums and products of whole words: the primitives, and prime fields for single operations."""

from collections.abc import Callable, Iterator
from functools import partial

from generator import prime
from generator.curves import Curve
from generator.emit import word_count
from prover import builds, require
from prover.claims import Claim, specifications
from prover.domains.integers import Integers, cut, every_case, join, unknown
from prover.execution.machine import ONES, Machine
from prover.execution.memory import Pointer, Value, holding, result_for

WORD, BIT = (0, ONES), (0, 1)

# Each primitive returns the low word of this, and leaves the rest, or its negative, in *carry.
PRIMITIVES: dict[str, tuple[int, tuple[int, int], int, Callable[..., Value]]] = {
    "tauec_add_carry": (2, BIT, 1, lambda z, a, b, carry: a + b + carry),
    "tauec_sub_borrow": (2, BIT, -1, lambda z, a, b, borrow: a - b - borrow),
    "tauec_mul_add": (3, WORD, 1, lambda z, a, b, c, carry: z.times(a, b) + c + carry),
}


def primitive(name: str, z: Integers, *arguments: Value) -> Value:
    _, bounds, sign, total = PRIMITIVES[name]
    *words, carry = arguments
    operands = [z.unsigned(word, 64) for word in (*words, carry.load(8))]
    require(z.within(operands[-1], *bounds), f"gives {name} a carry that may be above 1")
    low, high = z.split(total(z, *operands), 64)
    carry.store(8, sign * high)
    return low


def machine(unit: builds.Unit, z: Integers) -> Machine:
    proved = {name: partial(primitive, name, z) for name in PRIMITIVES}
    return Machine(unit, z, {**proved, "tauec_mask_zero": lambda x: ONES * z.is_zero(x)})


def prove_primitive(unit: builds.Unit, name: str, z: Integers) -> None:
    count, bounds, sign, total = PRIMITIVES[name]
    operands = [unknown(WORD) for _ in range(count)] + [unknown(bounds)]
    carry = holding(operands[-1:], writable=True)
    low = z.unsigned(Machine(unit, z).call(name, *operands[:-1], carry), 64)
    high = sign * z.unsigned(carry.load(8), 64)
    error = total(z, *operands) - low - high * 2**64
    require(all(z.within(part, 0, 0) for part in z.split(error, 64)), "may be wrong")


def prove_mask_zero(unit: builds.Unit, z: Integers) -> None:
    masks = [Machine(unit, z).call("tauec_mask_zero", x) for x in (0, unknown((1, ONES)))]
    require(masks == [ONES, 0], "may be wrong")


def primitives() -> Iterator[Claim]:
    for variant, flags in ("", []), (" without __int128", ["-U__SIZEOF_INT128__"]):
        unit = builds.Unit(["field/int.c"], [*builds.X86, *flags])
        for name in PRIMITIVES:
            yield name + variant, partial(every_case, partial(prove_primitive, unit, name))
    yield "tauec_mask_zero", partial(every_case, partial(prove_mask_zero, unit))


def residues(p: int, words: int, count: int) -> tuple[list[Value], list[Pointer]]:
    numbers = [unknown((0, p - 1)) for _ in range(count)]
    used = word_count(p.bit_length())
    return numbers, [
        holding(cut(x, [WORD] * used, range(0, 64 * used, 64)) + [0] * (words - used))
        for x in numbers
    ]


def check_residue(z: Integers, p: int, value: Value, wanted: Value) -> None:
    require(z.divides(p, value - wanted), "may give the wrong residue")
    require(z.within(value, 0, p - 1), "may leave its result unreduced")


def prove_residue(
    unit: builds.Unit,
    name: str,
    modulus: Pointer,
    p: int,
    r: int,
    spec: specifications.Spec,
    z: Integers,
) -> None:
    """`modulus` describes p to the code. Each number is r times the element that it stands for."""
    words = word_count(p.bit_length())
    numbers, operands = residues(p, words, spec.arity)
    result = result_for(operands)
    machine(unit, z).call(name, modulus, result, *operands)
    value = join([z.unsigned(word, 64) for word in result.words(words)], 64)
    check_residue(z, p, value, spec.residue(z, p, r, numbers))


def check_equality(z: Integers, mask: int, a: list[Value], b: list[Value]) -> None:
    if {0: False, ONES: True}[mask]:
        large = 2**127 - 1  # a prime that divides no difference of words but zero
        equal = all(z.divides(large, x - y) for x, y in zip(a, b, strict=True))
        require(equal, "may miss a difference")
    else:
        require(z.differ(a, b), "may tell equal elements apart")


def prove_equal(unit: builds.Unit, words: int, z: Integers) -> None:
    a, b = ([unknown(WORD) for _ in range(words)] for _ in "ab")
    check_equality(z, machine(unit, z).call("fe_equal", holding(a), holding(b)), a, b)


def field(unit: builds.Unit, curve: Curve) -> Iterator[Claim]:
    constants, r = builds.prime_constants(curve, "field"), prime.field_of(curve).r
    for name, spec in specifications.of_prime_field(unit).items():
        run = partial(prove_residue, unit, name, constants, curve.modulus, r, spec)
        yield name, partial(every_case, run)
    yield "fe_equal", partial(every_case, partial(prove_equal, unit, prime.field_of(curve).words))
