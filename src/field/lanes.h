/* What batches ask of the lanes of any field. The includer has defined fe as FE_VECS vecs.
 *
 * A lane of a vec is one word in a prime field, and two in a binary one. A mask has all of a lane's
 * bits set, or none. Each of these is constant-time in the values:
 *
 *   vec_all(word)                   that word everywhere
 *   vec_of_masks(words)             words[i] in every word of lane i
 *   vec_lane_word(a, lane, word)    one word
 *   vec_choose(from, choice, mask)  in each lane that the mask has, one of the VEC_CHOICES lanes'
 *                                   worth of words at `from`, by its choice modulo that number
 *   vec_load_each(from, offset)     the lane's worth at from[i] + offset, in lane i
 *   vec_signs(a), vec_equal(a, b)   masks, word by word
 *   vec_select(mask, a, b)          mask ? a : b */
#ifndef TAUEC_FIELD_LANES_H
#define TAUEC_FIELD_LANES_H

#define VEC_WORDS (sizeof(vec) / 8)
#define LANE_WORDS (VEC_WORDS / VEC_LANES)

/* A back end that has no choices to offer has vec_load_all(from), which fills every lane. */
#ifndef VEC_CHOICES
#define VEC_CHOICES 1
#define vec_choose(from, choice, mask) vec_and(vec_load_all(from), mask)
#endif

/* r = mask ? a : b */
TAUEC_INLINE void fe_select(fe *r, vec mask, const fe *a, const fe *b)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_select(mask, a->v[i], b->v[i]);
}

/* Lane i of r = lane i ^ distance of a. They must not alias. */
TAUEC_INLINE void fe_exchange_lanes(fe *r, const fe *a, unsigned distance)
{
    const uint64_t *from[VEC_LANES];

    for (size_t lane = 0; lane < VEC_LANES; lane++)
        from[lane] = (const uint64_t *)a + (lane ^ distance) * LANE_WORDS;
    for (size_t i = 0; i < FE_VECS; i++)
        r->v[i] = vec_load_each(from, i * VEC_WORDS);
}

#endif
