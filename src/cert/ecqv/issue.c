/* Issuing a certificate (SEC 4, 3.3, 3.4 and 3.6). */
#include "cert/ecqv/cert.h"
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

    const tauec_env env = tauec_ctx_env(ctx, curve, TAUEC_USES_COMB);
    encoder job = {env.group, encode, arg};
    const tauec_ecqv_draft draft = {&authority_key->pub.point, &request->point, hash_for, &job};
    tauec_hasher hasher = {0};
    tauec_int t, value;

    tauec_seckey_scalar(&t, authority_key);

    tauec_status status = tauec_ecqv_certify(&env, &hasher, &value, &t, &draft);

    tauec_wipe(&t, sizeof t);
    tauec_hasher_release(&hasher);
    if (status == TAUEC_OK)
        tauec_int_to_bytes(r, curve->order_bytes, &value);
    return status;
}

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
