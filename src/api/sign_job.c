/* Signing in a secret batch. */
#include "api/secret_batch.h"
#include "platform/hedge.h"
#include "protocol/rfc6979.h"
#include "protocol/sign.h"

typedef struct {
    tauec_job job;
    tauec_sign_request request;
    tauec_int d;
} sign_job;

static tauec_status write_signature(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    const tauec_sign_request *request = &((sign_job *)job)->request;
    const tauec_curve *curve = env->group->curve;
    tauec_signature signature;

    /* One nonce in about n gives no signature. */
    if (!tauec_sign_with_product(curve, &signature, request->d, &request->e, &job->point, &job->k))
        return tauec_signer_sign(env, hasher, request);
    *request->sig_len = tauec_signature_encode(curve, request->sig, &signature, request->flags);
    return TAUEC_OK;
}

static tauec_status deterministic_nonce(const tauec_env *env, tauec_int *k,
                                        const tauec_sign_request *request)
{
    tauec_rfc6979 nonces;
    tauec_status status = tauec_rfc6979_init(&nonces, env, request->hash, request->d, &request->e);

    if (status == TAUEC_OK)
        status = tauec_rfc6979_next(&nonces, k);
    tauec_rfc6979_release(&nonces);
    return status;
}

static tauec_status hedged_nonce(tauec_env env, tauec_hasher *hasher, tauec_int *k,
                                 const tauec_sign_request *request)
{
    tauec_hedge hedge;
    tauec_status status = tauec_hedge_next_nonce(&hedge, &env);

    if (status == TAUEC_OK)
        status = tauec_sign_hedged_nonce(&env, hasher, k, request->d, &request->e, 0);
    tauec_wipe(&hedge, sizeof hedge);
    return status;
}

static tauec_status choose_nonce(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    const tauec_sign_request *request = &((sign_job *)job)->request;

    TAUEC_TRY(request->flags & TAUEC_SIG_DETERMINISTIC
                  ? deterministic_nonce(env, &job->k, request)
                  : hedged_nonce(*env, hasher, &job->k, request));
    return tauec_job_ask(job, TAUEC_JOB_BASE_AND_INVERSE, write_signature);
}

/* Adds a request that was made with TAUEC_OK, or else refuses. */
static tauec_status add_request(tauec_secret_batch *batch, tauec_status made,
                                const tauec_signer *signer, const tauec_sign_request *request)
{
    if (made == TAUEC_OK) {
        sign_job *sign = tauec_secret_batch_add(batch, sizeof *sign, signer->domain, choose_nonce);

        sign->d = signer->d;
        sign->request = *request;
        sign->request.d = &sign->d;
    }
    tauec_wipe(&batch->signer.d, sizeof batch->signer.d);
    return made == TAUEC_OK ? TAUEC_OK : tauec_secret_batch_refuse(batch, made);
}

tauec_status tauec_secret_batch_sign(tauec_secret_batch *batch, tauec_status begun, uint8_t *sig,
                                     size_t *sig_len, tauec_span message, unsigned flags)
{
    tauec_sign_request request;
    tauec_status status = begun;

    if (status == TAUEC_OK)
        status = tauec_signer_update(&batch->signer, message.data, message.len);
    if (status == TAUEC_OK)
        status = tauec_signer_request(&request, &batch->signer, sig, sig_len, flags);
    return add_request(batch, status, &batch->signer, &request);
}

tauec_status tauec_secret_batch_add_signer(tauec_secret_batch *batch, uint8_t *sig, size_t *sig_len,
                                           tauec_signer *signer, unsigned flags)
{
    tauec_sign_request request;

    TAUEC_TRY(tauec_secret_batch_open(batch));
    if (signer == NULL || signer->domain->ctx != batch->ctx)
        return TAUEC_ERR_ARGUMENT;
    return add_request(batch, tauec_signer_request(&request, signer, sig, sig_len, flags), signer,
                       &request);
}

tauec_status tauec_secret_batch_add_ecdsa(tauec_secret_batch *batch, uint8_t *sig, size_t *sig_len,
                                          const tauec_seckey *key, const uint8_t *message,
                                          size_t message_len, const char *hash, unsigned flags)
{
    TAUEC_TRY(tauec_secret_batch_open(batch));
    return tauec_secret_batch_sign(batch, tauec_signer_begin(&batch->signer, batch->ctx, key, hash),
                                   sig, sig_len, (tauec_span){message, message_len}, flags);
}

tauec_status tauec_secret_batch_add_ecdsa_digest(tauec_secret_batch *batch, uint8_t *sig,
                                                 size_t *sig_len, const tauec_seckey *key,
                                                 const uint8_t *digest, size_t digest_len,
                                                 const char *hash, unsigned flags)
{
    tauec_sign_request request;

    TAUEC_TRY(tauec_secret_batch_open(batch));

    const tauec_status status =
        tauec_signer_request_digest(&request, &batch->signer, batch->ctx, sig, sig_len, key,
                                    (tauec_span){digest, digest_len}, hash, flags);

    return add_request(batch, status, &batch->signer, &request);
}
