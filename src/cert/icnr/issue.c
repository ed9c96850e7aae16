/* Issuing a certificate: the requester's two steps, and the authority's between them. */
#include <tauec/ecdsa.h>

#include "protocol/declassify.h"
#include "cert/icnr/files.h"
#include "protocol/implicit.h"
#include "protocol/scalar.h"

#define PROOF_LABEL "tauec-icnr-v1 req"

/* What a request's proof signs. */
typedef struct {
    uint8_t data[sizeof PROOF_LABEL + TAUEC_MAX_POINT_BYTES];
    size_t len;
} statement;

static statement state_request(const tauec_compressed_key *r)
{
    statement made = {PROOF_LABEL, sizeof PROOF_LABEL - 1};

    memcpy(made.data + made.len, r->encoded, r->encoded_len);
    made.len += r->encoded_len;
    return made;
}

tauec_status tauec_icnr_blind(tauec_ctx *ctx, tauec_icnr_request **request,
                              const tauec_seckey *secret)
{
    tauec_icnr_request made = {.proof_len = sizeof made.proof};

    if (!TAUEC_RESET(request) || ctx == NULL || secret == NULL)
        return TAUEC_ERR_ARGUMENT;
    tauec_compressed_key_init(ctx, &made.r, &secret->pub);

    const statement proved = state_request(&made.r);

    TAUEC_TRY(tauec_ecdsa_sign(ctx, made.proof, &made.proof_len, secret, proved.data, proved.len,
                               NULL, 0));
    *request = OPENSSL_memdup(&made, sizeof made);
    return *request != NULL ? TAUEC_OK : TAUEC_ERR_MEMORY;
}

static tauec_status check_proof(tauec_ctx *ctx, const tauec_icnr_request *request)
{
    const statement proved = state_request(&request->r);
    tauec_status status = tauec_ecdsa_verify(ctx, &request->r.key, request->proof,
                                             request->proof_len, proved.data, proved.len, NULL, 0);

    if (status == TAUEC_ERR_SIGNATURE_INVALID || status == TAUEC_ERR_SIGNATURE_ENCODING)
        return TAUEC_ERR_REQUEST_PROOF;
    return status;
}

/* D = R + jG, the certificate for D, and s = j - rt. False if j will not do. */
static bool certify_with_nonce(tauec_domain *domain, tauec_icnr_response *response,
                               const tauec_int *t, const tauec_affine *blinded, const tauec_int *h,
                               const tauec_int *j)
{
    const tauec_group *group = &domain->group;
    const tauec_modulus *n = &group->curve->order;
    tauec_affine d;
    tauec_int r;

    if (!tauec_implicit_point(domain, &d, blinded, j))
        return false;
    tauec_icnr_pack(group, response->cert.compact, &r, &d, h);
    if (tauec_int_is_zero(&r))
        return false;
    tauec_mod_mul(n, &response->s, &r, t);
    tauec_mod_sub(n, &response->s, j, &response->s);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    TAUEC_DECLASSIFY(&response->s, sizeof response->s); /* the response is sent in the clear */
    return true;
}

/* The hasher, t and j are scratch, for the caller to clean up. */
static tauec_status certify(tauec_domain *domain, tauec_hasher *hasher, tauec_int *t, tauec_int *j,
                            tauec_icnr_response *response, const tauec_seckey *key,
                            const tauec_compressed_key *blinded, tauec_span id)
{
    const tauec_nonce_use use = {
        TAUEC_LABEL("tauec-icnr-v1 nonce"), {blinded->encoded, blinded->encoded_len}, id};
    tauec_icnr_context context;
    tauec_int h;

    tauec_compressed_key_init(domain->ctx, &response->cert.issuer, &key->pub);
    TAUEC_TRY(tauec_icnr_context_init(&context, &response->cert.issuer, id.data, id.len));
    TAUEC_TRY(tauec_icnr_cert_set_id(&response->cert, &context));
    TAUEC_TRY(tauec_icnr_hash_context(domain, hasher, &h, &context));
    tauec_seckey_scalar(t, key);
    for (uint8_t attempt = 0; attempt < TAUEC_MAX_ATTEMPTS; attempt++) {
        TAUEC_TRY(tauec_scalar_hedged(domain, hasher, j, t, &use, attempt));
        if (certify_with_nonce(domain, response, t, &blinded->key.point, &h, j))
            return TAUEC_OK;
    }
    return TAUEC_ERR_RANDOM;
}

tauec_status tauec_icnr_ttp(tauec_ctx *ctx, tauec_icnr_response **response,
                            const tauec_seckey *authority_key, const tauec_icnr_request *request,
                            const uint8_t *id, size_t id_len)
{
    if (!TAUEC_RESET(response) || ctx == NULL || authority_key == NULL || request == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_curve *curve = authority_key->pub.curve;

    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(tauec_need_same_curve(curve, request->r.key.curve));
    TAUEC_TRY(check_proof(ctx, request));

    tauec_icnr_response *made = OPENSSL_zalloc(sizeof *made);
    tauec_hasher hasher = {0};
    tauec_int t, j;

    if (made == NULL)
        return TAUEC_ERR_MEMORY;

    tauec_status status = certify(tauec_ctx_domain(ctx, curve), &hasher, &t, &j, made,
                                  authority_key, &request->r, (tauec_span){id, id_len});

    tauec_wipe(&t, sizeof t);
    tauec_wipe(&j, sizeof j);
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
    const tauec_curve *curve = authority->w.key.curve;
    tauec_affine q;
    tauec_int d;

    TAUEC_TRY(tauec_icnr_cert_check_issuer(cert, &authority->w.key));
    TAUEC_TRY(tauec_need_same_curve(curve, secret->pub.curve));
    TAUEC_TRY(tauec_icnr_extract_point(authority, &q, cert->compact,
                                       tauec_icnr_compact_bytes(curve), cert->id, cert->id_len));
    tauec_seckey_scalar(&d, secret);
    tauec_mod_add(&curve->order, &d, &d, &response->s);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return tauec_implicit_key(authority, key, &d, &q);
}
