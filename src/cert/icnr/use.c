/* Using a certificate: extracting its key, signing and verifying. */
#include "api/batch.h"
#include "api/secret_batch.h"
#include "api/verifier.h"
#include "cert/icnr/files.h"

tauec_status tauec_icnr_item_set_key(tauec_verify_item *item, tauec_hasher *hasher,
                                     tauec_icnr_context *context, const tauec_authority *authority,
                                     tauec_span compact, tauec_span id)
{
    if (!tauec_readable(id.data, id.len) || !tauec_readable(compact.data, compact.len))
        return TAUEC_ERR_ARGUMENT;

    const tauec_env env = tauec_domain_env(authority->domain, 0);

    TAUEC_TRY(tauec_icnr_context_init(context, &authority->w, id));
    tauec_verify_item_set_authority(item, authority);
    return tauec_icnr_set_key(&env, hasher, &item->input, context, compact);
}

static tauec_status extract(const tauec_authority *authority, tauec_affine *q, tauec_span compact,
                            tauec_span id)
{
    tauec_icnr_context context;
    tauec_verify_item item;
    tauec_hasher hasher = {0};
    tauec_status status = tauec_icnr_item_set_key(&item, &hasher, &context, authority, compact, id);

    tauec_hasher_release(&hasher);
    return status == TAUEC_OK ? tauec_verify_item_extract(&item, q) : status;
}

