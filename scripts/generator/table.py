"""The table of curves, and the declarations of everything that it points to."""

from generator import binary, emit, polynomial, prime
from generator.curves import Curve

# Each back end, and the macro that the build defines when it has compiled it.
BINARY_BACKENDS = {"pclmul": "X86", "avx": "X86", "vpclmul": "X86", "pmull": "PMULL"}
PRIME_BACKENDS = {"adx": "X86"}


def instance(curve: Curve) -> str:
    return binary.arith(curve) if curve.binary else prime.arith(curve)


def backends(curve: Curve) -> dict[str, str]:
    return BINARY_BACKENDS if curve.binary else PRIME_BACKENDS


def modulus(value: int) -> str:
    count = emit.word_count(value.bit_length())
    rr, inverse = (pow(2, 128 * count, value), -pow(value, -1, 2**64)) if value % 2 else (0, 0)
    return f"""{{{emit.integer(value)},
        {emit.integer(rr)},
        {inverse % 2**64:#x}, {value.bit_length()}, {count}}}"""


def row(curve: Curve, same: int) -> str:
    fields = {
        "name": f'"{curve.name}"',
        "same": f"&tauec_curves[{same}]",
        "binary": str(curve.binary).lower(),
        "composite": str(curve.n % 2 == 0).lower(),
        "field_bits": str(curve.bits),
        "field_bytes": str(-(-curve.bits // 8)),
        "order_bytes": str(-(-curve.n.bit_length() // 8)),
        "cofactor": str(curve.h),
        "order": modulus(curve.n),
        "a": emit.integer(curve.a),
        "b": emit.integer(curve.b),
        "generator.x": emit.integer(curve.x),
        "generator.y": emit.integer(curve.y),
        "arith[TAUEC_BACKEND_PORTABLE]": f"&tauec_arith_{instance(curve)}_portable",
    }
    for name, family in backends(curve).items():
        fields[f"arith[TAUEC_BACKEND_{name.upper()}]"] = (
            f"IF_{family}(&tauec_arith_{instance(curve)}_{name})"
        )
    if curve.binary:
        fields["field.value"] = emit.integer(curve.modulus)
        fields["a_is_bit"] = str(curve.a < 2).lower()
        fields["sqrt_b"] = emit.integer(polynomial.square_root(curve.b, curve.modulus))
    else:
        fields["field"] = modulus(curve.modulus)
        fields["prime_constants"] = f"&tauec_prime_{curve.symbol}"
    if curve.koblitz:
        fields["koblitz"] = f"&tauec_koblitz_{curve.symbol}"
    return "{\n" + "".join(f"    .{key} = {value},\n" for key, value in fields.items()) + "},\n"


def declarations(curve: Curve) -> list[str]:
    lines = [
        f"tauec_arith tauec_arith_{instance(curve)}_{b}" for b in ["portable", *backends(curve)]
    ]
    if curve.koblitz:
        lines.append(f"struct tauec_koblitz tauec_koblitz_{curve.symbol}")
    if not curve.binary:
        lines.append(f"struct tauec_prime_curve tauec_prime_{curve.symbol}")
    return [f"extern const {line};\n" for line in lines]


def files(curves: list[Curve]) -> emit.Files:
    words = max(emit.word_count(max(c.modulus, c.n).bit_length()) for c in curves)
    firsts = [curve.same for curve in curves]
    conditions = "".join(
        f"#ifdef TAUEC_WITH_{family}\n#define IF_{family}(arith) arith\n"
        f"#else\n#define IF_{family}(arith) NULL\n#endif\n\n"
        for family in ("X86", "PMULL")
    )
    return {
        "field/generated/config.h": emit.header(
            "TAUEC_FIELD_CONFIG_H",
            f"#define TAUEC_CURVE_COUNT {len(curves)}\n"
            f"#define TAUEC_WORDS {words} "
            "/* 64-bit words in the widest field element or scalar */\n",
        ),
        "curve/generated/instances.h": emit.header(
            "TAUEC_CURVE_INSTANCES_H",
            '#include "curve/arith.h"\n\n'
            + "".join(sorted({line for curve in curves for line in declarations(curve)})),
        ),
        "curve/generated/curves.c": emit.source(
            f'#include "curve/generated/instances.h"\n\n{conditions}'
            "const tauec_curve tauec_curves[TAUEC_CURVE_COUNT] = {\n"
            + "".join(row(curve, firsts.index(curve.same)) for curve in curves)
            + "};\n"
        ),
    }
