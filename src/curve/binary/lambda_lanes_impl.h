/* The inner loops of "curve/binary/lambda_impl.h", scheduled for two lanes. Points and entries lie
 * in memory as they do there, so that the one-lane code can do the rest. (a | b) has a in the first
 * lane and b in the second. */
#ifndef TAUEC_CURVE_BINARY_LAMBDA_LANES_IMPL_H
#define TAUEC_CURVE_BINARY_LAMBDA_LANES_IMPL_H

#include "curve/binary/coefficient_impl.h"
#include "curve/binary/lambda_lanes.h"
#include "field/gf2m_sqr_n_impl.h"

#define ENTRY_WORDS (4 * FE_VECS)
#define LOOKUP_VEC_WORDS 4
#include "curve/lookup_impl.h"

enum {
    LAMBDA_L = 2 * FE_VECS,
    LAMBDA_Z = 4 * FE_VECS
};

typedef struct {
    fe xl; /* X | L */
    fe z;  /* Z | Z */
} lambda_pair;

TAUEC_INLINE void pair_load(lambda_pair *r, const tauec_proj *p)
{
    fe_gather(&r->xl, (const uint64_t *[]){p->w, p->w + LAMBDA_L}, 0);
    fe_gather(&r->z, (const uint64_t *[]){p->w, p->w}, LAMBDA_Z);
}

TAUEC_INLINE void pair_store(tauec_proj *r, const lambda_pair *p)
{
    fe_scatter((uint64_t *[]){r->w, r->w + LAMBDA_L}, 0, &p->xl);
    fe_store_first_lane(r->w + LAMBDA_Z, &p->z);
}

void TWO_LANES_NAME(lookup)(uint64_t *entry, const uint64_t *entries, unsigned count,
                            uint64_t index)
{
    entry_lookup(entry, entries, count, index);
}

#ifdef FE_MULTI_SQR
TAUEC_NOINLINE void pair_multi_sqr(tauec_proj *r)
{
    lambda_pair p;

    pair_load(&p, r);
    fe_multi_sqr(&p.xl, &p.xl);
    fe_multi_sqr(&p.z, &p.z);
    pair_store(r, &p);
}
#endif

/* 2S each. */
__attribute__((flatten)) void TWO_LANES_NAME(frobenius)(const tauec_curve *c, tauec_proj *r,
                                                        unsigned count)
{
    lambda_pair p;

    (void)c;
#ifdef FE_MULTI_SQR
    for (; count >= FE_MULTI_SQR; count -= FE_MULTI_SQR)
        pair_multi_sqr(r);
#endif
    pair_load(&p, r);
    for (; count > 0; count--) {
        fe_sqr(&p.xl, &p.xl);
        fe_sqr(&p.z, &p.z);
    }
    pair_store(r, &p);
}

/* 2M + 2S, and a product by a. */
FE_FLATTEN void TWO_LANES_NAME(double_n)(const tauec_curve *c, tauec_proj *r, unsigned count)
{
    lambda_pair p;

    pair_load(&p, r);
    for (; count > 0; count--) {
        fe by_z, squares, t, u;

        fe_mul(&by_z, &p.xl, &p.z); /* XZ | LZ */
        fe_blend_lanes(&u, &p.z, &p.xl);
        fe_sqr(&squares, &u); /* Z^2 | L^2 */
        mul_by_a(c, &u, &squares);
        fe_add(&t, &squares, &by_z);
        fe_blend_lanes(&t, &u, &t);
        fe_sum_lanes(&t, &t); /* T | T */

        fe_blend_lanes(&u, &squares, &by_z);
        fe_mul(&p.z, &t, &u); /* Z' | T LZ */
        fe_first_lanes(&u, &t, &by_z);
        fe_sqr(&squares, &u); /* X' | (XZ)^2 */
        fe_add(&u, &p.z, &squares);
        fe_sum_lanes(&u, &u);
        fe_blend_lanes(&p.xl, &squares, &u);
        fe_first_lanes(&p.z, &p.z, &p.z);
    }
    pair_store(r, &p);
}

/* 4M + 2S. */
FE_FLATTEN void TWO_LANES_NAME(add_entry)(const tauec_curve *c, tauec_proj *r, const uint64_t *q,
                                          tauec_mask negate)
{
    lambda_pair p;
    fe zero, by_z, a, b, t, u;

    (void)c;
    pair_load(&p, r);
    fe_set_word(&zero, 0);
    fe_gather(&t, (const uint64_t *[]){q, q + LAMBDA_L}, 0);
    fe_add_bit(&u, &t, negate);
    fe_blend_lanes(&t, &t, &u);
    fe_mul(&by_z, &t, &p.z);  /* V | lZ */
    fe_add(&t, &by_z, &p.xl); /* U + V | A */
    fe_sqr(&b, &t);           /* B | A^2 */
    fe_second_lanes(&a, &t, &t);

    fe_first_lanes(&t, &p.xl, &by_z);
    fe_mul(&t, &t, &a); /* AU | AV */
    fe_first_lanes(&a, &a, &t);
    fe_blend_lanes(&u, &b, &t);
    fe_mul(&a, &a, &u); /* AB | X' */

    fe_sum_lanes(&u, &u);
    fe_blend_lanes(&b, &zero, &u); /* 0 | AV + B */
    fe_blend_lanes(&t, &zero, &p.xl);
    fe_add(&t, &t, &p.z); /* Z | L + Z */
    fe_first_lanes(&u, &a, &a);
    fe_mul_add_sqr(&p.z, &t, &u, &b); /* Z' | L' */
    fe_second_lanes(&p.xl, &a, &p.z);
    pair_store(r, &p);
}

#endif
