/* Making a receiver, and telling it of certificates. */
#include "cert/ieee1609/receiver.h"

#define HASHED_ID10_BYTES 10

tauec_status tauec_ieee1609_receiver_new(tauec_ctx *ctx, tauec_ieee1609_receiver **receiver,
                                         size_t capacity)
{
    if (!TAUEC_RESET(receiver) || ctx == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_ieee1609_receiver *made = OPENSSL_zalloc(sizeof *made);
    const tauec_status status =
        made != NULL ? tauec_batch_new(ctx, &made->batch) : TAUEC_ERR_MEMORY;

    if (status != TAUEC_OK) {
        OPENSSL_free(made);
        return status;
    }
    made->hashing.ctx = ctx;
    made->store.capacity = capacity;
    *receiver = made;
    return TAUEC_OK;
}

void tauec_dot2_release_verdicts(tauec_ieee1609_receiver *receiver)
{
    tauec_dot2_entry **held = receiver->held.items;

    while (receiver->held.count > 0)
        tauec_dot2_drop(held[--receiver->held.count]);
}

void tauec_ieee1609_receiver_free(tauec_ieee1609_receiver *receiver)
{
    if (receiver == NULL)
        return;
    tauec_batch_free(receiver->batch);
    tauec_dot2_release_verdicts(receiver);
    OPENSSL_free(receiver->held.items);
    tauec_dot2_revocations_release(&receiver->revoked);
    tauec_dot2_store_release(&receiver->store);
    tauec_hasher_release(&receiver->hashing.hasher);
    OPENSSL_free(receiver);
}

tauec_status tauec_ieee1609_trust(tauec_ieee1609_receiver *receiver,
                                  const tauec_ieee1609_cert *cert, const tauec_pubkey *key)
{
    tauec_dot2_entry *entry;

    if (receiver == NULL || cert == NULL || (cert->implicit && key == NULL))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_dot2_enter(&receiver->store, &receiver->hashing, &entry, cert));

    const tauec_status status = tauec_dot2_anchor(receiver->hashing.ctx, entry, key);

    if (status == TAUEC_OK)
        tauec_dot2_keep(&receiver->store, entry);
    tauec_dot2_sweep(&receiver->store);
    return status;
}

tauec_status tauec_ieee1609_add_cert(tauec_ieee1609_receiver *receiver,
                                     const tauec_ieee1609_cert *cert)
{
    tauec_dot2_entry *entry;

    if (receiver == NULL || cert == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_dot2_enter(&receiver->store, &receiver->hashing, &entry, cert));
    tauec_dot2_keep(&receiver->store, entry);
    return TAUEC_OK;
}

tauec_status tauec_ieee1609_revoke(tauec_ieee1609_receiver *receiver, const uint8_t *id,
                                   size_t id_len)
{
    if (receiver == NULL || id == NULL ||
        (id_len != TAUEC_IEEE1609_ID_BYTES && id_len != HASHED_ID10_BYTES))
        return TAUEC_ERR_ARGUMENT;
    return tauec_dot2_revoke_id(&receiver->revoked, id + id_len - TAUEC_IEEE1609_ID_BYTES);
}

tauec_status tauec_ieee1609_revoke_linkage(tauec_ieee1609_receiver *receiver,
                                           const tauec_ieee1609_linkage *linkage)
{
    if (receiver == NULL || linkage == NULL || linkage->first_period > linkage->last_period)
        return TAUEC_ERR_ARGUMENT;
    return tauec_dot2_revoke_device(&receiver->revoked, linkage);
}

tauec_status tauec_dot2_resolve(tauec_ieee1609_receiver *receiver, tauec_dot2_entry **entry,
                                uint8_t *fault, const tauec_ieee1609_cert *cert)
{
    tauec_dot2_hashing *h = &receiver->hashing;
    uint8_t unwanted[TAUEC_IEEE1609_ID_BYTES];

    fault = fault != NULL ? fault : unwanted;
    memset(fault, 0, TAUEC_IEEE1609_ID_BYTES);
    TAUEC_TRY(tauec_dot2_enter(&receiver->store, h, entry, cert));
    TAUEC_TRY(tauec_dot2_attach(&receiver->store, h, fault, *entry));
    tauec_dot2_name(fault, *entry);
    return cert->self_signed ? tauec_dot2_check_root(h, *entry) : tauec_dot2_settle(h, *entry);
}

tauec_status tauec_ieee1609_extract(tauec_ieee1609_receiver *receiver, tauec_pubkey **key,
                                    uint8_t fault[TAUEC_IEEE1609_ID_BYTES],
                                    const tauec_ieee1609_cert *cert)
{
    tauec_dot2_entry *entry;

    if (!TAUEC_RESET(key) || receiver == NULL || cert == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_status status = tauec_dot2_resolve(receiver, &entry, fault, cert);

    if (status == TAUEC_OK)
        status = tauec_pubkey_dup(key, entry->key);
    tauec_dot2_sweep(&receiver->store);
    return status;
}
