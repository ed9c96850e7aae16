/* Moving field elements into, out of and between two lanes. In memory, one lane's element is
 * 2 FE_VECS words. */
#ifndef TAUEC_FIELD_GF2M_TWO_LANES_IMPL_H
#define TAUEC_FIELD_GF2M_TWO_LANES_IMPL_H

#include "field/gf2m_invert_impl.h"

/* r = (a0 | b1) */
TAUEC_INLINE void fe_blend_lanes(fe *r, const fe *a, const fe *b)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_blend_lanes(a->v[i], b->v[i]);
}

/* r = (a0 | b0) */
TAUEC_INLINE void fe_first_lanes(fe *r, const fe *a, const fe *b)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_first_lanes(a->v[i], b->v[i]);
}

/* r = (a1 | b1) */
TAUEC_INLINE void fe_second_lanes(fe *r, const fe *a, const fe *b)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_second_lanes(a->v[i], b->v[i]);
}

/* r = (a0 + a1 | a0 + a1) */
TAUEC_INLINE void fe_sum_lanes(fe *r, const fe *a)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_xor(a->v[i], vec_swap_lanes(a->v[i]));
}

/* r = (a1 | a0) */
TAUEC_INLINE void fe_swap_lanes(fe *r, const fe *a)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_swap_lanes(a->v[i]);
}

/* Lane i of r = the element `offset` words past from[i]. */
TAUEC_INLINE void fe_gather(fe *r, const uint64_t *const from[2], int offset)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++, offset += 2)
        r->v[i] = vec_load_each(from, (size_t)offset);
}

TAUEC_INLINE void fe_scatter(uint64_t *const to[2], int offset, const fe *a)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++, offset += 2)
        vec_scatter(to[0] + offset, to[1] + offset, a->v[i]);
}

TAUEC_INLINE void fe_store_first_lane(uint64_t *to, const fe *a)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++, to += 2)
        vec_store_first_lane(to, a->v[i]);
}

#endif
