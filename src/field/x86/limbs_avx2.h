/* The primitives of "field/gfp_lanes_lazy_impl.h" with AVX2: four lanes, and a multiplier that
 * reads 32 bits with a sign. */
#ifndef TAUEC_FIELD_X86_LIMBS_AVX2_H
#define TAUEC_FIELD_X86_LIMBS_AVX2_H

#include <immintrin.h>

#define VEC_LANES 4
#define VEC_BYTES 32
#define VEC_MULTIPLIER_BITS 32
#define VEC_ALL(word)                                                                              \
    {                                                                                              \
        word, word, word, word                                                                     \
    }

typedef uint64_t vec __attribute__((vector_size(32), may_alias));

#include "field/vec_words.h"

#define VEC_CHOICES 2

/* A byte shuffle both chooses and masks. */
TAUEC_INLINE vec vec_choose(const uint64_t *from, vec choice, vec mask)
{
    const vec second = vec_signs(choice << 63) & 0x0808080808080808;

    return (vec)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(*(const __m128i *)from),
                                    (__m256i)(second | 0x0706050403020100 | ~mask));
}

TAUEC_INLINE vec vec_mul(vec a, vec b)
{
    return (vec)_mm256_mul_epi32((__m256i)a, (__m256i)b);
}

/* Keeps the compiler from reordering a long sum, which would spill every product. */
TAUEC_INLINE vec vec_in_order(vec a)
{
    __asm__ volatile("" : "+x"(a));
    return a;
}

#endif
