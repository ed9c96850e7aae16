"""The table of curves, and the declarations of everything that it points to."""

from generator import backends, binary, emit, polynomial, prime, prime_lanes
from generator.curves import Curve


def instances(curve: Curve, curves: list[Curve]) -> list[tuple[str, str, backends.Backend]]:
    """The member of tauec_curve, the symbol and the back end of each instance that serves it."""
    kind = "binary" if curve.binary else "prime"
    single = binary.arith(curve) if curve.binary else prime.arith(curve)
    batch = single if curve.binary else prime_lanes.names(curves)[curve.modulus]
    every = backends.load()
    found = [("arith", f"tauec_arith_{single}_{b.name}", b) for b in every if kind in b.single]
    if curve.n % 2 == 1:
        found += [
            ("lane_ops", f"tauec_lane_ops_{batch}_{b.name}", b) for b in every if kind in b.batch
        ]
    return found


def modulus(value: int) -> str:
    count = emit.word_count(value.bit_length())
    rr, inverse = (pow(2, 128 * count, value), -pow(value, -1, 2**64)) if value % 2 else (0, 0)
    return f"""{{{emit.integer(value)},
        {emit.integer(rr)},
        {inverse % 2**64:#x}, {value.bit_length()}, {count}}}"""


def parameters(curve: Curve) -> dict[str, str]:
    """The members of tauec_curve that are numbers."""
    fields = {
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
    }
    if curve.binary:
        fields["field.value"] = emit.integer(curve.modulus)
        fields["a_is_bit"] = str(curve.a < 2).lower()
        fields["sqrt_b"] = emit.integer(polynomial.square_root(curve.b, curve.modulus))
    else:
        fields["field"] = modulus(curve.modulus)
    return fields


def row(curve: Curve, curves: list[Curve]) -> str:
    same = [other.same for other in curves].index(curve.same)
    fields = {"name": f'"{curve.name}"', "same": f"&tauec_curves[{same}]"} | parameters(curve)
    for member, symbol, backend in instances(curve, curves):
        value = f"&{symbol}" if backend.family == "ANY" else f"IF_{backend.family}(&{symbol})"
        value = f"IF_BATCHES({value})" if member == "lane_ops" else value
        fields[f"{member}[TAUEC_BACKEND_{backend.name.upper()}]"] = value
    if not curve.binary:
        fields["prime_constants"] = f"&tauec_prime_{curve.symbol}"
    if curve.koblitz:
        fields["koblitz"] = f"&tauec_koblitz_{curve.symbol}"
    return "{\n" + "".join(f"    .{key} = {value},\n" for key, value in fields.items()) + "},\n"


def declarations(curve: Curve, curves: list[Curve]) -> list[str]:
    lines = [f"struct tauec_{member} {symbol}" for member, symbol, _ in instances(curve, curves)]
    if curve.koblitz:
        lines.append(f"struct tauec_koblitz tauec_koblitz_{curve.symbol}")
    if not curve.binary:
        lines.append(f"struct tauec_prime_curve tauec_prime_{curve.symbol}")
    return [f"extern const {line};\n" for line in lines]


def files(curves: list[Curve]) -> emit.Files:
    words = max(emit.word_count(max(c.modulus, c.n).bit_length()) for c in curves)
    conditions = "".join(
        f"#ifdef TAUEC_WITH_{family}\n#define IF_{family}(instance) instance\n"
        f"#else\n#define IF_{family}(instance) NULL\n#endif\n\n"
        for family in ("X86", "ARM", "BATCHES")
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
            + "".join(sorted({line for curve in curves for line in declarations(curve, curves)})),
        ),
        "curve/generated/curves.c": emit.source(
            f'#include "curve/generated/instances.h"\n\n{conditions}'
            "const tauec_curve tauec_curves[TAUEC_CURVE_COUNT] = {\n"
            + "".join(row(curve, curves) for curve in curves)
            + "};\n"
        ),
    }
