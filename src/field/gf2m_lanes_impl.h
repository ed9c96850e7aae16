/* Moving field elements into, out of and between lanes. With one lane there is little to do. In
 * memory, one lane's element is 2 FE_VECS words. */
#ifndef TAUEC_FIELD_GF2M_LANES_IMPL_H
#define TAUEC_FIELD_GF2M_LANES_IMPL_H

#include "field/gf2m_invert_impl.h"

#if VEC_LANES == 1

TAUEC_INLINE void fe_gather(fe *r, const uint64_t *const from[1], int offset)
{
    *r = *(const fe *)(from[0] + offset);
}

TAUEC_INLINE void fe_scatter(uint64_t *const to[1], int offset, const fe *a)
{
    *(fe *)(to[0] + offset) = *a;
}

TAUEC_INLINE vec vec_of_masks(const tauec_mask mask[1])
{
    return vec_of(mask[0], mask[0]);
}

TAUEC_INLINE void fe_lanes_are_zero(tauec_mask zero[1], const fe *a)
{
    zero[0] = fe_is_zero(a);
}

TAUEC_INLINE void fe_invert_lanes(fe *r, const fe *a)
{
    fe_invert(r, a);
}

#else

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
        r->v[i] = vec_gather(from[0] + offset, from[1] + offset);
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

TAUEC_INLINE vec vec_of_masks(const tauec_mask mask[2])
{
    return (vec){mask[0], mask[0], mask[1], mask[1]};
}

TAUEC_INLINE void fe_lanes_are_zero(tauec_mask zero[2], const fe *a)
{
    vec any = vec_zero();
    fe t;

    fe_canonical(&t, a);
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        any |= t.v[i];
    zero[0] = tauec_mask_zero(any[0] | any[1]);
    zero[1] = tauec_mask_zero(any[2] | any[3]);
}

/* Inverts both lanes, neither of which is zero, through their product. */
TAUEC_INLINE void fe_invert_lanes(fe *r, const fe *a)
{
    fe other;

    fe_swap_lanes(&other, a);
    fe_mul(r, a, &other);
    fe_invert(r, r);
    fe_mul(r, r, &other);
}

#endif
#endif
