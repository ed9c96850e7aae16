/* Issuing a certificate: the requester's two steps, and the authority's between them. */
#include "api/signer.h"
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

static tauec_status check_proof(tauec_ctx *ctx, tauec_hasher *hasher,
                                const tauec_icnr_request *request)
{
    tauec_verify_item item;

    TAUEC_TRY(tauec_ecdsa_begin_verify(ctx, &item, hasher, &request->r.key, NULL));
    tauec_icnr_hash_request(hasher, &request->r);
    TAUEC_TRY(tauec_verify_item_finish_digest(&item, hasher));
    if (tauec_verify_item_set_signature(&item, request->proof, request->proof_len, 0) != TAUEC_OK ||
        tauec_verify_item_run(&item) != TAUEC_OK)
        return TAUEC_ERR_REQUEST_PROOF;
    return TAUEC_OK;
}

static tauec_status respond(tauec_ctx *ctx, tauec_hasher *hasher, tauec_icnr_response *response,
                            const tauec_seckey *key, const tauec_icnr_request *request,
                            tauec_span id)
{
    tauec_domain *domain = tauec_ctx_domain(ctx, key->pub.curve);
    tauec_icnr_context context;
    tauec_int t;

    TAUEC_TRY(check_proof(ctx, hasher, request));
    tauec_key_compress(&domain->group, &response->cert.issuer, &key->pub);
    TAUEC_TRY(tauec_icnr_context_init(&context, &response->cert.issuer, id));
    TAUEC_TRY(tauec_icnr_cert_set_id(&response->cert, &context));

    const tauec_env env = tauec_domain_env(domain, TAUEC_USES_COMB);

    tauec_seckey_scalar(&t, key);

    tauec_status status = tauec_icnr_issue(&env, hasher, response->cert.compact, &response->s, &t,
                                           &context, &request->r);

    tauec_wipe(&t, sizeof t);
    return status;
}

tauec_status tauec_icnr_ttp(tauec_ctx *ctx, tauec_icnr_response **response,
                            const tauec_seckey *authority_key, const tauec_icnr_request *request,
                            const uint8_t *id, size_t id_len)
{
    if (!TAUEC_RESET(response) || ctx == NULL || authority_key == NULL || request == NULL ||
        !tauec_readable(id, id_len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_prime_order(authority_key->pub.curve));
    TAUEC_TRY(tauec_need_same_curve(authority_key->pub.curve, request->r.key.curve));

    tauec_icnr_response *made = OPENSSL_zalloc(sizeof *made);
    tauec_hasher hasher = {0};

    if (made == NULL)
        return TAUEC_ERR_MEMORY;

    tauec_status status =
        respond(ctx, &hasher, made, authority_key, request, (tauec_span){id, id_len});

    tauec_hasher_release(&hasher);
    if (status == TAUEC_OK)
        *response = made;
    else
        tauec_icnr_response_free(made);
    return status;
}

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
