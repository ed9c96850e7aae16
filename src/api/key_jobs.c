/* Key generation and ECDH in a secret batch. */
#include "api/agree.h"
#include "api/secret_batch.h"
#include "protocol/agree.h"
#include "protocol/declassify.h"
#include "protocol/scalar.h"

typedef struct {
    tauec_job job;
    const tauec_curve *curve; /* by the name that was asked for */
    tauec_seckey **key;
} keygen_job;

static tauec_status make_key(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    const keygen_job *keygen = (keygen_job *)job;

    (void)env, (void)hasher;
    TAUEC_DECLASSIFY(&job->point, sizeof job->point); /* the public key */
    return tauec_seckey_new(keygen->key, &(tauec_pubkey){keygen->curve, job->point}, job->k.w);
}

static tauec_status draw_key(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    (void)hasher;
    TAUEC_TRY(tauec_scalar_random(env, &job->k));
    return tauec_job_ask(job, TAUEC_JOB_BASE, make_key);
}

tauec_status tauec_secret_batch_add_keygen(tauec_secret_batch *batch, tauec_seckey **key,
                                           const tauec_curve *curve)
{
    if (!TAUEC_RESET(key) || curve == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_secret_batch_open(batch));

    keygen_job *keygen = tauec_secret_batch_add(batch, sizeof *keygen,
                                                tauec_ctx_domain(batch->ctx, curve), draw_key);

    keygen->curve = curve;
    keygen->key = key;
    return TAUEC_OK;
}

typedef struct {
    tauec_job job;
    uint8_t *out;
} ecdh_job;

static tauec_status write_secret(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    (void)hasher;
    return tauec_agree_secret(env->group->curve, ((ecdh_job *)job)->out, &job->point);
}

static tauec_status multiply_peer(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    (void)env, (void)hasher;
    return tauec_job_ask(job, TAUEC_JOB_POINT, write_secret);
}

tauec_status tauec_secret_batch_add_ecdh(tauec_secret_batch *batch, uint8_t *out, size_t *out_len,
                                         const tauec_seckey *key, const tauec_pubkey *peer,
                                         unsigned flags)
{
    TAUEC_TRY(tauec_secret_batch_open(batch));

    const tauec_status status = tauec_ecdh_check(out, out_len, key, peer, flags);

    if (status != TAUEC_OK)
        return tauec_secret_batch_refuse(batch, status);

    ecdh_job *ecdh = tauec_secret_batch_add(
        batch, sizeof *ecdh, tauec_ctx_domain(batch->ctx, peer->curve), multiply_peer);

    ecdh->out = out;
    ecdh->job.point = peer->point;
    tauec_seckey_scalar(&ecdh->job.k, key);
    if (flags & TAUEC_ECDH_COFACTOR) {
        tauec_int d = ecdh->job.k;

        tauec_times_cofactor(peer->curve, &ecdh->job.k, &d);
        tauec_wipe(&d, sizeof d);
        tauec_wipe_stack(TAUEC_STACK_MODULAR);
    }
    return TAUEC_OK;
}
