"""The device library's fields on 32-bit limbs: its C, and the assembly that is generated for the
Cortex-M4. The inner loops are those of cpu/portable.c, and not the assembly beside it."""

import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.binary import arith
from generator.curves import Curve
from prover import builds, require
from prover.claims import Claim, specifications, words
from prover.domains.bits import Bits, add_shifted, bits_of, remainder
from prover.domains.integers import Integers, cut, every_case, join, unknown
from prover.execution import thumb
from prover.execution.machine import Machine
from prover.execution.memory import Pointer, Value, holding, result_for

BITS = 32
LIMB = 0, 2**BITS - 1
EXPRESSIONS = "TAUEC_LIMBS", "FE_SPARE_BITS"
PRIME_FILES = ["generated/curves.c", "field/gfp.c", "field/limbs.c", "cpu/portable.c"]


def limb_count(bits: int) -> int:
    return -(-bits // BITS)


def prove_prime(unit: builds.Unit, assembly: str, curve: Curve, name: str, z: Integers) -> None:
    """It runs the assembly, if there is any. A square is a product of two equal pointers."""
    p, count, spec = curve.modulus, limb_count(curve.bits), specifications.PRIME["fe_" + name]
    field, spare = unit.symbol(f"{curve.symbol}_prime"), [None] * (unit["TAUEC_LIMBS"] - count)
    numbers = [unknown((0, p - 1)) for _ in range(spec.arity)]
    limbs = (cut(x, [LIMB] * count, range(0, BITS * count, BITS)) for x in numbers)
    operands = [holding(each + spare, 4) for each in limbs]
    result = result_for(operands)
    function = name.replace("sqr", "mul")
    arguments = [field, result, *operands * (2 if name == "sqr" else 1)]
    if assembly:
        r = 1 << BITS * count
        thumb.Processor(z, arguments).run(assembly, f"tauec_{curve.symbol}_{function}")
    else:
        r = join(field.plus(unit["offsetof(tauec_prime_field, one)"]).words(count, 4), BITS)
        Machine(unit, z).call(f"tauec_gfp_{function}", *arguments)
    value = join([z.unsigned(limb, BITS) for limb in result.words(count, 4)], BITS)
    words.check_residue(z, p, value, spec.residue(z, p, r, numbers))


def bit_product(z: Bits, a: Value, b: Value) -> list[int]:
    total = [0] * (len(a) + len(b))
    for i, bit in enumerate(a):
        add_shifted(total, [z.both(bit, other) for other in b], i)
    return total


def prove_clmul_add(unit: builds.Unit) -> None:
    z = Bits(BITS)
    low, high, a, b = (z.unknown() for _ in range(4))
    wanted, r = bit_product(z, a, b), holding([low, high], 4, writable=True)
    add_shifted(wanted, low + high, 0)
    Machine(unit, z).call("tauec_limbs_clmul_add", r, a, b)
    require([bit for limb in r.words(2, 4) for bit in limb] == wanted, "may be wrong")


def prove_binary(unit: builds.Unit, curve: Curve, name: str) -> None:
    z, m, count = Bits(BITS), curve.bits, limb_count(curve.bits)

    def clmul_add(r: Pointer, a: Value, b: Value) -> None:
        halves = zip(r.words(2, 4), z.clmul(a, b), strict=True)
        r.put([z.binary("xor", old, half, BITS) for old, half in halves], 4)

    a, b = ([z.unknown(min(BITS, m - BITS * i)) for i in range(count)] for _ in "ab")
    operands = [holding(x + [None] * (unit["TAUEC_LIMBS"] - count), 4) for x in (a, b)]
    result = result_for(operands)
    machine = Machine(unit, z, {"tauec_limbs_clmul_add": clmul_add})
    machine.call(name, result, *operands[: specifications.BINARY[name].arity])
    error = [bit for limb in result.words(count, 4) for bit in bits_of(limb, BITS)]
    require(not any(error[m:]), "may leave its result unreduced")

    error += [0] * len(error)
    for i, x in enumerate(a):
        if name == "fe_add":
            add_shifted(error, z.binary("xor", x, b[i], BITS), BITS * i)
        if name == "fe_sqr":
            add_shifted(error, bit_product(z, x, x), 2 * BITS * i)
        for j, y in enumerate(b if name == "fe_mul" else ()):
            if unit["FE_SPARE_BITS"] and count - 1 in (i, j):
                product = bit_product(z, x, y)
            else:
                product = [bit for half in z.clmul(x, y) for bit in half]
            add_shifted(error, product, BITS * (i + j))
    require(not any(remainder(error, curve.modulus)), "may give the wrong residue")


def claims(curve: Curve) -> Iterator[Claim]:
    files = [f"generated/{arith(curve)}.c", "cpu/portable.c"] if curve.binary else PRIME_FILES
    expressions = EXPRESSIONS + ("offsetof(tauec_prime_field, one)",) * (not curve.binary)
    with TemporaryDirectory() as out:
        script = builds.SOURCE.parent / "scripts/build-device"
        subprocess.run([script, out, "host", curve.name, "--comb=0", "--sources-only"], check=True)
        root = Path(out, "tauec_device")
        flags = [*builds.X86, f"-I{root}/src", f"-I{root}/include"]
        unit = builds.Unit(files, flags, expressions)
        assembly = (root / "src/generated/umaal.S").read_text()

    if curve.binary:
        yield "tauec_limbs_clmul_add", partial(prove_clmul_add, unit)
        for name in "fe_add", "fe_mul", "fe_sqr":
            yield name, partial(prove_binary, unit, curve, name)
        return
    for name in "add", "sub", "half", "mul", "sqr":
        yield f"tauec_gfp_{name}", partial(every_case, partial(prove_prime, unit, "", curve, name))
    for name in ("add", "sub", "mul") if f"tauec_{curve.symbol}_mul:" in assembly else ():
        run = partial(prove_prime, unit, assembly, curve, name)
        yield f"the Cortex-M4's {name}", partial(every_case, run)
