#include "api/signer.h"

#include <tauec/ecdsa.h>

#include "platform/fork_safe.h"
#include "platform/hedge.h"
#include "protocol/scalar.h"
#include "protocol/sign.h"

/* Fills in all of a request but e. */
static tauec_status begin_request(tauec_sign_request *request, const tauec_signer *signer,
                                  uint8_t *sig, size_t *sig_len, unsigned flags)
{
    if (!tauec_signature_flags_known(flags))
        return TAUEC_ERR_ARGUMENT;
    *request = (tauec_sign_request){.d = &signer->d,
                                    .hash = signer->hasher.hash,
                                    .flags = flags,
                                    .sig = sig,
                                    .sig_len = sig_len};
    return tauec_reserve(sig, sig_len, tauec_signature_bytes(signer->domain->group.curve, flags));
}

tauec_status tauec_signer_sign(const tauec_env *env, tauec_hasher *hasher,
                               const tauec_sign_request *request)
{
    tauec_signature signature;

    TAUEC_TRY(
        request->flags & TAUEC_SIG_DETERMINISTIC
            ? tauec_sign_deterministic(env, request->hash, &signature, request->d, &request->e)
            : tauec_sign_hedged(env, hasher, &signature, request->d, &request->e));
    *request->sig_len =
        tauec_signature_encode(env->group->curve, request->sig, &signature, request->flags);
    return TAUEC_OK;
}

static tauec_status sign_alone(tauec_signer *signer, const tauec_sign_request *request)
{
    tauec_env env = tauec_domain_env(signer->domain, TAUEC_USES_COMB);
    tauec_hedge hedge;
    tauec_status status =
        request->flags & TAUEC_SIG_DETERMINISTIC ? TAUEC_OK : tauec_hedge_next_nonce(&hedge, &env);

    if (status == TAUEC_OK)
        status = tauec_signer_sign(&env, &signer->hasher, request);
    tauec_wipe(&hedge, sizeof hedge);
    signer->hasher.status = TAUEC_ERR_STATE;
    return status;
}

static tauec_status take_key(tauec_signer *signer, tauec_ctx *ctx, const tauec_seckey *key)
{
    if (ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    signer->domain = tauec_ctx_domain(ctx, key->pub.curve);
    tauec_seckey_scalar(&signer->d, key);
    return tauec_need_prime_order(key->pub.curve);
}

tauec_status tauec_signer_begin(tauec_signer *signer, tauec_ctx *ctx, const tauec_seckey *key,
                                const char *hash)
{
    TAUEC_TRY(take_key(signer, ctx, key));
    return tauec_hasher_start_named(&signer->hasher, &ctx->platform, hash);
}

void tauec_signer_release(tauec_signer *signer)
{
    tauec_hasher_release(&signer->hasher);
    tauec_wipe(signer, sizeof *signer);
}

tauec_status tauec_signer_run(tauec_signer *signer, uint8_t *sig, size_t *sig_len,
                              const uint8_t *message, size_t message_len, unsigned flags)
{
    TAUEC_TRY(tauec_signer_update(signer, message, message_len));
    return tauec_signer_final(signer, sig, sig_len, flags);
}

tauec_status tauec_signer_move(tauec_signer **stream, tauec_signer *signer)
{
    if ((*stream = tauec_secure_malloc(sizeof **stream)) == NULL)
        return TAUEC_ERR_MEMORY;
    **stream = *signer;
    signer->hasher.state = NULL;
    return TAUEC_OK;
}

tauec_status tauec_signer_update(tauec_signer *signer, const uint8_t *data, size_t data_len)
{
    return signer != NULL ? tauec_hasher_feed(&signer->hasher, data, data_len) : TAUEC_ERR_ARGUMENT;
}

tauec_status tauec_signer_request(tauec_sign_request *request, tauec_signer *signer, uint8_t *sig,
                                  size_t *sig_len, unsigned flags)
{
    uint8_t digest[EVP_MAX_MD_SIZE];

    if (signer == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(signer->hasher.status);
    TAUEC_TRY(begin_request(request, signer, sig, sig_len, flags));
    TAUEC_TRY(tauec_hasher_finish(&signer->hasher, digest));
    tauec_scalar_from_digest(signer->domain->group.curve, &request->e, digest, request->hash->size);
    return TAUEC_OK;
}

tauec_status tauec_signer_request_digest(tauec_sign_request *request, tauec_signer *signer,
                                         tauec_ctx *ctx, uint8_t *sig, size_t *sig_len,
                                         const tauec_seckey *key, tauec_span digest,
                                         const char *hash, unsigned flags)
{
    if (!tauec_readable(digest.data, digest.len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(take_key(signer, ctx, key));
    if (flags & TAUEC_SIG_DETERMINISTIC)
        TAUEC_TRY(tauec_fetch_hash(&ctx->platform, &signer->hasher.hash, hash));
    TAUEC_TRY(begin_request(request, signer, sig, sig_len, flags));
    tauec_scalar_from_digest(key->pub.curve, &request->e, digest.data, digest.len);
    return TAUEC_OK;
}

tauec_status tauec_signer_final(tauec_signer *signer, uint8_t *sig, size_t *sig_len, unsigned flags)
{
    tauec_sign_request request;

    TAUEC_TRY(tauec_signer_request(&request, signer, sig, sig_len, flags));
    return sign_alone(signer, &request);
}

tauec_status tauec_signer_dup(tauec_signer **copy, const tauec_signer *signer)
{
    if (!TAUEC_RESET(copy) || signer == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_signer made = *signer;
    tauec_status status = tauec_hasher_copy(&made.hasher, &signer->hasher);

    if (status == TAUEC_OK)
        status = tauec_signer_move(copy, &made);
    tauec_signer_release(&made);
    return status;
}

void tauec_signer_free(tauec_signer *signer)
{
    if (signer != NULL)
        tauec_signer_release(signer);
    tauec_secure_free(signer, sizeof *signer);
}

/* Plain ECDSA */

tauec_status tauec_ecdsa_sign(tauec_ctx *ctx, uint8_t *sig, size_t *sig_len,
                              const tauec_seckey *key, const uint8_t *message, size_t message_len,
                              const char *hash, unsigned flags)
{
    tauec_signer signer = {0};
    tauec_status status = tauec_signer_begin(&signer, ctx, key, hash);

    if (status == TAUEC_OK)
        status = tauec_signer_run(&signer, sig, sig_len, message, message_len, flags);
    tauec_signer_release(&signer);
    return status;
}

tauec_status tauec_ecdsa_signer_new(tauec_ctx *ctx, tauec_signer **signer, const tauec_seckey *key,
                                    const char *hash)
{
    if (!TAUEC_RESET(signer))
        return TAUEC_ERR_ARGUMENT;

    tauec_signer made = {0};
    tauec_status status = tauec_signer_begin(&made, ctx, key, hash);

    if (status == TAUEC_OK)
        status = tauec_signer_move(signer, &made);
    tauec_signer_release(&made);
    return status;
}

tauec_status tauec_ecdsa_sign_digest(tauec_ctx *ctx, uint8_t *sig, size_t *sig_len,
                                     const tauec_seckey *key, const uint8_t *digest,
                                     size_t digest_len, const char *hash, unsigned flags)
{
    tauec_sign_request request;
    tauec_signer signer = {0};
    tauec_status status = tauec_signer_request_digest(
        &request, &signer, ctx, sig, sig_len, key, (tauec_span){digest, digest_len}, hash, flags);

    if (status == TAUEC_OK)
        status = sign_alone(&signer, &request);
    tauec_signer_release(&signer);
    return status;
}
