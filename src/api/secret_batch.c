#include "api/secret_batch.h"

tauec_status tauec_secret_batch_new(tauec_ctx *ctx, tauec_secret_batch **batch)
{
    if (!TAUEC_RESET(batch) || ctx == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_secret_batch *made = OPENSSL_zalloc(sizeof *made);

    if (made == NULL || (made->queue = tauec_job_queue_new()) == NULL) {
        OPENSSL_free(made);
        return TAUEC_ERR_MEMORY;
    }
    made->ctx = ctx;
    *batch = made;
    return TAUEC_OK;
}

void tauec_secret_batch_free(tauec_secret_batch *batch)
{
    if (batch == NULL)
        return;
    tauec_job_queue_free(batch->queue);
    tauec_batch_free(batch->proofs);
    tauec_signer_release(&batch->signer);
    OPENSSL_free(batch->statuses.statuses);
    OPENSSL_free(batch);
}

static void flush(tauec_secret_batch *batch)
{
    if (batch->proofs != NULL)
        tauec_batch_verify(batch->proofs, batch->verdicts, tauec_batch_count(batch->proofs));
    tauec_job_queue_flush(batch->queue, batch->statuses.statuses);
}

tauec_status tauec_secret_batch_open(tauec_secret_batch *batch)
{
    if (batch == NULL)
        return TAUEC_ERR_ARGUMENT;
    if (tauec_job_queue_is_full(batch->queue))
        flush(batch);
    return tauec_status_list_reserve(&batch->statuses);
}

void *tauec_secret_batch_add(tauec_secret_batch *batch, size_t size, tauec_domain *domain,
                             tauec_job_step *first)
{
    tauec_job *job = tauec_job_queue_add(batch->queue, size);

    job->domain = domain;
    job->next = first;
    job->index = batch->statuses.count++;
    return job;
}

size_t tauec_secret_batch_count(const tauec_secret_batch *batch)
{
    return batch->statuses.count;
}

tauec_status tauec_secret_batch_run(tauec_secret_batch *batch, tauec_status *statuses, size_t count)
{
    if (batch == NULL || count != batch->statuses.count || !tauec_readable(statuses, count))
        return tauec_refuse_all(statuses, count);
    flush(batch);
    return tauec_status_list_deliver(&batch->statuses, statuses);
}
