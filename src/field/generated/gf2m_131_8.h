/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_131_8_H
#define TAUEC_FIELD_GF2M_131_8_H

#include "field/vec.h"

/* x^131 + x^8 + x^3 + x^2 + 1 */
#define FE_NAME gf2m_131_8
#define FE_BITS 131
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x10d, 0x0, 0x8};
static const uint64_t fe_trace_mask[] = {0x1, 0x800000000000000, 0xa};
static const uint64_t fe_divsteps_correction[] = {0xbf8ba5d88e73f5ab, 0xd311264ad053c19f, 0x0};

/* r = the sum of t[i] x^(64i) for i < 5, reduced to 3 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_down(t[4]);
    vec v1 = vec_mulc_lo(v0, 0xa000000000000000);
    vec v2 = vec_mulc_lo(v0, 0x21);
    vec v3 = vec_xor(t[2], v1);
    vec v4 = vec_xor(t[3], v2);
    vec v5 = vec_xor(t[4], vec_down(v4));
    vec v6 = vec_mulc_lo(v5, 0xa000000000000000);
    vec v7 = vec_mulc_lo(v5, 0x21);
    vec v8 = vec_xor(t[1], v6);
    vec v9 = vec_xor(v3, v7);
    vec v10 = vec_xor(v4, vec_down(v9));
    vec v11 = vec_mulc_lo(v10, 0xa000000000000000);
    vec v12 = vec_mulc_lo(v10, 0x21);
    vec v13 = vec_xor(t[0], v11);
    vec v14 = vec_xor(v8, v12);
    vec v15 = vec_xor(v13, vec_up(v14));
    r[0] = v15;
    vec v17 = vec_xor(v9, vec_down(v14));
    r[1] = v17;
}

#endif
