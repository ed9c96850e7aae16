/* Using a certificate: extracting its key (SEC 4, 3.5), and verifying its holder's signatures. */
#include "api/batch.h"
#include "api/verifier.h"
#include "cert/ecqv/cert.h"

tauec_status tauec_ecqv_extract(const tauec_authority *authority, tauec_pubkey **key,
                                const tauec_ecqv_cert *cert)
{
    tauec_verify_item item;

    if (!TAUEC_RESET(key))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ecqv_item_set_key(&item, authority, cert));

    tauec_pubkey extracted = {.curve = authority->w.key.curve};

    TAUEC_TRY(tauec_verify_item_extract(&item, &extracted.point));
    return tauec_pubkey_dup(key, &extracted);
}

static tauec_status begin_verify(const tauec_authority *authority, tauec_verify_item *item,
                                 tauec_hasher *hasher, const tauec_ecqv_cert *cert,
                                 const char *hash)
{
    TAUEC_TRY(tauec_ecqv_item_set_key(item, authority, cert));
    return tauec_hasher_start_named(hasher, &authority->domain->ctx->platform, hash);
}

tauec_status tauec_ecqv_verify(const tauec_authority *authority, const tauec_ecqv_cert *cert,
                               const uint8_t *sig, size_t sig_len, const uint8_t *message,
                               size_t message_len, const char *hash, unsigned flags)
{
    tauec_verifier verifier = {0};
    tauec_status status = begin_verify(authority, &verifier.item, &verifier.hasher, cert, hash);

    if (status == TAUEC_OK)
        status = tauec_verifier_run(&verifier, sig, sig_len, message, message_len, flags);
    tauec_hasher_release(&verifier.hasher);
    return status;
}

tauec_status tauec_ecqv_verify_digest(const tauec_authority *authority, const tauec_ecqv_cert *cert,
                                      const uint8_t *sig, size_t sig_len, const uint8_t *digest,
                                      size_t digest_len, unsigned flags)
{
    tauec_verify_item item;

    TAUEC_TRY(tauec_ecqv_item_set_key(&item, authority, cert));
    return tauec_verify_digest(&item, sig, sig_len, digest, digest_len, flags);
}

tauec_status tauec_ecqv_verifier_new(const tauec_authority *authority, tauec_verifier **verifier,
                                     const tauec_ecqv_cert *cert, const char *hash)
{
    if (!TAUEC_RESET(verifier))
        return TAUEC_ERR_ARGUMENT;

    tauec_verifier made = {0};
    tauec_status status = begin_verify(authority, &made.item, &made.hasher, cert, hash);

    if (status == TAUEC_OK)
        status = tauec_verifier_move(verifier, &made);
    tauec_hasher_release(&made.hasher);
    return status;
}

tauec_status tauec_batch_add_ecqv(tauec_batch *batch, const tauec_authority *authority,
                                  const tauec_ecqv_cert *cert, const uint8_t *sig, size_t sig_len,
                                  const char *hash, unsigned flags)
{
    tauec_batch_slot slot;

    TAUEC_TRY(tauec_batch_open_under(batch, &slot, authority));

    tauec_status status = begin_verify(authority, slot.item, slot.hasher, cert, hash);

    return status == TAUEC_OK ? tauec_batch_commit(batch, sig, sig_len, flags)
                              : tauec_batch_refuse(batch, status);
}
