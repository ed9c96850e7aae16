/* GF(2^m) with an element in each of any number of lanes. */
#ifndef TAUEC_FIELD_GF2M_LANES_IMPL_H
#define TAUEC_FIELD_GF2M_LANES_IMPL_H

#include "field/gf2m_invert_impl.h"

#if VEC_LANES == 1
#include "field/vec_one_lane.h"
#endif
#include "field/lanes.h"

TAUEC_INLINE void fe_set_one(fe *r)
{
    fe_set_word(r, 1);
}

TAUEC_NOINLINE vec fe_zero_lanes(const fe *a)
{
    vec zero = vec_all(UINT64_MAX);
    fe t;

    fe_canonical(&t, a);
    for (int i = 0; i < FE_VECS; i++)
        zero = vec_and(zero, vec_equal(t.v[i], vec_zero()));
    return vec_and(zero, vec_mid(zero, zero));
}

TAUEC_NOINLINE void fe_from_ints(fe *r, const tauec_int *const from[VEC_LANES])
{
    uint64_t low[VEC_LANES], high[VEC_LANES];

    TAUEC_UNROLLED_FOR (int i = 0; i < FE_WORDS; i += 2) {
        TAUEC_UNROLLED_FOR (int lane = 0; lane < VEC_LANES; lane++) {
            low[lane] = from[lane]->w[i];
            high[lane] = i + 1 < FE_WORDS ? from[lane]->w[i + 1] : 0;
        }
        r->v[i / 2] = vec_lows(vec_of_masks(low), vec_of_masks(high));
    }
}

TAUEC_NOINLINE void fe_to_ints(tauec_int *const to[VEC_LANES], const fe *a)
{
    fe t;

    fe_canonical(&t, a);
    for (size_t lane = 0; lane < VEC_LANES; lane++)
        TAUEC_UNROLLED_FOR (size_t i = 0; i < TAUEC_WORDS; i++)
            to[lane]->w[i] = i < FE_WORDS ? vec_lane_word(t.v[i / 2], lane, i % 2) : 0;
}

#endif
