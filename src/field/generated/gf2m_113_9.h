/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_113_9_H
#define TAUEC_FIELD_GF2M_113_9_H

#include "field/vec.h"

/* x^113 + x^9 + 1 */
#define FE_NAME gf2m_113_9
#define FE_BITS 113
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x201, 0x2000000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x2000000000000};
static const uint64_t fe_divsteps_correction[] = {0x884022100884003, 0x210088402210};

/* r = the sum of t[i] x^(64i) for i < 3, reduced to 2 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_down(t[2]);
    vec v1 = vec_mulc_lo(v0, 0x1008000);
    vec v2 = vec_xor(t[1], v1);
    vec v3 = vec_xor(t[2], vec_down(v2));
    vec v4 = vec_mulc_lo(v3, 0x1008000);
    vec v5 = vec_xor(t[0], v4);
    vec v6 = vec_xor(v5, vec_up(v2));
    r[0] = v6;
}

#endif
