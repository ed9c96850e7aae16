#include "api/verifier.h"

#include <tauec/ecdsa.h>

tauec_status tauec_verifier_run(tauec_verifier *verifier, tauec_status begun, const uint8_t *sig,
                                size_t sig_len, const uint8_t *message, size_t message_len,
                                unsigned flags)
{
    tauec_status status = begun;

    if (status == TAUEC_OK)
        status = tauec_verifier_update(verifier, message, message_len);
    if (status == TAUEC_OK)
        status = tauec_verifier_final(verifier, sig, sig_len, flags);
    tauec_hasher_release(&verifier->hasher);
    return status;
}

tauec_status tauec_verifier_publish(tauec_verifier *verifier, tauec_status begun,
                                    tauec_verifier **stream)
{
    tauec_status status = TAUEC_RESET(stream) ? begun : TAUEC_ERR_ARGUMENT;

    if (status == TAUEC_OK)
        status = tauec_verify_input_decompress(&verifier->input);
    if (status == TAUEC_OK && (*stream = OPENSSL_memdup(verifier, sizeof *verifier)) == NULL)
        status = TAUEC_ERR_MEMORY;
    if (status != TAUEC_OK)
        tauec_hasher_release(&verifier->hasher);
    return status;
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
    TAUEC_TRY(tauec_verify_input_finish_digest(&verifier->input, &verifier->hasher));
    TAUEC_TRY(tauec_verify_input_set_signature(&verifier->input, sig, sig_len, flags));
    return tauec_verify_input_verify(&verifier->input);
}

tauec_status tauec_verifier_dup(tauec_verifier **copy, const tauec_verifier *verifier)
{
    if (!TAUEC_RESET(copy) || verifier == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_verifier twin = *verifier;

    return tauec_verifier_publish(&twin, tauec_hasher_copy(&twin.hasher, &verifier->hasher), copy);
}

void tauec_verifier_free(tauec_verifier *verifier)
{
    if (verifier != NULL)
        tauec_hasher_release(&verifier->hasher);
    OPENSSL_free(verifier);
}

tauec_status tauec_verify_digest(tauec_verify_input *input, const uint8_t *sig, size_t sig_len,
                                 const uint8_t *digest, size_t digest_len, unsigned flags)
{
    if (!tauec_readable(digest, digest_len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_verify_input_set_digest(input, digest, digest_len));
    TAUEC_TRY(tauec_verify_input_set_signature(input, sig, sig_len, flags));
    return tauec_verify_input_verify(input);
}

/* Plain ECDSA */

tauec_status tauec_ecdsa_begin_verify(tauec_ctx *ctx, tauec_verify_input *input,
                                      tauec_hasher *hasher, const tauec_pubkey *key,
                                      const char *hash)
{
    TAUEC_TRY(tauec_verify_input_set_key(input, ctx, key));
    return tauec_hasher_start_named(hasher, ctx, hash);
}

tauec_status tauec_ecdsa_verify(tauec_ctx *ctx, const tauec_pubkey *key, const uint8_t *sig,
                                size_t sig_len, const uint8_t *message, size_t message_len,
                                const char *hash, unsigned flags)
{
    tauec_verifier verifier = {0};
    tauec_status begun =
        tauec_ecdsa_begin_verify(ctx, &verifier.input, &verifier.hasher, key, hash);

    return tauec_verifier_run(&verifier, begun, sig, sig_len, message, message_len, flags);
}

tauec_status tauec_ecdsa_verifier_new(tauec_ctx *ctx, tauec_verifier **verifier,
                                      const tauec_pubkey *key, const char *hash)
{
    tauec_verifier made = {0};
    tauec_status begun = tauec_ecdsa_begin_verify(ctx, &made.input, &made.hasher, key, hash);

    return tauec_verifier_publish(&made, begun, verifier);
}

tauec_status tauec_ecdsa_verify_digest(tauec_ctx *ctx, const tauec_pubkey *key, const uint8_t *sig,
                                       size_t sig_len, const uint8_t *digest, size_t digest_len,
                                       unsigned flags)
{
    tauec_verify_input input;

    TAUEC_TRY(tauec_verify_input_set_key(&input, ctx, key));
    return tauec_verify_digest(&input, sig, sig_len, digest, digest_len, flags);
}
