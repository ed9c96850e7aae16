/* The masked table lookup of every coordinate system. The includer defines ENTRY_WORDS, and
 * may ask for longer vectors. */

#include "field/vec_barrier.h"

#ifndef LOOKUP_VEC_WORDS
#define LOOKUP_VEC_WORDS 2
#endif
#define LOOKUP_VECS (ENTRY_WORDS / LOOKUP_VEC_WORDS)

typedef uint32_t lookup_vec
    __attribute__((vector_size(8 * LOOKUP_VEC_WORDS), may_alias, aligned(8)));

static void entry_lookup(uint64_t *entry, const uint64_t *entries, unsigned count, uint64_t index)
{
    const lookup_vec *in = (const lookup_vec *)entries;
    lookup_vec found[LOOKUP_VECS] = {{0}};
    lookup_vec distance = (lookup_vec){0} + (uint32_t)index;

    for (unsigned i = 0; i < count; i++, in += LOOKUP_VECS, distance -= 1) {
#if defined(__SSE2__) || defined(__ARM_NEON)
        lookup_vec hit = TAUEC_VEC_BARRIER((lookup_vec)(distance == 0));
#else
        lookup_vec hit = (lookup_vec){0} + (uint32_t)tauec_mask_zero(distance[0]);
#endif
        TAUEC_UNROLLED_FOR (int j = 0; j < LOOKUP_VECS; j++)
            found[j] |= in[j] & hit;
    }
    TAUEC_UNROLLED_FOR (int j = 0; j < LOOKUP_VECS; j++)
        ((lookup_vec *)entry)[j] = found[j];
}
