/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_208_83_H
#define TAUEC_FIELD_GF2M_208_83_H

#include "field/vec.h"

/* x^208 + x^83 + x^2 + x^1 + 1 */
#define FE_NAME gf2m_208_83
#define FE_BITS 208
#define FE_TRACE_ONE 125 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x7, 0x80000, 0x0, 0x10000};
static const uint64_t fe_trace_mask[] = {0x0, 0x2000000000000000, 0x0, 0x400000000008000};
static const uint64_t fe_divsteps_correction[] = {0x42d99b42d99b42da, 0xe6e86e86e86ad99b, 0x658bee6503e6e503, 0x8bee};

/* r = the sum of t[i] x^(64i) for i < 7, reduced to 4 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[6], vec_down(t[5]));
    vec v1 = vec_xor(v0, vec_down(vec_shr(v0, 61)));
    vec v2 = vec_mulc_lo(v1, 0x7000000000000);
    vec v3 = vec_mulc_hi(v1, 0x7000000000000);
    vec v4 = vec_shl(v1, 3);
    vec v5 = vec_shr(v1, 61);
    vec v6 = vec_xor(t[2], v2);
    vec v7 = vec_xor(t[3], v3);
    vec v8 = vec_xor(t[4], v4);
    vec v9 = vec_xor(t[5], v5);
    vec v10 = vec_xor(v8, vec_mid(v7, v9));
    vec v11 = vec_xor(v10, vec_down(vec_shr(v10, 61)));
    vec v12 = vec_mulc_lo(v11, 0x7000000000000);
    vec v13 = vec_mulc_hi(v11, 0x7000000000000);
    vec v14 = vec_shl(v11, 3);
    vec v15 = vec_shr(v11, 61);
    vec v16 = vec_xor(t[0], v12);
    vec v17 = vec_xor(t[1], v13);
    vec v18 = vec_xor(v6, v14);
    vec v19 = vec_xor(v7, v15);
    vec v20 = vec_xor(v16, vec_up(v17));
    r[0] = v20;
    vec v22 = vec_xor(v18, vec_mid(v17, v19));
    r[1] = v22;
}

#endif
