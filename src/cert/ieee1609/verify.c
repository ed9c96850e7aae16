/* Verifying messages. A burst goes through three steps: whatever is cheap to refuse, then all the
 * signatures in one batch, then whatever a stranger could make costly. */
#include <tauec/ecdsa.h>

#include "cert/ieee1609/receiver.h"
#include "cert/ieee1609/rules.h"

static tauec_status find_signer(tauec_ieee1609_receiver *receiver, tauec_dot2_entry **signer,
                                uint8_t *fault, const tauec_ieee1609_message *message)
{
    tauec_ieee1609_list certs = message->certs;
    tauec_dot2_entry *entry;

    *signer = NULL;
    if (message->signer_type == TAUEC_IEEE1609_SIGNER_SELF)
        return TAUEC_ERR_MESSAGE_TYPE;
    if (message->signer_type == TAUEC_IEEE1609_SIGNER_DIGEST) {
        memcpy(fault, message->signer_id, TAUEC_IEEE1609_ID_BYTES);
        *signer = tauec_dot2_find(&receiver->store, message->signer_id);
    }
    for (tauec_ieee1609_cert cert; tauec_ieee1609_next_cert(&certs, &cert);) {
        TAUEC_TRY(tauec_dot2_enter(&receiver->store, &receiver->hashing, &entry, &cert));
        if (*signer == NULL)
            *signer = entry;
    }
    return *signer != NULL ? TAUEC_OK : TAUEC_ERR_SIGNER_UNKNOWN;
}

/* Adds a signature by the entry's holder to the batch. */
static tauec_status add_signature(tauec_batch *batch, const tauec_dot2_entry *by,
                                  const tauec_ieee1609_signature *signature,
                                  const tauec_dot2_signed_input *input)
{
    const char *hash = tauec_dot2_hash_name(by->digest.len);

    if (by->key != NULL)
        TAUEC_TRY(tauec_batch_add_ecdsa(batch, by->key, signature->data, signature->len, hash,
                                        TAUEC_SIG_RAW));
    else
        TAUEC_TRY(tauec_batch_add_ecqv(batch, by->issuer->authority, by->implicit, signature->data,
                                       signature->len, hash, TAUEC_SIG_RAW));
    return tauec_batch_update(batch, input->data, input->len);
}

/* A new explicit certificate's signature joins the batch. A new implicit one needs no work of its
 * own, since one sum both extracts and verifies; its key is worth having once the signer returns.
 */
static tauec_status prepare_signer(tauec_ieee1609_receiver *receiver, tauec_dot2_entry *signer)
{
    tauec_dot2_signed_input input;

    if (signer->authentic)
        return tauec_dot2_settle(&receiver->hashing, signer);
    if (signer->cert.implicit || signer->batch_slot != 0)
        return TAUEC_OK;
    TAUEC_TRY(
        tauec_dot2_cert_input(&receiver->hashing, &input, &signer->cert, &signer->issuer->digest));
    TAUEC_TRY(add_signature(receiver->batch, signer->issuer, &signer->cert.signature, &input));
    signer->batch_slot = tauec_batch_count(receiver->batch);
    return TAUEC_OK;
}

/* Kept out of line, so that the message is off the stack while the batch is verified. */
__attribute__((noinline)) static tauec_status begin(tauec_ieee1609_receiver *receiver,
                                                    tauec_ieee1609_verdict *verdict,
                                                    tauec_ieee1609_bytes bytes, uint64_t now)
{
    tauec_dot2_hashing *h = &receiver->hashing;
    tauec_ieee1609_message message;
    tauec_dot2_signed_input input;
    tauec_dot2_entry *signer;

    TAUEC_TRY(tauec_ieee1609_read_message(&message, bytes.data, bytes.len));
    TAUEC_TRY(tauec_dot2_check_message(&message));
    TAUEC_TRY(find_signer(receiver, &signer, verdict->cert_id, &message));
    TAUEC_TRY(tauec_dot2_attach(&receiver->store, h, verdict->cert_id, signer));
    tauec_dot2_name(verdict->cert_id, signer);
    TAUEC_TRY(tauec_dot2_check_algorithms(signer->curve, message.hash_bytes, &message.signature));
    TAUEC_TRY(tauec_dot2_check_signer(&signer->cert, &verdict->permission, &message.header));
    if (now < signer->cert.valid_from)
        return TAUEC_ERR_CERT_NOT_YET_VALID;
    if (now >= signer->cert.valid_until)
        return TAUEC_ERR_CERT_EXPIRED;
    verdict->payload = message.payload;
    verdict->header = message.header;

    /* From here on the batch may point into the signer's chain. */
    TAUEC_TRY(tauec_dot2_append(&receiver->held, &signer, sizeof(tauec_dot2_entry *)));
    TAUEC_TRY(prepare_signer(receiver, tauec_dot2_hold(signer)));
    TAUEC_TRY(tauec_dot2_message_input(h, &input, &message, &signer->digest));
    TAUEC_TRY(add_signature(receiver->batch, signer, &message.signature, &input));
    receiver->jobs[receiver->job_count++] =
        (tauec_dot2_job){verdict, signer, tauec_batch_count(receiver->batch) - 1};
    return TAUEC_OK;
}

