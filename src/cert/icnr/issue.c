/* Issuing a certificate: the requester's two steps, and the authority's between them. */
#include "api/batch.h"
#include "api/secret_batch.h"
#include "api/verifier.h"
#include "cert/icnr/files.h"

tauec_status tauec_icnr_blind(tauec_ctx *ctx, tauec_icnr_request **request,
                              const tauec_seckey *secret)
{
    if (!TAUEC_RESET(request))
        return TAUEC_ERR_ARGUMENT;

    tauec_icnr_request made = {.proof_len = sizeof made.proof};
    tauec_signer signer = {0};
    tauec_status status = tauec_signer_begin(&signer, ctx, secret, NULL);

    if (status == TAUEC_OK) {
        tauec_key_compress(&signer.domain->group, &made.r, &secret->pub);
        tauec_icnr_hash_request(&signer.hasher, &made.r);
        status = tauec_signer_final(&signer, made.proof, &made.proof_len, 0);
    }
    tauec_signer_release(&signer);
    TAUEC_TRY(status);
    *request = OPENSSL_memdup(&made, sizeof made);
    return *request != NULL ? TAUEC_OK : TAUEC_ERR_MEMORY;
}

/* Starts to verify a request's proof of possession. */
static tauec_status hash_proof(tauec_ctx *ctx, tauec_verify_item *item, tauec_hasher *hasher,
                               const tauec_icnr_request *request)
{
    TAUEC_TRY(tauec_ecdsa_begin_verify(ctx, item, hasher, &request->r.key, NULL));
    tauec_icnr_hash_request(hasher, &request->r);
    return hasher->status;
}

static tauec_status check_proof(tauec_ctx *ctx, tauec_hasher *hasher,
                                const tauec_icnr_request *request)
{
    tauec_verify_item item;

    TAUEC_TRY(hash_proof(ctx, &item, hasher, request));
    TAUEC_TRY(tauec_verify_item_finish_digest(&item, hasher));
    if (tauec_verify_item_set_signature(&item, request->proof, request->proof_len, 0) != TAUEC_OK ||
        tauec_verify_item_run(&item) != TAUEC_OK)
        return TAUEC_ERR_REQUEST_PROOF;
    return TAUEC_OK;
}

static tauec_icnr_context context_of(const tauec_icnr_cert *cert)
{
    return (tauec_icnr_context){&cert->issuer, {cert->id, cert->id_len}};
}

/* Checks the arguments of tauec_icnr_ttp, and makes a response that has its issuer and identity.
 * The caller frees that, whatever the status. */
