/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_163_8_H
#define TAUEC_FIELD_GF2M_163_8_H

#include "field/vec.h"

/* x^163 + x^8 + x^2 + x^1 + 1 */
#define FE_NAME gf2m_163_8
#define FE_BITS 163
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x107, 0x0, 0x800000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0xa08000000};
static const uint64_t fe_divsteps_correction[] = {0x29ce12177b3d2495, 0x7a66359dba30f1fc, 0x46abb6be0};

/* r = the sum of t[i] x^(64i) for i < 5, reduced to 3 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[4], vec_down(t[3]));
    vec v1 = vec_mulc_lo(v0, 0x20e0000000);
    vec v2 = vec_mulc_hi(v0, 0x20e0000000);
    vec v3 = vec_xor(t[1], v1);
    vec v4 = vec_xor(t[2], v2);
    vec v5 = vec_xor(t[3], vec_down(v4));
    vec v6 = vec_mulc_lo(v5, 0x20e0000000);
    vec v7 = vec_xor(t[0], v6);
    vec v8 = vec_xor(v7, vec_up(v3));
    r[0] = v8;
    vec v10 = vec_xor(v4, vec_down(v3));
    r[1] = v10;
}

#endif
