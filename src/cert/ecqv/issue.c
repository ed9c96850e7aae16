/* Issuing a certificate (SEC 4, 3.3, 3.4 and 3.6). */
#include "cert/ecqv/cert.h"
#include "protocol/declassify.h"
#include "protocol/implicit.h"
#include "protocol/scalar.h"

tauec_status tauec_ecqv_request(tauec_ctx *ctx, tauec_seckey **secret, uint8_t *out,
                                size_t *out_len, const tauec_curve *curve)
{
    if (!TAUEC_RESET(secret) || ctx == NULL || curve == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(tauec_reserve(out, out_len, tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED)));
    TAUEC_TRY(tauec_seckey_generate(ctx, secret, curve));
    tauec_sec1_encode(tauec_ctx_group(ctx, curve), out, &(*secret)->pub.point,
                      TAUEC_POINT_COMPRESSED);
    return TAUEC_OK;
}

typedef struct {
    const tauec_group *group;
    tauec_ecqv_encoder *encode;
    void *arg;
} encoder;

/* e = the hash of the certificate that the caller makes for p. */
static tauec_status hash_for(void *vencoder, tauec_int *e, const tauec_affine *p)
{
    const encoder *job = vencoder;
    const tauec_group *group = job->group;
    uint8_t point[1 + TAUEC_MAX_FIELD_BYTES];
    size_t len = tauec_sec1_encode(group, point, p, TAUEC_POINT_COMPRESSED);
    tauec_ecqv_cert *cert = NULL;
    tauec_status status = job->encode(job->arg, &cert, point, len);

    if (status == TAUEC_OK && cert != NULL && tauec_curve_equal(cert->p.curve, group->curve) &&
        tauec_affine_equal(&cert->p.point, p))
        *e = cert->e;
    else if (status == TAUEC_OK)
        status = TAUEC_ERR_ARGUMENT;
    tauec_ecqv_cert_free(cert);
    return status;
}

static tauec_status check_issue(const uint8_t *r, size_t *r_len, const tauec_seckey *authority_key,
                                const tauec_pubkey *request, tauec_ecqv_encoder *encode)
{
    if (authority_key == NULL || request == NULL || encode == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_prime_order(authority_key->pub.curve));
    TAUEC_TRY(tauec_need_same_curve(authority_key->pub.curve, request->curve));
    return tauec_reserve(r, r_len, request->curve->order_bytes);
}

static tauec_status certify(const tauec_env *env, tauec_hasher *hasher, uint8_t *r,
                            const tauec_int *t, const tauec_ecqv_draft *draft)
{
    tauec_int value;

    TAUEC_TRY(tauec_ecqv_certify(env, hasher, &value, t, draft));
    tauec_int_to_bytes(r, env->group->curve->order_bytes, &value);
    return TAUEC_OK;
}

