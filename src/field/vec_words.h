/* The primitives of "field/lanes.h" that C's operators give, where a vec is one of the compiler's
 * vector types and has several lanes. */
#ifndef TAUEC_FIELD_VEC_WORDS_H
#define TAUEC_FIELD_VEC_WORDS_H

#include "field/vec_barrier.h"

typedef int64_t vec_signed __attribute__((vector_size(sizeof(vec))));

/* To compare an emulated vec, a compiler may branch on its words. */
#ifdef TAUEC_EMULATE
#define WIDER_THAN_CPU (sizeof(vec) > 32)
#else
#define WIDER_THAN_CPU 0
#endif

TAUEC_INLINE vec vec_all(uint64_t word)
{
    return (vec){0} + word;
}

TAUEC_INLINE vec vec_signs(vec a)
{
    return WIDER_THAN_CPU ? (vec)(0 - (a >> 63)) : TAUEC_VEC_BARRIER((vec)((vec_signed)a < 0));
}

TAUEC_INLINE vec vec_equal(vec a, vec b)
{
    return WIDER_THAN_CPU ? vec_signs(~(a ^ b) & ((a ^ b) - 1)) : TAUEC_VEC_BARRIER((vec)(a == b));
}

TAUEC_INLINE vec vec_select(vec mask, vec a, vec b)
{
    return b ^ (mask & (a ^ b));
}

/* The initialiser of a vec whose word i is at(i). Compilers make the best code from that form. */
#if VEC_BYTES == 32
#define VEC_EACH(at)                                                                               \
    {                                                                                              \
        at(0), at(1), at(2), at(3)                                                                 \
    }
#else
#define VEC_EACH(at)                                                                               \
    {                                                                                              \
        at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)                                     \
    }
#endif

#define VEC_LANE_WORDS (VEC_BYTES / 8 / VEC_LANES)

TAUEC_INLINE vec vec_of_masks(const uint64_t words[VEC_LANES])
{
#define OF_LANE(i) words[(i) / VEC_LANE_WORDS]
    return (vec)VEC_EACH(OF_LANE);
}

TAUEC_INLINE uint64_t vec_lane_word(vec a, size_t lane, size_t word)
{
    return a[lane * VEC_LANE_WORDS + word];
}

#if VEC_LANE_WORDS == 1
TAUEC_INLINE vec vec_load_each(const uint64_t *const from[VEC_LANES], size_t offset)
{
#define FROM_LANE(i) from[i][offset]
    return (vec)VEC_EACH(FROM_LANE);
}
#endif

#endif
