/* Keys to and from EVP_PKEY. They are copied as OSSL_PARAMs, so any provider's keys will do, and
 * OpenSSL's own curve arithmetic is not needed. */
#include <openssl/bn.h>
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/param_build.h>

#include "api/key.h"
#include "protocol/sec1.h"

typedef struct {
    uint8_t data[TAUEC_MAX_POINT_BYTES];
    size_t len;
} value;

/* False if the key lacks the parameter. A number too large for any curve is read as 0. */
static bool get_number(value *out, const EVP_PKEY *pkey, const char *name)
{
    BIGNUM *number = NULL;

    if (!EVP_PKEY_get_bn_param(pkey, name, &number))
        return false;
    out->len = BN_bn2binpad(number, out->data, TAUEC_INT_BYTES) > 0 ? TAUEC_INT_BYTES : 0;
    BN_clear_free(number);
    return true;
}

static bool get_point(value *out, const EVP_PKEY *pkey, const char *name)
{
    return EVP_PKEY_get_octet_string_param(pkey, name, out->data, sizeof out->data, &out->len);
}

static const tauec_curve *get_explicit_curve(const EVP_PKEY *pkey)
{
    char type[32];
    value p, a, b, g, n;

    if (!EVP_PKEY_get_utf8_string_param(pkey, OSSL_PKEY_PARAM_EC_FIELD_TYPE, type, sizeof type,
                                        NULL) ||
        !get_number(&p, pkey, OSSL_PKEY_PARAM_EC_P) ||
        !get_number(&a, pkey, OSSL_PKEY_PARAM_EC_A) ||
        !get_number(&b, pkey, OSSL_PKEY_PARAM_EC_B) ||
        !get_point(&g, pkey, OSSL_PKEY_PARAM_EC_GENERATOR) ||
        !get_number(&n, pkey, OSSL_PKEY_PARAM_EC_ORDER))
        return NULL;
    return tauec_curve_from_params(
        strcmp(type, SN_X9_62_prime_field) == 0 ? TAUEC_FIELD_PRIME : TAUEC_FIELD_BINARY, p.data,
        p.len, a.data, a.len, b.data, b.len, g.data, g.len, n.data, n.len);
}

static tauec_status get_curve(const tauec_curve **curve, const EVP_PKEY *pkey)
{
    char name[64];

    if (!EVP_PKEY_is_a(pkey, "EC") && !EVP_PKEY_is_a(pkey, "SM2"))
        return TAUEC_ERR_KEY_TYPE;
    *curve = EVP_PKEY_get_group_name(pkey, name, sizeof name, NULL) ? tauec_curve_find(name)
                                                                    : get_explicit_curve(pkey);
    return *curve != NULL ? TAUEC_OK : TAUEC_ERR_CURVE_UNKNOWN;
}

/* Each half gives TAUEC_ERR_KEY_EMPTY if it is absent. */

static tauec_status get_public_half(tauec_ctx *ctx, tauec_pubkey *key, const tauec_curve *curve,
                                    const EVP_PKEY *pkey)
{
    value point;

    if (!get_point(&point, pkey, OSSL_PKEY_PARAM_PUB_KEY))
        return TAUEC_ERR_KEY_EMPTY;
    return tauec_pubkey_init(ctx, key, curve, point.data, point.len);
}

static tauec_status get_private_half(tauec_ctx *ctx, tauec_seckey **key, const tauec_curve *curve,
                                     const EVP_PKEY *pkey)
{
    value d;

    if (!get_number(&d, pkey, OSSL_PKEY_PARAM_PRIV_KEY))
        return TAUEC_ERR_KEY_EMPTY;

    tauec_status status = tauec_seckey_from_bytes(ctx, key, curve, d.data, d.len);

    tauec_wipe(&d, sizeof d);
    return status;
}

static tauec_status get_pubkey(tauec_ctx *ctx, tauec_pubkey **key, const EVP_PKEY *pkey)
{
    const tauec_curve *curve;
    tauec_pubkey pub;
    tauec_seckey *secret;

    TAUEC_TRY(get_curve(&curve, pkey));

    tauec_status status = get_public_half(ctx, &pub, curve, pkey);

    if (status != TAUEC_ERR_KEY_EMPTY)
        return status == TAUEC_OK ? tauec_pubkey_dup(key, &pub) : status;
    TAUEC_TRY(get_private_half(ctx, &secret, curve, pkey));
    status = tauec_pubkey_dup(key, &secret->pub);
    tauec_seckey_free(secret);
    return status;
}

