/* How a scheme adds an item to a batch. */
#ifndef TAUEC_API_BATCH_H
#define TAUEC_API_BATCH_H

#include <tauec/batch.h>

#include "api/verify_item.h"

/* What the scheme begins, as it would begin a verifier. */
typedef struct {
    tauec_ctx *ctx;
    tauec_verify_item *item;
    tauec_hasher *hasher;
} tauec_batch_slot;

/* Ends the last item's message and finds room for another item. */
TAUEC_MUST_USE tauec_status tauec_batch_open(tauec_batch *batch, tauec_batch_slot *slot);

/* The same for an item that has an authority, which the batch's context must have made. */
TAUEC_MUST_USE tauec_status tauec_batch_open_under(tauec_batch *batch, tauec_batch_slot *slot,
                                                   const tauec_authority *authority);

/* Adds the item in the slot, which has been begun. Its message follows. */
TAUEC_MUST_USE tauec_status tauec_batch_commit(tauec_batch *batch, const uint8_t *sig,
                                               size_t sig_len, unsigned flags);

/* Adds an item that could not be begun, with this verdict. A bad argument or a lack of memory is
 * the caller's error instead, and is returned. */
TAUEC_MUST_USE tauec_status tauec_batch_refuse(tauec_batch *batch, tauec_status verdict);

#endif
