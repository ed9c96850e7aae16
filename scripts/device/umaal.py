"""Field operations in Thumb-2 for primes of up to 256 bits, whose limbs all fit in registers.

Each is a tauec_gfp_op: r0 is the field, r1 the result, and r2 and r3 the operands. The field holds
-1/p at offset 0, and p from offset 8. UMAAL lo, hi, x, y sets hi:lo to xy + lo + hi.
"""

from collections.abc import Iterator

from generator.curves import Curve

CONDITION = "defined(__thumb2__) && defined(__ARM_FEATURE_DSP)"
P_OFFSET = 8
ALL_ONES = 2**32 - 1

Code = Iterator[str]


def serves(curve: Curve) -> bool:
    return not curve.binary and curve.bits <= 256


def limbs_of(base: str, offset: int, count: int, x: str, y: str, uses: list[str]) -> Code:
    """Loads limbs two at a time, and follows each with its use, in which {} is its register."""
    for j in range(count):
        if j % 2 == 0:
            target = f"ldrd {x}, {y}" if j + 1 < count else f"ldr {x}"
            yield f"{target}, [{base}, #{offset + 4 * j}]"
        yield uses[j].format((x, y)[j % 2])


def chain(first: str, rest: str, t: list[str]) -> list[str]:
    return [f"{rest if j else first} {limb}, {limb}, {{}}" for j, limb in enumerate(t)]


def add_row(base: str, offset: int, t: list[str], x: str, y: str, factor: str, carry: str) -> Code:
    """carry:t = t + factor times the limbs in memory."""
    yield f"mov {carry}, #0"
    uses = [f"umaal {limb}, {carry}, {{}}, {factor}" for limb in t]
    yield from limbs_of(base, offset, len(t), x, y, uses)


def add_p_if_negative(t: list[str], x: str, y: str, sign: str, spare: str) -> Code:
    yield f"lsr {sign}, #31"
    yield from add_row("r0", P_OFFSET, t, x, y, sign, spare)


def reduce_once(t: list[str], x: str, y: str, top: str, spare: str) -> Code:
    yield from limbs_of("r0", P_OFFSET, len(t), x, y, chain("subs", "sbcs", t))
    yield f"sbc {top}, #0"
    yield from add_p_if_negative(t, x, y, top, spare)


def add_or_subtract(count: int, subtract: bool) -> Code:
    t = [f"r{4 + j}" for j in range(count)]
    yield f"ldm r2, {{{', '.join(t)}}}"
    if subtract:
        yield from limbs_of("r3", 0, count, "r12", "lr", chain("subs", "sbcs", t))
        yield "sbcs r2, r2"
        yield from add_p_if_negative(t, "r12", "lr", "r2", "r3")
    else:
        yield from limbs_of("r3", 0, count, "r12", "lr", chain("adds", "adcs", t))
        yield from ("mov r2, #0", "adc r2, #0")
        yield from reduce_once(t, "r12", "lr", "r2", "r3")
    yield f"stm r1, {{{', '.join(t)}}}"


def add_multiple_of_p(p: int, t: list[str], x: str, y: str) -> Code:
    """lr:t = t + mp, for the m that clears t[0], whose register is then free."""
    successor = [(p + 1) >> 32 * j & ALL_ONES for j in range(len(t))]
    if successor[0] != 0 or not set(successor) <= {0, 1, ALL_ONES - 1, ALL_ONES}:
        yield from (f"ldr {x}, [r0]", f"mul r3, {t[0]}, {x}")
        yield from add_row("r0", P_OFFSET, t, x, y, "r3", "lr")
        return
    # p = -1 modulo a limb, so m = t[0]. The limbs of p + 1 are immediates, and begin with zeros.
    yield "mov lr, #0"
    held = {0: "lr"}
    for limb, digit in zip(t, successor, strict=True):
        if held == {0: "lr"} and digit == 0:
            continue
        held = {value: register for value, register in held.items() if register != "lr"}
        if digit not in held:
            register = next((r for r in (x, y, "r3") if r not in held.values()), x)
            held = {v: r for v, r in held.items() if r != register} | {digit: register}
            yield f"mov {register}, #{digit:#x}"
        yield f"umaal {limb}, lr, {held[digit]}, {t[0]}"


def multiply(p: int, count: int) -> Code:
    """Montgomery's product, a row of ab and a row of mp in turn. r3 is a row's factor, and lr its
    carry. The stack holds the first row's carry, the bit above t, r and b."""
    t, x, y = [f"r{4 + j}" for j in range(count)], "r1", "r12"
    yield from ("push {r1, r3}", "sub sp, #8")
    yield from (f"mov {limb}, #0" for limb in t)
    yield f"str {t[0]}, [sp, #4]"
    for i in range(count):
        yield from ["ldr r3, [sp, #12]"] * (i > 0)
        yield f"ldr r3, [r3, #{4 * i}]"
        yield from add_row("r2", 0, t, x, y, "r3", "lr")
        yield "str lr, [sp]"
        yield from add_multiple_of_p(p, t, x, y)
        yield from (f"ldrd {t[0]}, {y}, [sp]", "movs r3, #1", f"umaal {t[0]}, lr, {y}, r3")
        yield from ["str lr, [sp, #4]"] * (i + 1 < count)
        t = t[1:] + t[:1]
    yield from reduce_once(t, x, y, "lr", "r3")
    yield from ("ldr r1, [sp, #8]", f"stm r1, {{{', '.join(t)}}}", "add sp, #16")


def function(name: str, body: Code) -> str:
    lines = [f'.section .text.{name}, "ax", %progbits', f".global {name}"]
    lines += [f".type {name}, %function", ".balign 4", f"{name}:"]
    lines += [f"        {line}" for line in ("push {r4-r11, lr}", *body, "pop {r4-r11, pc}")]
    return "\n".join(lines) + "\n\n"


def source(curves: list[Curve]) -> str:
    text = ""
    for curve in filter(serves, curves):
        count = -(-curve.bits // 32)
        text += function(f"tauec_{curve.symbol}_mul", multiply(curve.modulus, count))
        text += function(f"tauec_{curve.symbol}_add", add_or_subtract(count, False))
        text += function(f"tauec_{curve.symbol}_sub", add_or_subtract(count, True))
    return f"""#if {CONDITION}
.syntax unified
.thumb

{text}#endif

#ifdef __linux__
.section .note.GNU-stack, "", %progbits
#endif
"""
