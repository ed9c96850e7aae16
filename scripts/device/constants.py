"""The curves' constants, as the headers of src/device describe them."""

from device import comb, umaal
from generator import binary, emit, koblitz, polynomial, prime, table
from generator.curves import Curve
from generator.emit import integer
from generator.glv import endomorphism
from generator.prime import members

P256 = 2**256 - 2**224 + 2**192 + 2**96 - 1
BANNER = "/* Written by scripts/build-device. Do not edit. */\n"

# Each choice between the two widths of limb.
BY_LIMB = "#if TAUEC_LIMB_BITS == 32\n{}#else\n{}#endif\n"


def identifier(name: str) -> str:
    return name.replace("wap-wsg-idm-ecid-", "").replace("-", "_").lower()


def entries(curve: Curve, points: list[tuple[int, int]], words: int) -> str:
    rows = (f"    {{{emit.words(x | y << 64 * words, 2 * words)}}},\n" for x, y in points)
    return f"static const tauec_entry {curve.symbol}_entries[] = {{\n{''.join(rows)}}};\n"


def prime_constants(curve: Curve, teeth: int, words: int, limb_bits: int, fast: bool) -> str:
    """With `fast`, for the Cortex-M4's own kernels."""
    p, u, symbol = curve.modulus, prime.model_scale(curve), curve.symbol
    limbs = -(-curve.bits // limb_bits)
    r = 1 << limb_bits * limbs
    complement_limbs = -(-(r - p).bit_length() // limb_bits)
    field: dict[str, int | str] = {
        "inverse": hex(-pow(p, -1, 2**limb_bits) % 2**limb_bits),
        "limbs": str(limbs),
        "p": p,
    }
    text, prefix = "", f"tauec_{symbol}" if fast else "tauec_gfp"
    field |= {operation: f"{prefix}_{operation}" for operation in ("mul", "add", "sub")}
    if fast:
        text = f"tauec_gfp_op {prefix}_mul, {prefix}_add, {prefix}_sub;\n"
    elif 2 * complement_limbs < limbs:
        field["reduce"] = "tauec_gfp_fold"
        field["complement"] = f"(const tauec_limb *)(const uint64_t[]){emit.words(r - p)}"
        field["complement_limbs"] = str(complement_limbs)
        r = 1
    else:
        field["reduce"] = "tauec_gfp_montgomery" + "_p256" * (p == P256 and limb_bits == 32)

    two_adicity, root_of_unity = prime.two_part(p)
    field |= {"one": r % p, "rrr": r**3 % p, "two_adicity": str(two_adicity)}
    field["root_of_unity"] = root_of_unity * r % p
    values: dict[str, int | str] = {
        "field": "{\n" + members(field, 8) + "    }",
        "a": curve.a * u**4 * r % p,
        "b": curve.b * u**6 * r % p,
        "x_in": u**2 * r**2 % p,
        "y_in": u**3 * r**2 % p,
        "x_out": pow(u, -2, p),
        "y_out": pow(u, -3, p),
    }
    if curve.a == 0:
        values["glv"] = f"&(const tauec_glv){{{integer(endomorphism(curve).beta * r % p)}}}"
    text += f"static const struct tauec_prime_curve {symbol}_prime = {{\n{members(values, 4)}}};\n"
    if teeth:
        points = [(x * u**2 * r % p, y * u**3 * r % p) for x, y in comb.points(curve, teeth)]
        text += entries(curve, points, words)
    return text


def prime_part(curve: Curve, teeth: int, words: int) -> str:
    text = BY_LIMB.format(*(prime_constants(curve, teeth, words, n, False) for n in (32, 16)))
    if not umaal.serves(curve):
        return text
    fast = prime_constants(curve, teeth, words, 32, True)
    return f"#if {umaal.CONDITION}\n{fast}#el{text[1:]}"


def koblitz_constants(curve: Curve) -> str:
    ring = koblitz.Ring(1 if curve.a else -1)
    reciprocal, minus_delta = koblitz.reduction(ring, curve)
    half_bits = curve.n.bit_length() // 2 + 5
    digits = [(*digit, *recipe) for digit, recipe in ring.table(koblitz.REGULAR_STEP + 1).items()]
    return f"""static const struct tauec_koblitz {curve.symbol}_koblitz = {{
    .mu = {ring.mu},
    .t = {ring.root() % 32},
    .half_limbs = ({half_bits} + TAUEC_LIMB_BITS - 1) / TAUEC_LIMB_BITS,
    .length = {koblitz.regular_length(ring, curve.n)},
    .digits = {koblitz.rows(digits)},
    .reciprocal = {{{", ".join(map(integer, reciprocal))}}},
    .minus_delta = {koblitz.matrix(minus_delta, emit.word_count(half_bits))},
}};
"""


def coordinates(curve: Curve) -> str:
    """Lambda coordinates serve wherever no point of even order is ever multiplied."""
    return "lambda" if curve.h in (2, 4) and curve.n % 2 == 1 else "lopez_dahab"


def point_ops(curve: Curve) -> str:
    return f"tauec_{coordinates(curve)}_{binary.arith(curve)}" if curve.binary else "tauec_jacobian"


def binary_part(curve: Curve, teeth: int, words: int) -> str:
    text = f"extern const tauec_point_ops {point_ops(curve)};\n"
    if teeth:
        points = comb.points(curve, teeth)
        if coordinates(curve) == "lambda":
            points = [(x, x ^ polynomial.divide(y, x, curve.modulus)) for x, y in points]
        text += entries(curve, points, words)
    return text + (koblitz_constants(curve) if curve.koblitz else "")


def curve_source(curve: Curve, names: list[str], teeth: int, words: int) -> str:
    symbol, composite = curve.symbol, curve.n % 2 == 0
    teeth = 0 if composite else teeth
    fields = table.parameters(curve)
    if curve.binary:
        text, method, fill = binary_part(curve, teeth, words), "window", "binary"
    else:
        text, method, fill = prime_part(curve, teeth, words), "window", "prime"
        fields["prime_constants"] = f"&{symbol}_prime"
    if curve.koblitz:
        fields["koblitz"], method, fill = f"&{symbol}_koblitz", "koblitz", "koblitz"
    methods = f"tauec_mul_{method}, tauec_fill_{fill}, tauec_sum_{method}_vartime"
    methods = "tauec_mul_plain, NULL, NULL" if composite else methods
    by_traces = curve.binary and coordinates(curve) == "lambda"
    check = f"tauec_in_subgroup_by_{'traces' if by_traces else 'order'}" if curve.h > 1 else "NULL"
    text += f"""static const tauec_curve {symbol}_curve = {{
{members(dict(fields), 4)}}};
static const tauec_arith {symbol}_arith = {{&{point_ops(curve)}, {check}, {methods}}};
static const tauec_group {symbol}_group = {{.curve = &{symbol}_curve, .arith = &{symbol}_arith}};
"""
    env = f".group = &{symbol}_group"
    if teeth:
        shape = f"{teeth}, {comb.spacing(curve, teeth)}, {symbol}_entries"
        text += f"static const tauec_table {symbol}_comb = {{{shape}}};\n"
        env += f", .comb = &{symbol}_comb, .wnaf = &{symbol}_comb"
    for name in names:
        text += f"const tauec_device_curve tauec_device_{identifier(name)} = {{{{{env}}}}};\n"
    return text


def field_source(curves: list[Curve]) -> str:
    """The instance of one binary field, for these curves on it."""
    f, m = curves[0].modulus, curves[0].bits
    traces = polynomial.trace_mask(m, f)
    tables = sorted({f"#define FE_{coordinates(c).upper()} {point_ops(c)}\n" for c in curves})
    return f"""#define FE_BITS {m}
#define FE_EXPONENTS {", ".join(map(str, polynomial.exponents(f)[:-1]))}
#define FE_TRACE_MASK {integer(traces).replace(chr(10), "")}
#define FE_TRACE_ONE {polynomial.exponents(traces)[0]}
{"".join(tables)}
#include "curve/binary_impl.h"
"""


def files(curves: list[Curve], teeth: int, profile: str) -> emit.Files:
    words = max(emit.word_count(max(c.modulus, c.n).bit_length()) for c in curves)
    distinct = list({curve.same: curve for curve in curves}.values())
    declared = (
        f"extern const tauec_device_curve tauec_device_{identifier(c.name)};" for c in curves
    )
    texts = {
        "include/tauec/device_curves.h": (
            "#pragma once\n\n#include <tauec/device.h>\n\nTAUEC_BEGIN_DECLS\n"
            + "\n".join(declared)
            + "\nTAUEC_END_DECLS\n"
        ),
        "src/field/generated/config.h": (
            f"#pragma once\n\n#define TAUEC_CURVE_COUNT {len(curves)}\n"
            f"#define TAUEC_WORDS {words}\n"
            f"#define TAUEC_DEVICE_ECIES_{identifier(profile).upper()}\n"
        ),
        "src/generated/curves.c": (
            '#include "api/call.h"\n#include "curve/koblitz.h"\n#include "curve/prime.h"\n\n'
            + "\n".join(
                curve_source(c, [o.name for o in curves if o.same == c.same], teeth, words)
                for c in distinct
            )
        ),
        "src/generated/umaal.S": umaal.source(distinct),
    }
    for name in {binary.arith(curve) for curve in distinct if curve.binary}:
        sharing = [curve for curve in distinct if curve.binary and binary.arith(curve) == name]
        texts[f"src/generated/{name}.c"] = field_source(sharing)
    return {name: BANNER + text for name, text in texts.items()}
