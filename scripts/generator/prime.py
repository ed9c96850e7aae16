"""Writes the constants of the prime curves, and the instances of their arithmetic."""

from collections.abc import Iterable
from dataclasses import dataclass

from . import adx
from .curves import Curve
from .emit import Files, header, integer, source, word_count
from .glv import endomorphism

# Only the primes in wide use have a reduction of their own, since each costs an instance.
SPECIAL_PRIMES = {
    2**224 - 2**96 + 1: "p224",
    2**256 - 2**32 - 977: "secp256k1",
    2**256 - 2**224 + 2**192 + 2**96 - 1: "p256",
    2**256 - 2**224 - 2**96 + 2**64 - 1: "sm2",
    2**384 - 2**128 - 2**96 + 2**32 - 1: "p384",
    2**521 - 1: "p521",
}


@dataclass(frozen=True)
class Field:
    """A prime, and the reduction in src/field/gfp_reduce_impl.h that serves it."""

    p: int
    instance: str
    reduction: str
    r: int  # an element x is held as x * r

    @property
    def words(self) -> int:
        return word_count(self.p.bit_length())


def field_of(curve: Curve) -> Field:
    words = word_count(curve.bits)
    name = SPECIAL_PRIMES.get(curve.modulus)
    r = 1 if name in ("secp256k1", "p521") else 1 << 64 * words
    return Field(curve.modulus, name or f"p{words}", (name or "montgomery").upper(), r)


def arith(curve: Curve) -> str:
    """The name of the instance that serves this curve."""
    return field_of(curve).instance


def model_scale(curve: Curve) -> int:
    """A u for which a * u^4 is 0 or -3."""
    p = curve.modulus
    if curve.a in (0, p - 3):
        return 1
    # With p = 3 mod 4, the power (p + 1) / 4 takes a square to its root that is a square.
    u = pow(-3 * pow(curve.a, -1, p), ((p + 1) // 4) ** 2, p)
    if (curve.a * u**4 + 3) % p != 0:
        raise ValueError(f"{curve.name}: found no model with a = 0 or a = -3")
    return u


def members(values: dict[str, int | str], indent: int) -> str:
    """Designated initialisers. Integers become tauec_ints, and strings stand as they are."""
    spelled = {name: v if isinstance(v, str) else integer(v) for name, v in values.items()}
    return "".join(f"{' ' * indent}.{name} = {text},\n" for name, text in spelled.items())


def two_part(p: int) -> tuple[int, int]:
    """The s for which (p - 1)/2^s is odd, and an element of order 2^s."""
    s = ((p - 1) & (1 - p)).bit_length() - 1
    non_square = next(x for x in range(2, p) if pow(x, p // 2, p) != 1)
    return s, pow(non_square, p >> s, p)


def field_constants(field: Field) -> str:
    p = field.p
    two_adicity, root_of_unity = two_part(p)
    values: dict[str, int | str] = {
        "p": p,
        "inverse": hex(-pow(p, -1, 2**64) % 2**64),
        "one": field.r % p,
        "rrr": field.r**3 % p,
        "two_adicity": str(two_adicity),
        "root_exponent": p >> two_adicity + 1,
        "root_of_unity": root_of_unity * field.r % p,
    }
    return "{\n" + members(values, 8) + "    }"


def glv_constants(curve: Curve) -> str:
    field, glv = field_of(curve), endomorphism(curve)
    wrap = 1 << 64 * word_count(curve.n.bit_length())

    def array(items: Iterable[str]) -> str:
        return "{" + ",\n            ".join(items) + "}"

    values: dict[str, int | str] = {
        "beta": glv.beta * field.r % field.p,
        "beta_integer": glv.beta,
        "basis": array(array(integer(x % wrap) for x in vector) for vector in glv.basis),
        "weight": array(map(integer, glv.weights)),
        "bits": str(glv.bits),
    }
    return "&(const tauec_glv){\n" + members(values, 8) + "    }"


def curve_constants(curve: Curve) -> str:
    field, u = field_of(curve), model_scale(curve)
    p, r = field.p, field.r
    values: dict[str, int | str] = {
        "field": field_constants(field),
        "glv": glv_constants(curve) if curve.a == 0 else "NULL",
        "a": curve.a * u**4 * r % p,
        "b": curve.b * u**6 * r % p,
        "u": u,
        "u_inverse": pow(u, -1, p),
        "x_in": u**2 * r**2 % p,
        "y_in": u**3 * r**2 % p,
        "x_out": pow(u, -2, p),
        "y_out": pow(u, -3, p),
    }
    name = f"tauec_prime_{curve.symbol}"
    return f"\nconst struct tauec_prime_curve {name} = {{\n{members(values, 4)}}};\n"


def instance(field: Field) -> str:
    return source(
        f"#define INSTANCE {field.instance}\n"
        f"#define GFP_WORDS {field.words}\n"
        f"#define GFP_REDUCTION GFP_{field.reduction}\n"
        f'#define GFP_ADX_HEADER "field/generated/adx/{field.instance}.h"\n\n'
        '#include "curve/prime/instance_impl.h"\n'
    )


def files(curves: list[Curve]) -> Files:
    """The sources for these distinct prime curves."""
    includes = '#include "curve/generated/instances.h"\n#include "curve/prime/constants.h"\n'
    constants = includes + "".join(map(curve_constants, curves))
    instances = {
        f"curve/generated/prime/{field.instance}.c": instance(field)
        for field in map(field_of, curves)
    }
    assembly = {
        f"field/generated/adx/{field.instance}.h": header(
            f"TAUEC_FIELD_ADX_{field.instance.upper()}_H",
            adx.functions(field.instance, field.words, field.p),
        )
        for field in map(field_of, curves)
    }
    return {"curve/generated/prime_constants.c": source(constants), **instances, **assembly}
