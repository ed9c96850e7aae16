/* How an operation joins a secret batch: it opens the batch, checks its arguments, and then either
 * adds a job or refuses. */
#ifndef TAUEC_API_SECRET_BATCH_H
#define TAUEC_API_SECRET_BATCH_H

#include <tauec/secret_batch.h>

#include "api/job_queue.h"
#include "api/signer.h"

struct tauec_secret_batch {
    tauec_ctx *ctx;
    tauec_signer signer; /* for the item that is being added */
    tauec_status_list statuses;
    tauec_job_queue *queue; /* the items that have no status yet */

    /* Signatures that the queue's jobs depend on, made on first use. Their verdicts are there by
     * the jobs' first step. */
    tauec_batch *proofs;
    tauec_status verdicts[TAUEC_QUEUE_ITEMS];
};

/* Makes room for one more item. */
TAUEC_MUST_USE tauec_status tauec_secret_batch_open(tauec_secret_batch *batch);

/* Adds a job, as the start of a zeroed struct of this size. */
void *tauec_secret_batch_add(tauec_secret_batch *batch, size_t size, tauec_domain *domain,
                             tauec_job_step *first);

/* Gives the item its status at once. Returns what the public function should. */
static inline tauec_status tauec_secret_batch_refuse(tauec_secret_batch *batch, tauec_status status)
{
    return tauec_status_list_refuse(&batch->statuses, status);
}

/* Adds the signature of a whole message by batch->signer, if that was begun with TAUEC_OK, or else
 * refuses. */
TAUEC_MUST_USE tauec_status tauec_secret_batch_sign(tauec_secret_batch *batch, tauec_status begun,
                                                    uint8_t *sig, size_t *sig_len,
                                                    tauec_span message, unsigned flags);

#endif
