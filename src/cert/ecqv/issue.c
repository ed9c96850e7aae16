/* Issuing a certificate (SEC 4, 3.3, 3.4 and 3.6). */
#include "protocol/declassify.h"
#include "cert/ecqv/cert.h"
#include "protocol/implicit.h"
#include "protocol/scalar.h"
#include "protocol/sec1.h"

tauec_status tauec_ecqv_request(tauec_ctx *ctx, tauec_seckey **secret, uint8_t *out,
                                size_t *out_len, const tauec_curve *curve)
{
    if (!TAUEC_RESET(secret) || ctx == NULL || curve == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(tauec_reserve(out, out_len, tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED)));
    TAUEC_TRY(tauec_seckey_generate(ctx, secret, curve));
    tauec_sec1_encode(&tauec_ctx_domain(ctx, curve)->group, out, &(*secret)->pub.point,
                      TAUEC_POINT_COMPRESSED);
    return TAUEC_OK;
}

typedef struct {
    tauec_domain *domain;
    const tauec_seckey *key;
    const tauec_pubkey *request;
    tauec_ecqv_encoder *encode;
    void *arg;
} issuing;

/* e = the hash of the certificate that the caller makes for p. */
static tauec_status hash_for(const issuing *job, tauec_int *e, const tauec_affine *p)
{
    const tauec_group *group = &job->domain->group;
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

static bool extracts_to_infinity(const issuing *job, const tauec_int *e, const tauec_affine *p)
{
    const tauec_term terms[] = {{e, p, NULL}, {&tauec_scalar_one, &job->key->pub.point, NULL}};
    tauec_affine q;

    tauec_sum_vartime(&job->domain->group, &q, terms, TAUEC_COUNT(terms), TAUEC_SUM_INTERLEAVED);
    return q.infinity;
}

/* P = R + kG and r = ek + t. The hasher and k are scratch, for the caller to clean up.
 *
 * One k in two different certificates would give t away, so k must depend on the contents, which
 * only the encoder knows. It therefore depends on the hash of a draft with R in the place of P. */
static tauec_status certify(const issuing *job, tauec_hasher *hasher, tauec_int *k, tauec_int *r,
                            const tauec_int *t)
{
    const tauec_curve *curve = job->domain->group.curve;
    uint8_t draft[TAUEC_INT_BYTES];
    const tauec_nonce_use use = {.label = TAUEC_LABEL("tauec-ecqv-v1 nonce"),
                                 .subject = {draft, curve->order_bytes}};
    tauec_affine p;
    tauec_int e;

    TAUEC_TRY(hash_for(job, &e, &job->request->point));
    tauec_int_to_bytes(draft, curve->order_bytes, &e);
    for (uint8_t attempt = 0; attempt < TAUEC_MAX_ATTEMPTS; attempt++) {
        TAUEC_TRY(tauec_scalar_hedged(job->domain, hasher, k, t, &use, attempt));
        if (!tauec_implicit_point(job->domain, &p, &job->request->point, k))
            continue;
        TAUEC_TRY(hash_for(job, &e, &p));
        if (extracts_to_infinity(job, &e, &p))
            continue;
        tauec_mod_mul(&curve->order, r, &e, k);
        tauec_mod_add(&curve->order, r, r, t);
        tauec_wipe_stack(TAUEC_STACK_MODULAR);
        TAUEC_DECLASSIFY(r, sizeof *r); /* it is sent in the clear */
        return TAUEC_OK;
    }
    return TAUEC_ERR_RANDOM;
}

tauec_status tauec_ecqv_issue(tauec_ctx *ctx, uint8_t *r, size_t *r_len,
                              const tauec_seckey *authority_key, const tauec_pubkey *request,
                              tauec_ecqv_encoder *encode, void *arg)
{
    if (ctx == NULL || authority_key == NULL || request == NULL || encode == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_curve *curve = authority_key->pub.curve;

    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(tauec_need_same_curve(curve, request->curve));
    TAUEC_TRY(tauec_reserve(r, r_len, curve->order_bytes));

    const issuing job = {tauec_ctx_domain(ctx, curve), authority_key, request, encode, arg};
    tauec_hasher hasher = {0};
    tauec_int t, k, value;

    tauec_seckey_scalar(&t, authority_key);

    tauec_status status = certify(&job, &hasher, &k, &value, &t);

    tauec_wipe(&t, sizeof t);
    tauec_wipe(&k, sizeof k);
    tauec_hasher_release(&hasher);
    if (status == TAUEC_OK)
        tauec_int_to_bytes(r, curve->order_bytes, &value);
    return status;
}

/* d = e secret + r */
tauec_status tauec_ecqv_accept(const tauec_authority *authority, tauec_seckey **key,
                               const tauec_seckey *secret, const tauec_ecqv_cert *cert,
                               const uint8_t *r, size_t r_len)
{
    tauec_verify_input input;
    tauec_affine q;
    tauec_int value, d;

    if (!TAUEC_RESET(key) || secret == NULL || !tauec_readable(r, r_len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ecqv_set_key(authority, &input, cert));

    const tauec_curve *curve = cert->p.curve;

    TAUEC_TRY(tauec_need_same_curve(curve, secret->pub.curve));
    if (!tauec_scalar_read_vartime(curve, &value, r, r_len))
        return TAUEC_ERR_RESPONSE_ENCODING;
    TAUEC_TRY(tauec_verify_input_extract(&input, &q));
    tauec_seckey_scalar(&d, secret);
    tauec_mod_mul(&curve->order, &d, &cert->e, &d);
    tauec_mod_add(&curve->order, &d, &d, &value);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return tauec_implicit_key(authority, key, &d, &q);
}
