/* Items wait in a queue of fixed size, and are verified together when it is full. So only the
 * verdicts grow with the batch, and an item that is refused early costs the others nothing. */
#include "api/batch.h"

#include "api/verifier.h"
#include "api/verify_queue.h"

/* What becomes of the data that tauec_batch_update is given. */
typedef enum {
    MESSAGE_NONE,   /* no item takes any */
    MESSAGE_HASHED, /* it belongs to the queue's last item */
    MESSAGE_IGNORED /* the last item has its verdict already */
} message_state;

struct tauec_batch {
    tauec_ctx *ctx;
    tauec_hasher hasher;
    message_state message;

    tauec_status_list verdicts;
    tauec_verify_queue *queue; /* the items that have no verdict yet */
};

tauec_status tauec_batch_new(tauec_ctx *ctx, tauec_batch **batch)
{
    if (!TAUEC_RESET(batch) || ctx == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_batch *made = OPENSSL_zalloc(sizeof *made);

    if (made == NULL || (made->queue = tauec_verify_queue_new()) == NULL) {
        tauec_batch_free(made);
        return TAUEC_ERR_MEMORY;
    }
    made->ctx = ctx;
    *batch = made;
    return TAUEC_OK;
}

void tauec_batch_free(tauec_batch *batch)
{
    if (batch == NULL)
        return;
    tauec_hasher_release(&batch->hasher);
    OPENSSL_free(batch->verdicts.statuses);
    tauec_verify_queue_free(batch->queue);
    OPENSSL_free(batch);
}

/* Gives the item whose message is being hashed its verdict at once. */
static void refuse_last(tauec_batch *batch, tauec_status verdict)
{
    batch->verdicts.statuses[batch->verdicts.count - 1] = verdict;
    batch->queue->count--;
    batch->message = MESSAGE_IGNORED;
}

static void end_message(tauec_batch *batch)
{
    if (batch->message == MESSAGE_HASHED) {
        tauec_verify_item *item = &batch->queue->items[batch->queue->count - 1].item;
        tauec_status status = tauec_verify_item_finish_digest(item, &batch->hasher);

        if (status != TAUEC_OK)
            refuse_last(batch, status);
    }
    batch->message = MESSAGE_NONE;
}

tauec_status tauec_batch_open(tauec_batch *batch, tauec_batch_slot *slot)
{
    if (batch == NULL)
        return TAUEC_ERR_ARGUMENT;
    end_message(batch);
    if (batch->queue->count == TAUEC_QUEUE_ITEMS)
        tauec_verify_queue_flush(batch->queue, batch->verdicts.statuses);
    *slot = (tauec_batch_slot){batch->ctx, &batch->queue->items[batch->queue->count].item,
                               &batch->hasher};
    return tauec_status_list_reserve(&batch->verdicts);
}

tauec_status tauec_batch_open_under(tauec_batch *batch, tauec_batch_slot *slot,
                                    const tauec_authority *authority)
{
    TAUEC_TRY(tauec_batch_open(batch, slot));

    /* Another context may use another back end, whose tables are laid out differently. */
    return authority != NULL && authority->domain->ctx == slot->ctx ? TAUEC_OK : TAUEC_ERR_ARGUMENT;
}

tauec_status tauec_batch_refuse(tauec_batch *batch, tauec_status verdict)
{
    TAUEC_TRY(tauec_status_list_refuse(&batch->verdicts, verdict));
    batch->message = MESSAGE_IGNORED;
    return TAUEC_OK;
}

tauec_status tauec_batch_commit(tauec_batch *batch, const uint8_t *sig, size_t sig_len,
                                unsigned flags)
{
    tauec_queued_item *queued = &batch->queue->items[batch->queue->count];
    tauec_status status = tauec_verify_item_set_signature(&queued->item, sig, sig_len, flags);

    if (status != TAUEC_OK)
        return tauec_batch_refuse(batch, status);
    queued->index = batch->verdicts.count++;
    batch->verdicts.statuses[queued->index] =
        TAUEC_ERR_SIGNATURE_INVALID; /* until it is shown to be good */
    batch->queue->count++;
    batch->message = MESSAGE_HASHED;
    return TAUEC_OK;
}

tauec_status tauec_batch_add_ecdsa(tauec_batch *batch, const tauec_pubkey *key, const uint8_t *sig,
                                   size_t sig_len, const char *hash, unsigned flags)
{
    tauec_batch_slot slot;

    TAUEC_TRY(tauec_batch_open(batch, &slot));

    tauec_status status = tauec_ecdsa_begin_verify(slot.ctx, slot.item, slot.hasher, key, hash);

    return status == TAUEC_OK ? tauec_batch_commit(batch, sig, sig_len, flags)
                              : tauec_batch_refuse(batch, status);
}

/* Commits an item whose digest was set with TAUEC_OK, or else refuses it. */
static tauec_status add_whole(tauec_batch *batch, tauec_status made, const uint8_t *sig,
                              size_t sig_len, unsigned flags)
{
    const tauec_status status = made == TAUEC_OK ? tauec_batch_commit(batch, sig, sig_len, flags)
                                                 : tauec_batch_refuse(batch, made);

    batch->message = MESSAGE_NONE;
    return status;
}

tauec_status tauec_batch_add_verifier(tauec_batch *batch, tauec_verifier *verifier,
                                      const uint8_t *sig, size_t sig_len, unsigned flags)
{
    tauec_batch_slot slot;

    TAUEC_TRY(tauec_batch_open(batch, &slot));
    if (verifier == NULL || verifier->item.domain->ctx != slot.ctx)
        return TAUEC_ERR_ARGUMENT;
    *slot.item = verifier->item;
    return add_whole(batch, tauec_verify_item_finish_digest(slot.item, &verifier->hasher), sig,
                     sig_len, flags);
}

tauec_status tauec_batch_add_ecdsa_digest(tauec_batch *batch, const tauec_pubkey *key,
                                          const uint8_t *sig, size_t sig_len, const uint8_t *digest,
                                          size_t digest_len, unsigned flags)
{
    tauec_batch_slot slot;

    TAUEC_TRY(tauec_batch_open(batch, &slot));
    if (!tauec_readable(digest, digest_len))
        return TAUEC_ERR_ARGUMENT;

    tauec_status status = tauec_verify_item_set_key(slot.item, slot.ctx, key);

    if (status == TAUEC_OK)
        status = tauec_verify_item_set_digest(slot.item, digest, digest_len);
    return add_whole(batch, status, sig, sig_len, flags);
}

tauec_status tauec_batch_update(tauec_batch *batch, const uint8_t *data, size_t data_len)
{
    if (batch == NULL)
        return TAUEC_ERR_ARGUMENT;
    if (batch->message != MESSAGE_HASHED)
        return batch->message == MESSAGE_IGNORED ? TAUEC_OK : TAUEC_ERR_STATE;

    tauec_status status = tauec_hasher_feed(&batch->hasher, data, data_len);

    if (status != TAUEC_OK)
        refuse_last(batch, status);
    return status;
}

size_t tauec_batch_count(const tauec_batch *batch)
{
    return batch->verdicts.count;
}

tauec_status tauec_batch_verify(tauec_batch *batch, tauec_status *verdicts, size_t count)
{
    if (batch == NULL || count != batch->verdicts.count || !tauec_readable(verdicts, count))
        return tauec_refuse_all(verdicts, count);
    end_message(batch);
    tauec_verify_queue_flush(batch->queue, batch->verdicts.statuses);
    return tauec_status_list_deliver(&batch->verdicts, verdicts);
}

void tauec_batch_clear(tauec_batch *batch)
{
    batch->verdicts.count = batch->queue->count = 0;
    batch->message = MESSAGE_NONE;
}