static tauec_status begin_response(tauec_ctx *ctx, tauec_icnr_response **made,
                                   const tauec_seckey *key, const tauec_icnr_request *request,
                                   tauec_span id)
{
    tauec_icnr_context context;

    *made = NULL;
    if (ctx == NULL || key == NULL || request == NULL || !tauec_readable(id.data, id.len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_prime_order(key->pub.curve));
    TAUEC_TRY(tauec_need_same_curve(key->pub.curve, request->r.key.curve));
    if ((*made = OPENSSL_zalloc(sizeof **made)) == NULL)
        return TAUEC_ERR_MEMORY;
    tauec_key_compress(tauec_ctx_group(ctx, key->pub.curve), &(*made)->cert.issuer, &key->pub);
    TAUEC_TRY(tauec_icnr_context_init(&context, &(*made)->cert.issuer, id));
    return tauec_icnr_cert_set_id(&(*made)->cert, &context);
}

static tauec_status respond(const tauec_env *env, tauec_hasher *hasher, tauec_icnr_response *made,
                            const tauec_int *t, const tauec_compressed_key *request)
{
    const tauec_icnr_context context = context_of(&made->cert);

    return tauec_icnr_issue(env, hasher, made->cert.compact, &made->s, t, &context, request);
}

static void end_response(tauec_icnr_response **response, tauec_icnr_response *made,
                         tauec_status status)
{
    if (status == TAUEC_OK)
        *response = made;
    else
        tauec_icnr_response_free(made);
}

tauec_status tauec_icnr_ttp(tauec_ctx *ctx, tauec_icnr_response **response,
                            const tauec_seckey *authority_key, const tauec_icnr_request *request,
                            const uint8_t *id, size_t id_len)
{
    if (!TAUEC_RESET(response))
        return TAUEC_ERR_ARGUMENT;

    tauec_icnr_response *made;
    tauec_hasher hasher = {0};
    tauec_status status =
        begin_response(ctx, &made, authority_key, request, (tauec_span){id, id_len});

    if (status == TAUEC_OK)
        status = check_proof(ctx, &hasher, request);
    if (status == TAUEC_OK) {
        const tauec_env env = tauec_ctx_env(ctx, authority_key->pub.curve, TAUEC_USES_COMB);
        tauec_int t;

        tauec_seckey_scalar(&t, authority_key);
        status = respond(&env, &hasher, made, &t, &request->r);
        tauec_wipe(&t, sizeof t);
    }
    tauec_hasher_release(&hasher);
    end_response(response, made, status);
    return status;
}

/* The same in a batch */

typedef struct {
    tauec_job job;
    tauec_int t;
    tauec_compressed_key request;
    const tauec_status *proof;
    tauec_icnr_response *made, **response;
} issue_job;

_Static_assert(sizeof(issue_job) <= TAUEC_MAX_JOB_SIZE, "it fits the queue");

static tauec_status respond_with_product(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    const issue_job *issue = (issue_job *)job;
    tauec_icnr_response *made = issue->made;
    const tauec_icnr_context context = context_of(&made->cert);
    tauec_int h;

    TAUEC_TRY(tauec_icnr_hash_context(env, hasher, &h, &context));
    if (tauec_icnr_issue_with_product(env->group, made->cert.compact, &made->s, &issue->t,
                                      &issue->request.key.point, &h, &job->k, &job->point))
        return TAUEC_OK;
    return respond(env, hasher, made, &issue->t, &issue->request);
}

static tauec_status choose_nonce(tauec_job *job, const tauec_env *env, tauec_hasher *hasher)
{
    const issue_job *issue = (issue_job *)job;

    if (*issue->proof != TAUEC_OK)
        return TAUEC_ERR_REQUEST_PROOF;
    TAUEC_TRY(tauec_icnr_nonce(env, hasher, &job->k, &issue->t, context_of(&issue->made->cert).id,
                               &issue->request, 0));
    return tauec_job_ask(job, TAUEC_JOB_BASE, respond_with_product);
}

static void end_job(tauec_job *job, tauec_status status)
{
    end_response(((issue_job *)job)->response, ((issue_job *)job)->made, status);
}

static tauec_status queue_proof(tauec_secret_batch *batch, const tauec_icnr_request *request)
{
    tauec_batch_slot slot;

    if (batch->proofs == NULL)
        TAUEC_TRY(tauec_batch_new(batch->ctx, &batch->proofs));
    TAUEC_TRY(tauec_batch_open(batch->proofs, &slot));
    TAUEC_TRY(hash_proof(slot.ctx, slot.item, slot.hasher, request));
    return tauec_batch_commit(batch->proofs, request->proof, request->proof_len, 0);
}

tauec_status tauec_secret_batch_add_icnr_ttp(tauec_secret_batch *batch,
                                             tauec_icnr_response **response,
                                             const tauec_seckey *authority_key,
                                             const tauec_icnr_request *request, const uint8_t *id,
                                             size_t id_len)
{
    if (!TAUEC_RESET(response))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_secret_batch_open(batch));

    tauec_icnr_response *made;
    tauec_status status =
        begin_response(batch->ctx, &made, authority_key, request, (tauec_span){id, id_len});

    if (status == TAUEC_OK)
        status = queue_proof(batch, request);
    if (status != TAUEC_OK) {
        tauec_icnr_response_free(made);
        return tauec_secret_batch_refuse(batch, status);
    }

    issue_job *issue = tauec_secret_batch_add(
        batch, sizeof *issue, tauec_ctx_domain(batch->ctx, authority_key->pub.curve), choose_nonce);

    issue->job.end = end_job;
    tauec_seckey_scalar(&issue->t, authority_key);
    issue->request = request->r;
    issue->proof = &batch->verdicts[tauec_batch_count(batch->proofs) - 1];
    issue->made = made;
    issue->response = response;
    return TAUEC_OK;
}

/* The requester again */

tauec_status tauec_icnr_finalkey(const tauec_authority *authority, tauec_seckey **key,
                                 const tauec_seckey *secret, const tauec_icnr_response *response)
{
    if (!TAUEC_RESET(key) || authority == NULL || secret == NULL || response == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_icnr_cert *cert = &response->cert;
    tauec_pubkey pub = {.curve = authority->w.key.curve};
    const tauec_span compact = {cert->compact, tauec_icnr_compact_len(pub.curve)};
    tauec_icnr_context context;
    tauec_verify_item item;
    tauec_hasher hasher = {0};
    tauec_int d;

    TAUEC_TRY(tauec_icnr_cert_check_issuer(cert, &authority->w.key));
    TAUEC_TRY(tauec_need_same_curve(pub.curve, secret->pub.curve));

    tauec_status status = tauec_icnr_item_set_key(&item, &hasher, &context, authority, compact,
                                                  (tauec_span){cert->id, cert->id_len});

    tauec_hasher_release(&hasher);
    TAUEC_TRY(status);

    const tauec_env env = tauec_verify_item_env(&item, TAUEC_USES_COMB);

    tauec_seckey_scalar(&d, secret);
    status = tauec_icnr_accept(&env, &pub.point, &d, &item.input, &response->s);
    if (status == TAUEC_OK)
        status = tauec_seckey_new(key, &pub, d.w);
    tauec_wipe(&d, sizeof d);
    return status;
}
