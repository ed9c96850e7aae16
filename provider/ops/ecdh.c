/* The key exchange "ECDH", with the X9.63 key derivation that CMS asks of it. */
#include <openssl/kdf.h>
#include <string.h>
#include <tauec/ecdh.h>

#include "keymgmt/key.h"
#include "params.h"

#define COFACTOR_AS_KEY (-1)

/* OpenSSL's own limit on a field is 661 bits. */
#define MAX_SECRET_BYTES 96

typedef struct {
    prov_ctx *prov;
    prov_key *key, *peer;
    int cofactor_mode;
    bool use_kdf;
    EVP_MD *kdf_md;
    size_t kdf_len;
    tauec_bytes kdf_ukm;
    void *stock_ctx;              /* kept between derivations, until a key or a parameter changes */
    void *stock_key, *stock_peer; /* those that it holds */
} ecdh_ctx;

static void *new_ctx(void *prov)
{
    ecdh_ctx *ctx = prov_new_operation(prov, sizeof *ctx);

    if (ctx)
        ctx->prov = prov;
    return ctx;
}

static void drop_stock_ctx(ecdh_ctx *ctx)
{
    if (ctx->stock_ctx)
        ctx->prov->stock.ecdh.freectx(ctx->stock_ctx);
    ctx->stock_ctx = NULL;
}

static void free_ctx(void *vctx)
{
    ecdh_ctx *ctx = vctx;

    drop_stock_ctx(ctx);
    prov_key_free(ctx->key);
    prov_key_free(ctx->peer);
    EVP_MD_free(ctx->kdf_md);
    tauec_bytes_clear(&ctx->kdf_ukm);
    OPENSSL_free(ctx);
}

static void *dup_ctx(void *vfrom)
{
    const ecdh_ctx *from = vfrom;
    ecdh_ctx *to = new_ctx(from->prov);

    if (!to)
        return NULL;
    to->key = prov_key_hold(from->key);
    to->peer = prov_key_hold(from->peer);
    to->cofactor_mode = from->cofactor_mode;
    to->use_kdf = from->use_kdf;
    to->kdf_len = from->kdf_len;
    if (from->kdf_md && EVP_MD_up_ref(from->kdf_md))
        to->kdf_md = from->kdf_md;
    if (to->kdf_md == from->kdf_md && tauec_bytes_copy(&to->kdf_ukm, &from->kdf_ukm))
        return to;
    free_ctx(to);
    return NULL;
}

/* Parameters */

static bool read_mode(ecdh_ctx *ctx, const OSSL_PARAM params[])
{
    prov_text kdf = {0};
    int mode = ctx->cofactor_mode;

    if (!prov_read_int(&mode, params, OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE) ||
        mode < COFACTOR_AS_KEY || mode > 1)
        return false;
    ctx->cofactor_mode = mode;
    if (!prov_read_text(&kdf, params, OSSL_EXCHANGE_PARAM_KDF_TYPE) ||
        (kdf.value && *kdf.value && strcmp(kdf.value, OSSL_KDF_NAME_X963KDF) != 0))
        return false;
    if (kdf.value)
        ctx->use_kdf = *kdf.value != '\0';
    return true;
}

static bool set_kdf_digest(ecdh_ctx *ctx, const OSSL_PARAM params[])
{
    prov_text name = {0}, properties = {0};

    if (!prov_read_text(&name, params, OSSL_EXCHANGE_PARAM_KDF_DIGEST) ||
        (name.value && !prov_read_text(&properties, params, OSSL_EXCHANGE_PARAM_KDF_DIGEST_PROPS)))
        return prov_check(ctx->prov, TAUEC_ERR_OPTION_VALUE);
    if (!name.value)
        return true;
    EVP_MD_free(ctx->kdf_md);
    ctx->kdf_md = prov_fetch_digest(ctx->prov, name.value, properties.value);
    if (ctx->kdf_md && prov_refuses_xof(ctx->prov, ctx->kdf_md))
        return prov_refuse(ctx->prov, PROV, XOF_DIGESTS_NOT_ALLOWED, name.value);
    return ctx->kdf_md != NULL;
}

