"""The constants, the reduction and the instance of each binary field."""

from generator import emit, polynomial
from generator.curves import Curve
from generator.koblitz import REGULAR_STEP
from generator.reduction import Reduction


def arith(curve: Curve) -> str:
    """Names a field after its polynomial's two highest exponents."""
    *_, second, first = polynomial.exponents(curve.modulus)
    return f"gf2m_{first}_{second}"


def sqr_n_constants(f: int) -> str:
    """What field/gf2m_sqr_n_impl.h needs, to skip the lower half of a regular recoding."""
    m = polynomial.degree(f)
    squarings = REGULAR_STEP * -(-m // (2 * REGULAR_STEP))
    count = 2 * -(-m // 128)
    images = [emit.words(polynomial.square(1 << i, squarings, f), count) for i in range(65)]
    rows = ",\n    ".join(images)
    return f"""
#if VEC_LANES == 2
#define FE_MULTI_SQR {squarings}

/* Row i is x^i, squared FE_MULTI_SQR times. */
static _Alignas(16) const uint64_t fe_multi_sqr_images[][{count}] = {{
    {rows}}};
#endif
"""


def field_header(name: str, f: int, koblitz: bool) -> str:
    m = polynomial.degree(f)
    count = emit.word_count(m)
    traces = polynomial.trace_mask(64 * count, f)
    spelled = " + ".join(f"x^{e}" for e in reversed(polynomial.exponents(f)[1:]))
    correction = polynomial.inverse_power_of_x(2 * m - 1, f)
    reduction = "\n    ".join(Reduction(f).code())
    return emit.header(
        f"TAUEC_FIELD_{name.upper()}_H",
        f"""#include "field/vec.h"

/* {spelled} + 1 */
#define FE_NAME {name}
#define FE_BITS {m}
#define FE_TRACE_ONE {polynomial.exponents(traces)[0]} /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {emit.words(f, count)};
static const uint64_t fe_trace_mask[] = {emit.words(traces, count)};
static const uint64_t fe_divsteps_correction[] = {emit.words(correction, count)};

/* r = the sum of t[i] x^(64i) for i < {2 * count - 1}, reduced to {count} words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{{
    {reduction}
}}
{sqr_n_constants(f) if koblitz else ""}""",
    )


def files(curves: list[Curve]) -> emit.Files:
    result = {}
    for name, f in {arith(curve): curve.modulus for curve in curves}.items():
        koblitz = any(curve.koblitz and curve.modulus == f for curve in curves)
        result[f"field/generated/{name}.h"] = field_header(name, f, koblitz)
        result[f"curve/generated/binary/{name}.c"] = emit.source(
            f'#include "field/generated/{name}.h"\n\n#include "curve/binary/instance_impl.h"\n'
        )
    return result
