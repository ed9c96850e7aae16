/* A vec of four lanes of one word, and what "field/lanes.h" asks of it, with AVX2. */
#ifndef TAUEC_FIELD_X86_YMM_H
#define TAUEC_FIELD_X86_YMM_H

#include <immintrin.h>

#define VEC_LANES 4
#define VEC_BYTES 32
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

#endif
