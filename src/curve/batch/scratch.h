/* The caller's memory, for whatever is too big for a small stack. */
#ifndef TAUEC_CURVE_BATCH_SCRATCH_H
#define TAUEC_CURVE_BATCH_SCRATCH_H

#include "field/contract.h"
#include "field/word.h"

typedef struct {
    uint8_t *next;
    size_t left;
    uint8_t **used; /* the end of all that was ever taken, which is what must be wiped */
} tauec_scratch;

TAUEC_INLINE void *tauec_scratch_take(tauec_scratch *scratch, size_t size)
{
    void *taken = scratch->next;

    TAUEC_ASSERT(size <= scratch->left);
    scratch->next += size;
    scratch->left -= size;
    if (scratch->next > *scratch->used)
        *scratch->used = scratch->next;
    return taken;
}

#endif