/* The order is stock's, so that a caller who asks for the KDF and overlooks a failure does not get
 * the bare secret. */
static int set_params(void *vctx, const OSSL_PARAM params[])
{
    ecdh_ctx *ctx = vctx;

    if (!params)
        return 1;
    drop_stock_ctx(ctx);
    if (!read_mode(ctx, params))
        return prov_check(ctx->prov, TAUEC_ERR_OPTION_VALUE);
    if (!set_kdf_digest(ctx, params))
        return 0;
    if (!prov_read_size(&ctx->kdf_len, params, OSSL_EXCHANGE_PARAM_KDF_OUTLEN) ||
        !prov_read_bytes(&ctx->kdf_ukm, params, OSSL_EXCHANGE_PARAM_KDF_UKM))
        return prov_check(ctx->prov, TAUEC_ERR_OPTION_VALUE);
    return 1;
}

static int get_cofactor_mode(const ecdh_ctx *ctx, OSSL_PARAM *p)
{
    int mode = ctx->cofactor_mode;
    OSSL_PARAM query[] = {OSSL_PARAM_int(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, &mode), OSSL_PARAM_END};

    return (mode != COFACTOR_AS_KEY || prov_key_get_params(ctx->key, query)) &&
           OSSL_PARAM_set_int(p, mode);
}

static int get_params(void *vctx, OSSL_PARAM params[])
{
    const ecdh_ctx *ctx = vctx;
    int ok = 1;

    for (OSSL_PARAM *p = params; ok && p && p->key; p++) {
        if (strcmp(p->key, OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE) == 0)
            ok = get_cofactor_mode(ctx, p);
        else if (strcmp(p->key, OSSL_EXCHANGE_PARAM_KDF_TYPE) == 0)
            ok = OSSL_PARAM_set_utf8_string(p, ctx->use_kdf ? OSSL_KDF_NAME_X963KDF : "");
        else if (strcmp(p->key, OSSL_EXCHANGE_PARAM_KDF_DIGEST) == 0)
            ok = OSSL_PARAM_set_utf8_string(p, ctx->kdf_md ? EVP_MD_get0_name(ctx->kdf_md) : "");
        else if (strcmp(p->key, OSSL_EXCHANGE_PARAM_KDF_OUTLEN) == 0)
            ok = OSSL_PARAM_set_size_t(p, ctx->kdf_len);
        else if (strcmp(p->key, OSSL_EXCHANGE_PARAM_KDF_UKM) == 0)
            ok = OSSL_PARAM_set_octet_ptr(p, ctx->kdf_ukm.data, ctx->kdf_ukm.len);
    }
    return ok;
}

#define GETTABLE_AND_SETTABLE                                                                      \
    OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, NULL),                               \
        OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_TYPE, NULL, 0),                             \
        OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST, NULL, 0),                           \
        OSSL_PARAM_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, NULL)

static const OSSL_PARAM *settable_params(void *ctx, void *prov)
{
    static const OSSL_PARAM settable[] = {
        GETTABLE_AND_SETTABLE,
        OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST_PROPS, NULL, 0),
        OSSL_PARAM_octet_string(OSSL_EXCHANGE_PARAM_KDF_UKM, NULL, 0),
        OSSL_PARAM_END,
    };

    (void)ctx, (void)prov;
    return settable;
}

static const OSSL_PARAM *gettable_params(void *ctx, void *prov)
{
    static const OSSL_PARAM gettable[] = {
        GETTABLE_AND_SETTABLE,
        OSSL_PARAM_octet_ptr(OSSL_EXCHANGE_PARAM_KDF_UKM, NULL, 0),
        OSSL_PARAM_END,
    };

    (void)ctx, (void)prov;
    return gettable;
}

/* Keys */

static void replace_key(ecdh_ctx *ctx, prov_key **slot, prov_key *key)
{
    drop_stock_ctx(ctx);
    prov_key_hold(key);
    prov_key_free(*slot);
    *slot = key;
}

