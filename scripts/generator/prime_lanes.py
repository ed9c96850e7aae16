"""Writes each prime's constants for field/gfp_lanes_impl.h, and its instance."""

from generator import backends, emit, prime
from generator.curves import Curve


def names(curves: list[Curve]) -> dict[int, str]:
    """Names each prime after the first curve that has it."""
    return {curve.modulus: curve.symbol for curve in reversed(curves) if not curve.binary}


def limbs(value: int, bits: int, count: int) -> list[int]:
    assert 0 <= value < 1 << bits * count
    return [value >> bits * i & (1 << bits) - 1 for i in range(count)]


def signed_digits(p: int, bits: int, count: int) -> list[int]:
    half = sum(1 << bits * i + bits - 1 for i in range(count))
    return [limb - (1 << bits - 1) for limb in limbs(p + half, bits, count)]


def layout(p: int, multiplier_bits: int) -> tuple[int, list[int]]:
    """The bits of a limb, and p's digits, within the bounds of field/gfp_lanes_*_impl.h."""
    if multiplier_bits == 32:
        bits = 29 if p.bit_length() + 5 <= 12 * 29 else 28
        count = -(-(p.bit_length() + 5) // bits)
        if count < 2 * emit.word_count(p.bit_length()):
            raise ValueError(f"{p:#x}: curve/batch/spread.c cannot pack its entries in place")
        return bits, signed_digits(p, bits, count)
    # Here a negative digit costs more, so it must save another, or be a first digit of -1.
    bits = multiplier_bits
    count = -(-(p.bit_length() + 4) // bits)
    forms = limbs(p, bits, count), signed_digits(p, bits, count)
    return bits, max(forms, key=lambda digits: digits.count(0) + (digits[0] == -1))


def borrowing(value: int, bits: int, count: int) -> list[int]:
    """The value's limbs, where each has borrowed from the next, so that one can be subtracted."""
    result = limbs(value, bits, count)
    for i in range(count - 1):
        result[i] += 1 << bits
        result[i + 1] -= 1
    return [limb % 2**64 for limb in result]


def constants(field: prime.Field, multiplier_bits: int) -> str:
    p = field.p
    bits, digits = layout(p, multiplier_bits)
    count = len(digits)
    r = 1 << bits * count
    arrays = {
        "P": limbs(p, bits, count),
        "ONE": limbs(r % p, bits, count),
        "RR": limbs(r * r % p, bits, count),
    }
    if bits < multiplier_bits:
        arrays["EIGHT_P"] = borrowing(8 * p, bits, count)
    else:
        arrays["SCALE"] = limbs(field.r % p, bits, count)
        arrays["INVERSE_SCALE"] = limbs(r * r * pow(field.r, -1, p) % p, bits, count)
    lists = {name: [hex(limb) for limb in array] for name, array in arrays.items()}
    lists["DIGITS"] = [str(digit) for digit in digits]  # in C, -0x80000001 is positive
    lines = [
        f"#define LIMB_BITS {bits}",
        f"#define FE_VECS {count}",
        f"#define GFP_INVERSE {-pow(p, -1, 1 << bits) % (1 << bits):#x}",
        *(f"#define GFP_{name}(X) {' '.join(f'X({x})' for x in xs)}" for name, xs in lists.items()),
    ]
    return f"\n#if VEC_MULTIPLIER_BITS == {multiplier_bits}\n" + "\n".join(lines) + "\n#endif\n"


def instance(name: str, field: prime.Field) -> str:
    p = field.p
    multipliers = sorted({backend.multiplier_bits for backend in backends.load()} - {0})
    return emit.source(
        '#include "field/vec.h"\n\n'
        f"#define INSTANCE {name}\n"
        f"#define GFP_BITS {p.bit_length()}\n"
        f"#define GFP_RECIPROCAL {(1 << p.bit_length() + 8) // p}\n"
        + "".join(constants(field, bits) for bits in multipliers)
        + '\n#include "curve/prime/lanes_impl.h"\n'
    )


def files(curves: list[Curve]) -> emit.Files:
    fields = {curve.modulus: prime.field_of(curve) for curve in curves if not curve.binary}
    return {
        f"curve/generated/prime_lanes/{name}.c": instance(name, fields[p])
        for p, name in names(curves).items()
    }
