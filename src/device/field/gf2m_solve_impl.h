/* Traces, and the roots of z^2 + z = a, in GF(2^m). */
#ifndef TAUEC_FIELD_GF2M_SOLVE_IMPL_H
#define TAUEC_FIELD_GF2M_SOLVE_IMPL_H

#include "field/gf2m_impl.h"

/* A device has no table of roots. */
typedef struct fe_roots fe_roots;
#define fe_roots_fill(roots) ((void)(roots))

static unsigned fe_trace(const fe *a)
{
    static const tauec_int mask = FE_TRACE_MASK;
    tauec_limb sum = 0;

    for (unsigned i = 0; i < FE_LIMBS; i++)
        sum ^= a->limb[i] & TAUEC_LIMBS_OF(&mask)[i];
    for (unsigned shift = TAUEC_LIMB_BITS / 2; shift > 0; shift /= 2)
        sum ^= sum >> shift;
    return sum & 1;
}

/* A root, for an a whose trace is 0: the half-trace if m is odd (IEEE 1363, A.4.6 and A.4.7). */
static void fe_solve_vartime(fe *r, const fe *a, const fe_roots *roots)
{
    fe z = *a;

    (void)roots;
    if (FE_BITS % 2 == 1) {
        for (unsigned i = 0; i < FE_BITS / 2; i++) {
            fe_sqr(&z, &z);
            fe_sqr(&z, &z);
            fe_add(&z, &z, a);
        }
    } else {
        fe trace_one = {{0}}, w = *a;

        trace_one.limb[FE_TRACE_ONE / TAUEC_LIMB_BITS] = 1U << FE_TRACE_ONE % TAUEC_LIMB_BITS;
        fe_set_word(&z, 0);
        for (unsigned i = 1; i < FE_BITS; i++) {
            fe_sqr(&w, &w);
            fe_mul_add_sqr(&z, &w, &trace_one, &z);
            fe_add(&w, &w, a);
        }
    }
    *r = z;
}

#endif
