/* The primitives of "field/lanes.h", for any binary back end with one lane. */
#ifndef TAUEC_FIELD_VEC_ONE_LANE_H
#define TAUEC_FIELD_VEC_ONE_LANE_H

#include "field/vec_barrier.h"

TAUEC_INLINE vec vec_all(uint64_t word)
{
    return vec_of(word, word);
}

TAUEC_INLINE vec vec_of_masks(const uint64_t words[1])
{
    return vec_all(words[0]);
}

TAUEC_INLINE vec vec_load_all(const uint64_t *from)
{
    return vec_of(from[0], from[1]);
}

TAUEC_INLINE vec vec_load_each(const uint64_t *const from[1], size_t offset)
{
    return vec_load_all(from[0] + offset);
}

TAUEC_INLINE uint64_t vec_lane_word(vec a, size_t lane, size_t word)
{
    (void)lane;
    return word == 0 ? vec_lo(a) : vec_hi(a);
}

TAUEC_INLINE vec vec_signs(vec a)
{
    return vec_of(tauec_mask_negative(vec_lo(a)), tauec_mask_negative(vec_hi(a)));
}

TAUEC_INLINE vec vec_equal(vec a, vec b)
{
#if VEC_SIMD
    return TAUEC_VEC_BARRIER((vec)(a == b));
#else
    return vec_of(tauec_mask_zero(vec_lo(a) ^ vec_lo(b)), tauec_mask_zero(vec_hi(a) ^ vec_hi(b)));
#endif
}

TAUEC_INLINE vec vec_select(vec mask, vec a, vec b)
{
    return vec_xor(b, vec_and(mask, vec_xor(a, b)));
}

#endif