tauec_status tauec_icnr_extract(const tauec_authority *authority, uint8_t *out, size_t *out_len,
                                const uint8_t *compact, size_t compact_len, const uint8_t *id,
                                size_t id_len, tauec_point_form form)
{
    tauec_affine q;

    if (authority == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(extract(authority, &q, (tauec_span){compact, compact_len}, (tauec_span){id, id_len}));
    return tauec_deliver_point(&authority->domain->group, out, out_len, &q, form);
}

tauec_status tauec_icnr_check_key(const tauec_authority *authority, const tauec_pubkey *key,
                                  const uint8_t *compact, size_t compact_len, const uint8_t *id,
                                  size_t id_len)
{
    tauec_affine q;

    if (authority == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_same_curve(authority->w.key.curve, key->curve));
    TAUEC_TRY(extract(authority, &q, (tauec_span){compact, compact_len}, (tauec_span){id, id_len}));
    return tauec_affine_equal(&q, &key->point) ? TAUEC_OK : TAUEC_ERR_KEY_MISMATCH;
}

static tauec_status hash_prefix(tauec_hasher *hasher, const tauec_icnr_context *context,
                                tauec_span compact)
{
    if (!hasher->hash->modern)
        return TAUEC_ERR_HASH_REFUSED;
    tauec_icnr_hash_prefix(hasher, context, compact.data);
    return hasher->status;
}

static tauec_status begin_sign(const tauec_authority *authority, tauec_signer *signer,
                               const tauec_seckey *key, tauec_span compact, tauec_span id,
                               const char *hash)
{
    tauec_icnr_context context;

    if (authority == NULL || key == NULL || !tauec_readable(id.data, id.len) ||
        !tauec_readable(compact.data, compact.len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_same_curve(authority->w.key.curve, key->pub.curve));
    TAUEC_TRY(tauec_icnr_context_init(&context, &authority->w, id));
    if (compact.len != tauec_icnr_compact_len(key->pub.curve))
        return TAUEC_ERR_CERT_LENGTH;
    TAUEC_TRY(tauec_signer_begin(signer, authority->domain->ctx, key, hash));
    return hash_prefix(&signer->hasher, &context, compact);
}

tauec_status tauec_icnr_sign(const tauec_authority *authority, uint8_t *sig, size_t *sig_len,
                             const tauec_seckey *key, const uint8_t *compact, size_t compact_len,
                             const uint8_t *id, size_t id_len, const uint8_t *message,
                             size_t message_len, const char *hash, unsigned flags)
{
    tauec_signer signer = {0};
    tauec_status status = begin_sign(authority, &signer, key, (tauec_span){compact, compact_len},
                                     (tauec_span){id, id_len}, hash);

    if (status == TAUEC_OK)
        status = tauec_signer_run(&signer, sig, sig_len, message, message_len, flags);
    tauec_signer_release(&signer);
    return status;
}

tauec_status tauec_secret_batch_add_icnr(tauec_secret_batch *batch,
                                         const tauec_authority *authority, uint8_t *sig,
                                         size_t *sig_len, const tauec_seckey *key,
                                         const uint8_t *compact, size_t compact_len,
                                         const uint8_t *id, size_t id_len, const uint8_t *message,
                                         size_t message_len, const char *hash, unsigned flags)
{
    TAUEC_TRY(tauec_secret_batch_open(batch));
    if (authority == NULL || authority->domain->ctx != batch->ctx)
        return TAUEC_ERR_ARGUMENT;

    const tauec_status status =
        begin_sign(authority, &batch->signer, key, (tauec_span){compact, compact_len},
                   (tauec_span){id, id_len}, hash);

    return tauec_secret_batch_sign(batch, status, sig, sig_len, (tauec_span){message, message_len},
                                   flags);
}

tauec_status tauec_icnr_signer_new(const tauec_authority *authority, tauec_signer **signer,
                                   const tauec_seckey *key, const uint8_t *compact,
                                   size_t compact_len, const uint8_t *id, size_t id_len,
                                   const char *hash)
{
    if (!TAUEC_RESET(signer))
        return TAUEC_ERR_ARGUMENT;

    tauec_signer made = {0};
    tauec_status status = begin_sign(authority, &made, key, (tauec_span){compact, compact_len},
                                     (tauec_span){id, id_len}, hash);

    if (status == TAUEC_OK)
        status = tauec_signer_move(signer, &made);
    tauec_signer_release(&made);
    return status;
}

static tauec_status begin_verify(const tauec_authority *authority, tauec_verify_item *item,
                                 tauec_hasher *hasher, tauec_span compact, tauec_span id,
                                 const char *hash)
{
    tauec_icnr_context context;
    const tauec_hash *fetched;

    if (authority == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_fetch_hash(&authority->domain->ctx->platform, &fetched, hash));
    TAUEC_TRY(tauec_icnr_item_set_key(item, hasher, &context, authority, compact, id));
    tauec_hasher_start(hasher, fetched);
    return hash_prefix(hasher, &context, compact);
}

tauec_status tauec_icnr_verify(const tauec_authority *authority, const uint8_t *compact,
                               size_t compact_len, const uint8_t *id, size_t id_len,
                               const uint8_t *sig, size_t sig_len, const uint8_t *message,
                               size_t message_len, const char *hash, unsigned flags)
{
    tauec_verifier verifier = {0};
    tauec_status status =
        begin_verify(authority, &verifier.item, &verifier.hasher,
                     (tauec_span){compact, compact_len}, (tauec_span){id, id_len}, hash);

    if (status == TAUEC_OK)
        status = tauec_verifier_run(&verifier, sig, sig_len, message, message_len, flags);
    tauec_hasher_release(&verifier.hasher);
    return status;
}

tauec_status tauec_icnr_verifier_new(const tauec_authority *authority, tauec_verifier **verifier,
                                     const uint8_t *compact, size_t compact_len, const uint8_t *id,
                                     size_t id_len, const char *hash)
{
    if (!TAUEC_RESET(verifier))
        return TAUEC_ERR_ARGUMENT;

    tauec_verifier made = {0};
    tauec_status status =
        begin_verify(authority, &made.item, &made.hasher, (tauec_span){compact, compact_len},
                     (tauec_span){id, id_len}, hash);

    if (status == TAUEC_OK)
        status = tauec_verifier_move(verifier, &made);
    tauec_hasher_release(&made.hasher);
    return status;
}

tauec_status tauec_batch_add_icnr(tauec_batch *batch, const tauec_authority *authority,
                                  const uint8_t *compact, size_t compact_len, const uint8_t *id,
                                  size_t id_len, const uint8_t *sig, size_t sig_len,
                                  const char *hash, unsigned flags)
{
    tauec_batch_slot slot;

    TAUEC_TRY(tauec_batch_open_under(batch, &slot, authority));

    tauec_status status =
        begin_verify(authority, slot.item, slot.hasher, (tauec_span){compact, compact_len},
                     (tauec_span){id, id_len}, hash);

    return status == TAUEC_OK ? tauec_batch_commit(batch, sig, sig_len, flags)
                              : tauec_batch_refuse(batch, status);
}
