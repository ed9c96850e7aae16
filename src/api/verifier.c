#include "api/verifier.h"

#include <tauec/ecdsa.h>

tauec_status tauec_verifier_run(tauec_verifier *verifier, const uint8_t *sig, size_t sig_len,
                                const uint8_t *message, size_t message_len, unsigned flags)
{
    TAUEC_TRY(tauec_verifier_update(verifier, message, message_len));
    return tauec_verifier_final(verifier, sig, sig_len, flags);
}

tauec_status tauec_verifier_move(tauec_verifier **stream, tauec_verifier *verifier)
{
    tauec_verify_item *item = &verifier->item;

    if (item->input.compressed) {
        const tauec_env env = tauec_domain_env(item->domain, TAUEC_USES_ROOTS);

        TAUEC_TRY(tauec_verify_input_decompress(&env, &item->input));
    }
    if ((*stream = OPENSSL_memdup(verifier, sizeof *verifier)) == NULL)
        return TAUEC_ERR_MEMORY;
    verifier->hasher.state = NULL;
    return TAUEC_OK;
}

tauec_status tauec_verifier_update(tauec_verifier *verifier, const uint8_t *data, size_t data_len)
{
    return verifier != NULL ? tauec_hasher_feed(&verifier->hasher, data, data_len)
                            : TAUEC_ERR_ARGUMENT;
}

tauec_status tauec_verifier_final(tauec_verifier *verifier, const uint8_t *sig, size_t sig_len,
                                  unsigned flags)
{
    if (verifier == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_verify_item_finish_digest(&verifier->item, &verifier->hasher));
    TAUEC_TRY(tauec_verify_item_set_signature(&verifier->item, sig, sig_len, flags));
    return tauec_verify_item_run(&verifier->item);
}

tauec_status tauec_verifier_dup(tauec_verifier **copy, const tauec_verifier *verifier)
{
    if (!TAUEC_RESET(copy) || verifier == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_verifier made = *verifier;
    tauec_status status = tauec_hasher_copy(&made.hasher, &verifier->hasher);

    if (status == TAUEC_OK)
        status = tauec_verifier_move(copy, &made);
    tauec_hasher_release(&made.hasher);
    return status;
}

void tauec_verifier_free(tauec_verifier *verifier)
{
    if (verifier != NULL)
        tauec_hasher_release(&verifier->hasher);
    OPENSSL_free(verifier);
}

tauec_status tauec_verify_digest(tauec_verify_item *item, const uint8_t *sig, size_t sig_len,
                                 const uint8_t *digest, size_t digest_len, unsigned flags)
{
    TAUEC_TRY(tauec_verify_item_set_digest(item, digest, digest_len));
    TAUEC_TRY(tauec_verify_item_set_signature(item, sig, sig_len, flags));
    return tauec_verify_item_run(item);
}

/* Plain ECDSA */

tauec_status tauec_ecdsa_begin_verify(tauec_ctx *ctx, tauec_verify_item *item, tauec_hasher *hasher,
                                      const tauec_pubkey *key, const char *hash)
{
    TAUEC_TRY(tauec_verify_item_set_key(item, ctx, key));
    return tauec_hasher_start_named(hasher, &ctx->platform, hash);
}

tauec_status tauec_ecdsa_verify(tauec_ctx *ctx, const tauec_pubkey *key, const uint8_t *sig,
                                size_t sig_len, const uint8_t *message, size_t message_len,
                                const char *hash, unsigned flags)
{
    tauec_verifier verifier = {0};
    tauec_status status =
        tauec_ecdsa_begin_verify(ctx, &verifier.item, &verifier.hasher, key, hash);

    if (status == TAUEC_OK)
        status = tauec_verifier_run(&verifier, sig, sig_len, message, message_len, flags);
    tauec_hasher_release(&verifier.hasher);
    return status;
}

tauec_status tauec_ecdsa_verifier_new(tauec_ctx *ctx, tauec_verifier **verifier,
                                      const tauec_pubkey *key, const char *hash)
{
    if (!TAUEC_RESET(verifier))
        return TAUEC_ERR_ARGUMENT;

    tauec_verifier made = {0};
    tauec_status status = tauec_ecdsa_begin_verify(ctx, &made.item, &made.hasher, key, hash);

    if (status == TAUEC_OK)
        status = tauec_verifier_move(verifier, &made);
    tauec_hasher_release(&made.hasher);
    return status;
}

tauec_status tauec_ecdsa_verify_digest(tauec_ctx *ctx, const tauec_pubkey *key, const uint8_t *sig,
                                       size_t sig_len, const uint8_t *digest, size_t digest_len,
                                       unsigned flags)
{
    tauec_verify_item item;

    TAUEC_TRY(tauec_verify_item_set_key(&item, ctx, key));
    return tauec_verify_digest(&item, sig, sig_len, digest, digest_len, flags);
}