static int init(void *vctx, void *key, const OSSL_PARAM params[])
{
    ecdh_ctx *ctx = vctx;

    if (!key)
        return prov_check(ctx->prov, TAUEC_ERR_KEY_EMPTY);
    replace_key(ctx, &ctx->key, key);
    ctx->cofactor_mode = COFACTOR_AS_KEY;
    ctx->use_kdf = false;
    return set_params(ctx, params);
}

static int set_peer(void *vctx, void *peer)
{
    ecdh_ctx *ctx = vctx;

    if (!peer || !prov_key_match(ctx->key, peer, OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS))
        return prov_check(ctx->prov, TAUEC_ERR_CURVE_MISMATCH);
    replace_key(ctx, &ctx->peer, peer);
    return 1;
}

/* The shared secret. *len holds the buffer's size on entry, and a NULL buffer asks for the size. */

static int agree_by_stock(ecdh_ctx *ctx, uint8_t *secret, size_t *len)
{
    const prov_stock *stock = &ctx->prov->stock;
    void *key = prov_key_stock(ctx->key), *peer = prov_key_stock(ctx->peer);

    /* A key that has changed has a new twin. */
    if (key != ctx->stock_key || peer != ctx->stock_peer)
        drop_stock_ctx(ctx);
    ctx->stock_key = key;
    ctx->stock_peer = peer;
    if (!ctx->stock_ctx) {
        const OSSL_PARAM mode[] = {
            OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, &ctx->cofactor_mode),
            OSSL_PARAM_END,
        };

        if (!key || !peer || !(ctx->stock_ctx = stock->ecdh.newctx(stock->provctx)) ||
            !stock->ecdh.init(ctx->stock_ctx, key, mode) ||
            !stock->ecdh.set_peer(ctx->stock_ctx, peer)) {
            drop_stock_ctx(ctx);
            return 0;
        }
    }
    return stock->ecdh.derive(ctx->stock_ctx, secret, len, *len);
}

static int agree_own(const prov_key *key, const prov_key *peer, bool cofactor, uint8_t *secret,
                     size_t *len)
{
    const tauec_seckey *seckey = prov_key_seckey(key);
    const tauec_pubkey *pubkey = prov_key_pubkey(peer);
    uint8_t x[TAUEC_MAX_FIELD_BYTES];
    size_t x_len = sizeof x;

    if (!seckey || !pubkey ||
        !prov_check(key->prov, tauec_ecdh(key->prov->lib, x, &x_len, seckey, pubkey,
                                          cofactor ? TAUEC_ECDH_COFACTOR : 0)))
        return 0;
    tauec_usage_count(key->prov->usage, "derive", key->curve);

    /* As from stock, a short buffer gets the secret's first bytes, and an empty one fails. */
    if (*len > x_len)
        *len = x_len;
    memcpy(secret, x, *len);
    OPENSSL_cleanse(x, sizeof x);
    return *len > 0;
}

/* Reached only if the caller turned off validation of the peer's key. Binary curves are still
 * refused; in cofactor mode with stock's reason, the point at infinity. The two prime curves with a
 * cofactor go to stock: evp_test demands its answer on secp112r2, and they are too small to protect
 * anything. */
static int agree_outside_subgroup(ecdh_ctx *ctx, bool cofactor, uint8_t *secret, size_t *len)
{
    if (tauec_curve_field_type(ctx->peer->curve) == TAUEC_FIELD_PRIME)
        return agree_by_stock(ctx, secret, len);
    return prov_fail(ctx->prov,
                     cofactor ? TAUEC_ERR_POINT_INFINITY : TAUEC_ERR_POINT_NOT_IN_SUBGROUP,
                     "the peer's key is outside the subgroup");
}

static int agree(ecdh_ctx *ctx, uint8_t *secret, size_t *len)
{
    const prov_key *key = prov_key_accelerated(ctx->key), *peer = prov_key_accelerated(ctx->peer);
    bool cofactor = ctx->cofactor_mode == COFACTOR_AS_KEY ? key && key->options.cofactor_ecdh
                                                          : ctx->cofactor_mode;

    if (secret && peer && prov_key_outside_subgroup(peer))
        return agree_outside_subgroup(ctx, cofactor, secret, len);
    /* Stock would crash. */
    if (secret && !prov_key_has(ctx->peer, OSSL_KEYMGMT_SELECT_PUBLIC_KEY))
        return prov_fail(ctx->prov, TAUEC_ERR_KEY_EMPTY, "the peer has no public half");
    if (!key || !peer)
        return agree_by_stock(ctx, secret, len);
    if (secret)
        return agree_own(key, peer, cofactor, secret, len);
    *len = tauec_curve_field_bytes(key->curve);
    return 1;
}