tauec_status tauec_ecqv_issue(tauec_ctx *ctx, uint8_t *r, size_t *r_len,
                              const tauec_seckey *authority_key, const tauec_pubkey *request,
                              tauec_ecqv_encoder *encode, void *arg)
{
    if (ctx == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(check_issue(r, r_len, authority_key, request, encode));

    const tauec_env env = tauec_ctx_env(ctx, request->curve, TAUEC_USES_COMB);
    encoder job = {env.group, encode, arg};
    const tauec_ecqv_draft draft = {&authority_key->pub.point, &request->point, hash_for, &job};
    tauec_hasher hasher = {0};
    tauec_int t;

    tauec_seckey_scalar(&t, authority_key);

    tauec_status status = certify(&env, &hasher, r, &t, &draft);

    tauec_wipe(&t, sizeof t);
    tauec_hasher_release(&hasher);
    return status;
}

/* The same in a batch. Where a nonce may be of no use, which is one in about n, it starts again
 * alone. */

typedef struct {
    tauec_job job;
    tauec_int t, nonce;
    tauec_affine authority, request;
    encoder encoder;
    tauec_ecqv_draft draft;
    tauec_ecqv_issue_end *end;
    uint8_t *r;
} issue_job;

_Static_assert(sizeof(issue_job) <= TAUEC_MAX_JOB_SIZE, "it fits the queue");

/* The job has e and eP. The holder's key is infinity only if eP is -W, which has W's x. */
static tauec_status respond(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    const issue_job *issue = (issue_job *)job;
    tauec_int value;

    TAUEC_DECLASSIFY(&job->point, sizeof job->point); /* e and P are public */
    if (tauec_int_equal(&job->point.x, &issue->authority.x))
        return certify(env, hasher, issue->r, &issue->t, &issue->draft);
    tauec_ecqv_response(env->group->curve, &value, &issue->t, &job->k, &issue->nonce);
    tauec_int_to_bytes(issue->r, env->group->curve->order_bytes, &value);
    return TAUEC_OK;
}

/* The job has the nonce k and kG. */
static tauec_status make_certificate(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    issue_job *issue = (issue_job *)job;
    tauec_affine kg = job->point;

    if (!tauec_implicit_point(env->group, &job->point, &issue->request, &kg))
        return certify(env, hasher, issue->r, &issue->t, &issue->draft);
    issue->nonce = job->k;
    TAUEC_TRY(hash_for(&issue->encoder, &job->k, &job->point));
    return tauec_job_ask(job, TAUEC_JOB_POINT, respond);
}

static tauec_status choose_nonce(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    const issue_job *issue = (issue_job *)job;

    TAUEC_TRY(tauec_ecqv_nonce(env, hasher, &job->k, &issue->t, &issue->draft, 0));
    return tauec_job_ask(job, TAUEC_JOB_BASE, make_certificate);
}

static void end_job(tauec_job *job, tauec_status status)
{
    ((issue_job *)job)->end(((issue_job *)job)->encoder.arg, status);
}

tauec_status tauec_ecqv_add_issue(tauec_secret_batch *batch, uint8_t *r, size_t *r_len,
                                  const tauec_seckey *authority_key, const tauec_pubkey *request,
                                  tauec_ecqv_encoder *encode, tauec_ecqv_issue_end *end, void *arg)
{
    TAUEC_TRY(check_issue(r, r_len, authority_key, request, encode));

    tauec_domain *domain = tauec_ctx_domain(batch->ctx, request->curve);
    issue_job *issue = tauec_secret_batch_add(batch, sizeof *issue, domain, choose_nonce);

    issue->job.end = end != NULL ? end_job : NULL;
    tauec_seckey_scalar(&issue->t, authority_key);
    issue->authority = authority_key->pub.point;
    issue->request = request->point;
    issue->encoder = (encoder){&domain->group, encode, arg};
    issue->draft =
        (tauec_ecqv_draft){&issue->authority, &issue->request, hash_for, &issue->encoder};
    issue->end = end;
    issue->r = r;
    return TAUEC_OK;
}

tauec_status tauec_secret_batch_add_ecqv_issue(tauec_secret_batch *batch, uint8_t *r, size_t *r_len,
                                               const tauec_seckey *authority_key,
                                               const tauec_pubkey *request,
                                               tauec_ecqv_encoder *encode, void *arg)
{
    TAUEC_TRY(tauec_secret_batch_open(batch));

    const tauec_status status =
        tauec_ecqv_add_issue(batch, r, r_len, authority_key, request, encode, NULL, arg);

    return status == TAUEC_OK ? TAUEC_OK : tauec_secret_batch_refuse(batch, status);
}

/* The requester again */

tauec_status tauec_ecqv_accept(const tauec_authority *authority, tauec_seckey **key,
                               const tauec_seckey *secret, const tauec_ecqv_cert *cert,
                               const uint8_t *r, size_t r_len)
{
    tauec_verify_item item;
    tauec_int value, d;

    if (!TAUEC_RESET(key) || secret == NULL || !tauec_readable(r, r_len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ecqv_item_set_key(&item, authority, cert));

    tauec_pubkey pub = {.curve = authority->w.key.curve};

    TAUEC_TRY(tauec_need_same_curve(pub.curve, secret->pub.curve));
    if (!tauec_scalar_read_vartime(pub.curve, &value, r, r_len))
        return TAUEC_ERR_RESPONSE_ENCODING;

    const tauec_env env = tauec_verify_item_env(&item, TAUEC_USES_COMB);

    tauec_seckey_scalar(&d, secret);

    tauec_status status = tauec_ecqv_receive(&env, &pub.point, &d, &item.input, &value);

    if (status == TAUEC_OK)
        status = tauec_seckey_new(key, &pub, d.w);
    tauec_wipe(&d, sizeof d);
    return status;
}