static tauec_status get_seckey(tauec_ctx *ctx, tauec_seckey **key, const EVP_PKEY *pkey)
{
    const tauec_curve *curve;
    tauec_pubkey pub;

    TAUEC_TRY(get_curve(&curve, pkey));

    tauec_status public_status = get_public_half(ctx, &pub, curve, pkey);
    tauec_status status = get_private_half(ctx, key, curve, pkey);

    if (public_status == TAUEC_ERR_KEY_EMPTY)
        return status;
    if (status != TAUEC_OK)
        return status == TAUEC_ERR_KEY_EMPTY ? TAUEC_ERR_KEY_NOT_PRIVATE : status;
    if (public_status == TAUEC_OK && tauec_pubkey_equal(&pub, &(*key)->pub))
        return TAUEC_OK;
    tauec_seckey_free(*key);
    *key = NULL;
    return TAUEC_ERR_KEY_MISMATCH;
}

/* Asking for an absent parameter may raise an error, which is kept off the caller's queue. */

tauec_status tauec_pubkey_from_evp(tauec_ctx *ctx, tauec_pubkey **key, const EVP_PKEY *pkey)
{
    if (!TAUEC_RESET(key) || ctx == NULL || pkey == NULL)
        return TAUEC_ERR_ARGUMENT;
    ERR_set_mark();
    tauec_status status = get_pubkey(ctx, key, pkey);
    ERR_pop_to_mark();
    return status;
}

tauec_status tauec_seckey_from_evp(tauec_ctx *ctx, tauec_seckey **key, const EVP_PKEY *pkey)
{
    if (!TAUEC_RESET(key) || ctx == NULL || pkey == NULL)
        return TAUEC_ERR_ARGUMENT;
    ERR_set_mark();
    tauec_status status = get_seckey(ctx, key, pkey);
    ERR_pop_to_mark();
    return status;
}

/* d is NULL for a public key. */
static tauec_status make_evp(tauec_ctx *ctx, EVP_PKEY **pkey, const tauec_pubkey *key,
                             const BIGNUM *d)
{
    const char *name = key->curve->name, *type = strcmp(name, SN_sm2) == 0 ? "SM2" : "EC";
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    size_t point_len = tauec_sec1_encode(tauec_ctx_group(ctx, key->curve), point, &key->point,
                                         TAUEC_POINT_UNCOMPRESSED);
    EVP_PKEY_CTX *maker =
        EVP_PKEY_CTX_new_from_name(ctx->platform.libctx, type, ctx->platform.properties);
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    OSSL_PARAM *params = NULL;

    bool ok =
        maker != NULL && builder != NULL &&
        OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, name, 0) &&
        OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point, point_len) &&
        (d == NULL || OSSL_PARAM_BLD_push_BN_pad(builder, OSSL_PKEY_PARAM_PRIV_KEY, d,
                                                 key->curve->order_bytes)) &&
        (params = OSSL_PARAM_BLD_to_param(builder)) != NULL && EVP_PKEY_fromdata_init(maker) > 0 &&
        EVP_PKEY_fromdata(maker, pkey, d != NULL ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY, params) >
            0;

    OSSL_PARAM_free(params);
    OSSL_PARAM_BLD_free(builder);
    EVP_PKEY_CTX_free(maker);
    if (ok)
        return TAUEC_OK;
    EVP_PKEY_free(*pkey);
    *pkey = NULL;
    return TAUEC_ERR_LIBCRYPTO;
}

tauec_status tauec_pubkey_to_evp(tauec_ctx *ctx, EVP_PKEY **pkey, const tauec_pubkey *key)
{
    if (!TAUEC_RESET(pkey) || ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    return make_evp(ctx, pkey, key, NULL);
}

tauec_status tauec_seckey_to_evp(tauec_ctx *ctx, EVP_PKEY **pkey, const tauec_seckey *key)
{
    if (!TAUEC_RESET(pkey) || ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;

    /* OSSL_PARAM_free wipes its copy only of a number that is marked secure. */
    BIGNUM *d = BN_secure_new();
    uint8_t bytes[TAUEC_INT_BYTES];
    size_t len = sizeof bytes;
    tauec_status status = TAUEC_ERR_MEMORY;

    if (d != NULL && tauec_seckey_to_bytes(bytes, &len, key) == TAUEC_OK &&
        BN_bin2bn(bytes, (int)len, d) != NULL)
        status = make_evp(ctx, pkey, &key->pub, d);
    tauec_wipe(bytes, sizeof bytes);
    BN_clear_free(d);
    return status;
}
