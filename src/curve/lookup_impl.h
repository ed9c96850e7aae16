/* The masked table lookup of every coordinate system. The includer defines ENTRY_WORDS, and
 * may ask for longer chunks. */

#ifndef LOOKUP_CHUNK_WORDS
#define LOOKUP_CHUNK_WORDS 2
#endif
#define LOOKUP_CHUNKS (ENTRY_WORDS / LOOKUP_CHUNK_WORDS)

typedef uint32_t lookup_chunk
    __attribute__((vector_size(8 * LOOKUP_CHUNK_WORDS), may_alias, aligned(8)));

static void entry_lookup(uint64_t *entry, const uint64_t *entries, unsigned count, uint64_t index)
{
    const lookup_chunk *in = (const lookup_chunk *)entries;
    lookup_chunk found[LOOKUP_CHUNKS] = {{0}};
    lookup_chunk distance = (lookup_chunk){0} + (uint32_t)index;

    for (unsigned i = 0; i < count; i++, in += LOOKUP_CHUNKS, distance -= 1) {
#if defined(__SSE2__) || defined(__ARM_NEON)
        lookup_chunk hit = (lookup_chunk)(distance == 0);
#else
        lookup_chunk hit = (lookup_chunk){0} + (uint32_t)tauec_mask_zero(distance[0]);
#endif
        TAUEC_UNROLLED_FOR (int j = 0; j < LOOKUP_CHUNKS; j++)
            found[j] |= in[j] & hit;
    }
    TAUEC_UNROLLED_FOR (int j = 0; j < LOOKUP_CHUNKS; j++)
        ((lookup_chunk *)entry)[j] = found[j];
}