static const tauec_ieee1609_region *region_of(const tauec_dot2_entry *entry)
{
    while (entry != NULL && entry->cert.fields.region.type == TAUEC_IEEE1609_REGION_ABSENT)
        entry = entry->issuer;
    return entry != NULL ? &entry->cert.fields.region : NULL;
}

static tauec_status finish(tauec_ieee1609_receiver *receiver, const tauec_dot2_job *job)
{
    tauec_ieee1609_verdict *verdict = job->verdict;
    tauec_dot2_entry *signer = job->signer;

    if (signer->batch_slot != 0)
        TAUEC_TRY(tauec_dot2_as_cert_verdict(receiver->signatures[signer->batch_slot - 1]));
    TAUEC_TRY(receiver->signatures[job->slot]);
    signer->authentic = true;
    TAUEC_TRY(tauec_dot2_check_chain(verdict->cert_id, signer));
    TAUEC_TRY(tauec_dot2_check_revocation(&receiver->revoked, &receiver->hashing, verdict->cert_id,
                                          signer));
    tauec_dot2_learn(&receiver->store, signer);
    tauec_dot2_name(verdict->cert_id, signer);
    verdict->region = region_of(signer);
    verdict->signer = &signer->cert;
    return TAUEC_OK;
}

static void verify_burst(tauec_ieee1609_receiver *receiver, tauec_ieee1609_verdict *verdicts,
                         const tauec_ieee1609_bytes *messages, size_t count, uint64_t now)
{
    const size_t held_before = receiver->held.count;

    receiver->job_count = 0;
    for (size_t i = 0; i < count; i++) {
        verdicts[i] = (tauec_ieee1609_verdict){0};
        verdicts[i].status = begin(receiver, &verdicts[i], messages[i], now);
    }
    tauec_batch_verify(receiver->batch, receiver->signatures, tauec_batch_count(receiver->batch));
    for (size_t i = 0; i < receiver->job_count; i++)
        receiver->jobs[i].verdict->status = finish(receiver, &receiver->jobs[i]);
    for (size_t i = held_before; i < receiver->held.count; i++)
        ((tauec_dot2_entry **)receiver->held.items)[i]->batch_slot = 0;
    tauec_dot2_sweep(&receiver->store);
}

/* Leaves only the reason and the certificate's id. */
static void withhold(tauec_ieee1609_verdict *verdict)
{
    tauec_ieee1609_verdict refusal = {.status = verdict->status};

    memcpy(refusal.cert_id, verdict->cert_id, sizeof refusal.cert_id);
    *verdict = refusal;
}

tauec_status tauec_ieee1609_verify(tauec_ieee1609_receiver *receiver,
                                   tauec_ieee1609_verdict *verdicts,
                                   const tauec_ieee1609_bytes *messages, size_t count, uint64_t now)
{
    tauec_status first_refusal = TAUEC_OK;

    if (!tauec_readable(verdicts, count))
        return TAUEC_ERR_ARGUMENT;
    if (receiver == NULL || !tauec_readable(messages, count)) {
        for (size_t i = 0; i < count; i++)
            verdicts[i] = (tauec_ieee1609_verdict){.status = TAUEC_ERR_ARGUMENT};
        return TAUEC_ERR_ARGUMENT;
    }
    tauec_dot2_release_verdicts(receiver);
    for (size_t at = 0; at < count; at += TAUEC_DOT2_BURST)
        verify_burst(receiver, verdicts + at, messages + at,
                     count - at < TAUEC_DOT2_BURST ? count - at : TAUEC_DOT2_BURST, now);
    for (size_t i = count; i-- > 0;) {
        if (verdicts[i].status != TAUEC_OK) {
            withhold(&verdicts[i]);
            first_refusal = verdicts[i].status;
        }
    }
    return first_refusal;
}

static tauec_status verify_self(tauec_dot2_hashing *h, const tauec_pubkey *key,
                                const tauec_ieee1609_message *message)
{
    const tauec_ieee1609_signature *signature = &message->signature;
    tauec_dot2_signed_input input;
    tauec_dot2_digest nothing;

    TAUEC_TRY(tauec_dot2_check_message(message));
    if (message->signer_type != TAUEC_IEEE1609_SIGNER_SELF)
        return TAUEC_ERR_MESSAGE_TYPE;
    TAUEC_TRY(tauec_dot2_check_algorithms(tauec_pubkey_curve(key), message->hash_bytes, signature));
    TAUEC_TRY(tauec_dot2_hash(h, &nothing, message->hash_bytes, (tauec_ieee1609_bytes){0}));
    TAUEC_TRY(tauec_dot2_message_input(h, &input, message, &nothing));
    return tauec_ecdsa_verify(h->ctx, key, signature->data, signature->len, input.data, input.len,
                              tauec_dot2_hash_name(nothing.len), TAUEC_SIG_RAW);
}

tauec_status tauec_ieee1609_verify_self(tauec_ctx *ctx, const tauec_pubkey *key,
                                        const tauec_ieee1609_message *message)
{
    tauec_dot2_hashing h = {.ctx = ctx};

    if (ctx == NULL || key == NULL || message == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_status status = verify_self(&h, key, message);

    tauec_hasher_release(&h.hasher);
    return status;
}
