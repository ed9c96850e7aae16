/* Verifying many claims together, sharing every inversion. */
#ifndef TAUEC_API_VERIFY_QUEUE_H
#define TAUEC_API_VERIFY_QUEUE_H

#include "protocol/verify_input.h"

/* Enough to make the shared inversions negligible, and few enough to stay in the cache. */
#define TAUEC_CHUNK_ITEMS 256

typedef struct {
    tauec_claim claim;
    size_t index; /* of its verdict */
} tauec_chunk_item;

typedef struct {
    tauec_chunk_item items[TAUEC_CHUNK_ITEMS];
    size_t count;

    /* Working room for the items of one curve. */
    tauec_chunk_item *selected[TAUEC_CHUNK_ITEMS];
    tauec_affine points[TAUEC_CHUNK_ITEMS];
    uint8_t y_bits[TAUEC_CHUNK_ITEMS];
    tauec_int s[TAUEC_CHUNK_ITEMS], s_inverse[TAUEC_CHUNK_ITEMS];
    tauec_int scalars[TAUEC_CHUNK_ITEMS][TAUEC_MAX_TERMS];
    tauec_check checks[TAUEC_CHUNK_ITEMS];
    void *scratch;
    size_t scratch_size;
} tauec_chunk;

/* An empty chunk, or NULL. */
tauec_chunk *tauec_chunk_new(void);
void tauec_chunk_free(tauec_chunk *chunk);

/* Sets verdicts[index] to what tauec_claim_verify says of each item, and empties the chunk. */
void tauec_chunk_settle(tauec_chunk *chunk, tauec_status *verdicts);

#endif