static int run_kdf(const ecdh_ctx *ctx, uint8_t *out, uint8_t *secret, size_t secret_len)
{
    const OSSL_PARAM params[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST,
                                         (char *)EVP_MD_get0_name(ctx->kdf_md), 0),
        OSSL_PARAM_octet_string(OSSL_KDF_PARAM_KEY, secret, secret_len),
        OSSL_PARAM_octet_string(OSSL_KDF_PARAM_INFO, ctx->kdf_ukm.data, ctx->kdf_ukm.len),
        OSSL_PARAM_END,
    };
    EVP_KDF *kdf = EVP_KDF_fetch(ctx->prov->libctx, OSSL_KDF_NAME_X963KDF, NULL);
    EVP_KDF_CTX *kdf_ctx = EVP_KDF_CTX_new(kdf);
    int ok = kdf_ctx && EVP_KDF_derive(kdf_ctx, out, ctx->kdf_len, params) > 0;

    EVP_KDF_CTX_free(kdf_ctx);
    EVP_KDF_free(kdf);
    return ok;
}

static int agree_with_kdf(ecdh_ctx *ctx, uint8_t *out)
{
    uint8_t secret[MAX_SECRET_BYTES];
    size_t len = sizeof secret;

    if (!ctx->kdf_md)
        return prov_fail(ctx->prov, TAUEC_ERR_OPTION_MISSING, OSSL_EXCHANGE_PARAM_KDF_DIGEST);

    int ok = agree(ctx, secret, &len) && run_kdf(ctx, out, secret, len);
    OPENSSL_cleanse(secret, sizeof secret);
    return ok;
}

static int derive(void *vctx, uint8_t *out, size_t *out_len, size_t out_size)
{
    ecdh_ctx *ctx = vctx;

    if (ctx->use_kdf && !out) {
        *out_len = ctx->kdf_len;
        return 1;
    }
    if (ctx->use_kdf && out_size < ctx->kdf_len)
        return prov_check(ctx->prov, TAUEC_ERR_BUFFER_TOO_SMALL);
    if (!ctx->peer)
        return prov_refuse(ctx->prov, PROV, MISSING_KEY, "no peer has been set");
    if (!(ctx->use_kdf ? agree_with_kdf(ctx, out) : agree(ctx, out, &out_size)))
        return 0;
    *out_len = ctx->use_kdf ? ctx->kdf_len : out_size;
    return 1;
}

const OSSL_DISPATCH prov_ecdh_functions[] = {
    PROV_FUNCTION(KEYEXCH_NEWCTX, keyexch_newctx, new_ctx),
    PROV_FUNCTION(KEYEXCH_DUPCTX, keyexch_dupctx, dup_ctx),
    PROV_FUNCTION(KEYEXCH_FREECTX, keyexch_freectx, free_ctx),
    PROV_FUNCTION(KEYEXCH_SET_CTX_PARAMS, keyexch_set_ctx_params, set_params),
    PROV_FUNCTION(KEYEXCH_SETTABLE_CTX_PARAMS, keyexch_settable_ctx_params, settable_params),
    PROV_FUNCTION(KEYEXCH_GET_CTX_PARAMS, keyexch_get_ctx_params, get_params),
    PROV_FUNCTION(KEYEXCH_GETTABLE_CTX_PARAMS, keyexch_gettable_ctx_params, gettable_params),
    PROV_FUNCTION(KEYEXCH_INIT, keyexch_init, init),
    PROV_FUNCTION(KEYEXCH_SET_PEER, keyexch_set_peer, set_peer),
    PROV_FUNCTION(KEYEXCH_DERIVE, keyexch_derive, derive),
    {0},
};
