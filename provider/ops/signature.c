/* The signature algorithm "ECDSA": its context and its hashing. It becomes ICNR when it is given an
 * ICNR parameter. */
#include "ops/signature.h"

#include <string.h>

#include "ops/ecdsa.h"

void prov_signature_free(void *vctx)
{
    prov_signature *ctx = vctx;

    prov_icnr_clear(&ctx->icnr);
    tauec_bytes_clear(&ctx->signature);
    EVP_MD_CTX_free(ctx->hasher);
    EVP_MD_free(ctx->md);
    prov_key_free(ctx->key);
    OPENSSL_free(ctx->properties);
    OPENSSL_free(ctx);
}

void *prov_signature_new(void *prov, const char *properties)
{
    prov_signature *ctx = prov_new_operation(prov, sizeof *ctx);

    if (!ctx)
        return NULL;
    ctx->prov = prov;
    if (!properties || (ctx->properties = OPENSSL_strdup(properties)))
        return ctx;
    prov_signature_free(ctx);
    return NULL;
}

void *prov_signature_dup(void *vfrom)
{
    const prov_signature *from = vfrom;
    prov_signature *to = prov_signature_new(from->prov, from->properties);

    if (!to)
        return NULL;
    to->key = prov_key_hold(from->key);
    to->signing = from->signing;
    to->deterministic = from->deterministic;
    to->phase = from->phase;
    to->digest_size = from->digest_size;
    to->takes_messages = from->takes_messages;
    if (from->md && EVP_MD_up_ref(from->md))
        to->md = from->md;
    if (to->md == from->md && prov_icnr_copy(&to->icnr, &from->icnr) &&
        tauec_bytes_copy(&to->signature, &from->signature) &&
        (!from->hasher ||
         ((to->hasher = EVP_MD_CTX_new()) && EVP_MD_CTX_copy_ex(to->hasher, from->hasher))))
        return to;
    prov_signature_free(to);
    return NULL;
}

/* Parameters */

static bool may_use(const prov_signature *ctx, const EVP_MD *md, const char *name)
{
    if (EVP_MD_get_size(md) <= 0)
        return prov_fail(ctx->prov, TAUEC_ERR_HASH_UNAVAILABLE, name);
    if (prov_refuses_xof(ctx->prov, md))
        return prov_refuse(ctx->prov, PROV, XOF_DIGESTS_NOT_ALLOWED, name);
    if (ctx->phase != PROV_DIGEST_LEVEL && ctx->md && !EVP_MD_is_a(ctx->md, name))
        return prov_refuse(ctx->prov, PROV, DIGEST_NOT_ALLOWED, "hashing is already set up");
    return true;
}

static bool set_digest(prov_signature *ctx, const char *name, const char *properties)
{
    EVP_MD *md = prov_fetch_digest(ctx->prov, name, properties ? properties : ctx->properties);
    bool ok = md && may_use(ctx, md, name);

    if (!ok || ctx->phase != PROV_DIGEST_LEVEL) {
        EVP_MD_free(md);
        return ok;
    }
    EVP_MD_free(ctx->md);
    ctx->md = md;
    ctx->digest_size = (size_t)EVP_MD_get_size(md);
    return true;
}

/* A caller who ignores a failure here must not get plain ECDSA instead. */
static bool set_icnr_params(prov_signature *ctx, const OSSL_PARAM params[])
{
    const char *fault = NULL;

    if (ctx->phase == PROV_HASHING)
        fault = "ICNR parameters must come before the data";
    else if (!prov_icnr_set_params(&ctx->icnr, params))
        fault = "ICNR parameters are octet strings";
    if (!fault)
        return true;
    ctx->phase = PROV_SPOILT;
    return prov_fail(ctx->prov, TAUEC_ERR_ARGUMENT, fault);
}

int prov_signature_set_params(void *vctx, const OSSL_PARAM params[])
{
    prov_signature *ctx = vctx;
    size_t nonce_type = ctx->deterministic;

    if (!params)
        return 1;
    if (prov_icnr_mentioned(params) && !set_icnr_params(ctx, params))
        return 0;

    prov_text digest = {0}, properties = {0};
    if (!prov_read_text(&digest, params, OSSL_SIGNATURE_PARAM_DIGEST) ||
        (digest.value && (!prov_read_text(&properties, params, OSSL_SIGNATURE_PARAM_PROPERTIES) ||
                          !set_digest(ctx, digest.value, properties.value))))
        return 0;

    size_t size = ctx->digest_size;
    if (!prov_read_size(&size, params, OSSL_SIGNATURE_PARAM_DIGEST_SIZE) ||
        (ctx->phase != PROV_DIGEST_LEVEL && size != ctx->digest_size) ||
        !prov_read_size(&nonce_type, params, PROV_PARAM_NONCE_TYPE) || nonce_type > 1)
        return prov_check(ctx->prov, TAUEC_ERR_OPTION_VALUE);
    ctx->digest_size = size;
    ctx->deterministic = nonce_type;
    return 1;
}

static const OSSL_PARAM *settable_params(void *ctx, void *prov)
{
    static const OSSL_PARAM settable[] = {
        OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, NULL, 0),
        OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_PROPERTIES, NULL, 0),
        OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, NULL),
        OSSL_PARAM_uint(PROV_PARAM_NONCE_TYPE, NULL),
        OSSL_PARAM_octet_string(PROV_PARAM_ICNR_CERT, NULL, 0),
        OSSL_PARAM_octet_string(PROV_PARAM_ICNR_ID, NULL, 0),
        OSSL_PARAM_octet_string(PROV_PARAM_ICNR_AUTHORITY, NULL, 0),
        OSSL_PARAM_END,
    };

    (void)ctx, (void)prov;
    return settable;
}

int prov_signature_get_params(void *vctx, OSSL_PARAM params[])
{
    const prov_signature *ctx = vctx;
    int ok = 1;

    for (OSSL_PARAM *p = params; ok && p && p->key; p++) {
        if (strcmp(p->key, OSSL_SIGNATURE_PARAM_ALGORITHM_ID) == 0)
            ok = prov_ecdsa_algorithm_id(p, prov_icnr_wanted(&ctx->icnr) ? NULL : ctx->md);
        else if (strcmp(p->key, OSSL_SIGNATURE_PARAM_DIGEST) == 0)
            ok = OSSL_PARAM_set_utf8_string(p, ctx->md ? EVP_MD_get0_name(ctx->md) : "");
        else if (strcmp(p->key, OSSL_SIGNATURE_PARAM_DIGEST_SIZE) == 0)
            ok = OSSL_PARAM_set_size_t(p, ctx->digest_size);
        else if (strcmp(p->key, PROV_PARAM_NONCE_TYPE) == 0)
            ok = OSSL_PARAM_set_uint(p, ctx->deterministic);
    }
    return ok;
}

const OSSL_PARAM *prov_signature_gettable_params(void *ctx, void *prov)
{
    static const OSSL_PARAM gettable[] = {
        OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, NULL, 0),
        OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, NULL, 0),
        OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, NULL),
        OSSL_PARAM_uint(PROV_PARAM_NONCE_TYPE, NULL),
        OSSL_PARAM_END,
    };

    (void)ctx, (void)prov;
    return gettable;
}

/* Digests that the caller made */

/* A NULL key keeps the last one. Parameters stay as they were set. */
static int init(prov_signature *ctx, prov_key *key, bool signing, const OSSL_PARAM params[])
{
    if (key) {
        prov_key_hold(key);
        prov_key_free(ctx->key);
        ctx->key = key;
    }
    if (!ctx->key)
        return prov_check(ctx->prov, TAUEC_ERR_KEY_EMPTY);
    prov_icnr_stop(&ctx->icnr);
    ctx->signing = signing;
    ctx->phase = PROV_DIGEST_LEVEL;
    return prov_signature_set_params(ctx, params);
}

static int sign_init(void *ctx, void *key, const OSSL_PARAM params[])
{
    return init(ctx, key, true, params);
}

static int verify_init(void *ctx, void *key, const OSSL_PARAM params[])
{
    return init(ctx, key, false, params);
}

static bool takes_digest(const prov_signature *ctx, size_t digest_len)
{
    if (ctx->phase == PROV_SPOILT)
        return prov_check(ctx->prov, TAUEC_ERR_STATE);
    if (prov_icnr_wanted(&ctx->icnr))
        return prov_fail(ctx->prov, TAUEC_ERR_ARGUMENT, "ICNR takes a message, never a digest");
    if (ctx->digest_size != 0 && digest_len != ctx->digest_size)
        return prov_fail(ctx->prov, TAUEC_ERR_ARGUMENT, "the digest has the wrong length");
    return true;
}

int prov_signature_sign(void *vctx, uint8_t *sig, size_t *sig_len, size_t sig_size,
                        const uint8_t *digest, size_t digest_len)
{
    const prov_signature *ctx = vctx;

    if (!sig)
        return prov_key_signature_size(ctx->key, sig_len);
    if (!takes_digest(ctx, digest_len) ||
        !prov_ecdsa_sign(ctx->key, sig, &sig_size, digest, digest_len, ctx->md, ctx->deterministic))
        return 0;
    *sig_len = sig_size;
    return 1;
}

int prov_signature_verify(void *vctx, const uint8_t *sig, size_t sig_len, const uint8_t *digest,
                          size_t digest_len)
{
    const prov_signature *ctx = vctx;

    if (!takes_digest(ctx, digest_len))
        return 0;
    return prov_ecdsa_verify(ctx->key, sig, sig_len, digest, digest_len);
}

/* Messages */

int prov_signature_begin(prov_signature *ctx, const char *digest, prov_key *key, bool signing,
                         const OSSL_PARAM params[])
{
    if (!init(ctx, key, signing, params))
        return 0;

    /* The parameters may have fetched this digest already, with properties of their own. */
    if (digest && !(ctx->md && EVP_MD_is_a(ctx->md, digest)) && !set_digest(ctx, digest, NULL))
        return 0;
    if (!ctx->md)
        return prov_check(ctx->prov, TAUEC_ERR_HASH_UNAVAILABLE);
    ctx->digest_size = (size_t)EVP_MD_get_size(ctx->md);
    if (!ctx->hasher && !(ctx->hasher = EVP_MD_CTX_new()))
        return 0;
    if (!EVP_DigestInit_ex2(ctx->hasher, ctx->md, params))
        return 0;
    ctx->phase = PROV_AWAITING_DATA;
    return 1;
}

static int message_sign_init(void *ctx, const char *digest, void *key, const OSSL_PARAM params[])
{
    return prov_signature_begin(ctx, digest, key, true, params);
}

static int message_verify_init(void *ctx, const char *digest, void *key, const OSSL_PARAM params[])
{
    return prov_signature_begin(ctx, digest, key, false, params);
}

/* The choice between ECDSA and ICNR is fixed by the first update, or by the final call if there is
 * none. */
static bool start_hashing(prov_signature *ctx)
{
    if (ctx->phase != PROV_AWAITING_DATA)
        return ctx->phase == PROV_HASHING;

    bool ok = !prov_icnr_wanted(&ctx->icnr) ||
              prov_icnr_start(&ctx->icnr, ctx->key, ctx->signing, EVP_MD_get0_name(ctx->md));
    ctx->phase = ok ? PROV_HASHING : PROV_SPOILT;
    return ok;
}

int prov_signature_update(void *vctx, const uint8_t *data, size_t len)
{
    prov_signature *ctx = vctx;

    /* The final call gives the verdict on a bad certificate. If this one failed, EVP_DigestVerify
     * would return -1, which careless callers take for success. */
    if (!start_hashing(ctx))
        return !ctx->signing;
    if (prov_icnr_wanted(&ctx->icnr))
        return prov_check(ctx->prov, prov_icnr_update(&ctx->icnr, data, len));
    return EVP_DigestUpdate(ctx->hasher, data, len);
}

int prov_signature_sign_final(void *vctx, uint8_t *sig, size_t *sig_len, size_t sig_size)
{
    prov_signature *ctx = vctx;
    uint8_t digest[EVP_MAX_MD_SIZE];
    unsigned digest_len;

    if (!sig)
        return prov_key_signature_size(ctx->key, sig_len);
    if (!start_hashing(ctx))
        return prov_check(ctx->prov, TAUEC_ERR_STATE);
    if (!prov_icnr_wanted(&ctx->icnr))
        return EVP_DigestFinal_ex(ctx->hasher, digest, &digest_len) &&
               prov_signature_sign(ctx, sig, sig_len, sig_size, digest, digest_len);

    tauec_usage_count(ctx->prov->usage, "icnr-sign", ctx->key->curve);
    *sig_len = sig_size;
    return prov_check(ctx->prov,
                      tauec_signer_final(ctx->icnr.signer, sig, sig_len,
                                         ctx->deterministic ? TAUEC_SIG_DETERMINISTIC : 0));
}

int prov_signature_verify_final(void *vctx, const uint8_t *sig, size_t sig_len)
{
    prov_signature *ctx = vctx;
    uint8_t digest[EVP_MAX_MD_SIZE];
    unsigned digest_len;

    if (!start_hashing(ctx))
        return prov_check(ctx->prov, TAUEC_ERR_SIGNATURE_INVALID);
    if (prov_icnr_wanted(&ctx->icnr)) {
        tauec_usage_count(ctx->prov->usage, "icnr-verify", ctx->key->curve);
        return prov_check(ctx->prov, tauec_verifier_final(ctx->icnr.verifier, sig, sig_len, 0));
    }
    /* From 3.4 on, stock refuses an empty signature before it looks at the message. */
    if ((sig && sig_len == 0 && prov_host_at_least(&ctx->prov->host, 3, 4)) ||
        !EVP_DigestFinal_ex(ctx->hasher, digest, &digest_len))
        return 0;
    return prov_signature_verify(ctx, sig, sig_len, digest, digest_len);
}

/* The digest's own parameters. ICNR hashes elsewhere, and so takes none. */

static int get_md_params(void *vctx, OSSL_PARAM params[])
{
    const prov_signature *ctx = vctx;

    return ctx->hasher && EVP_MD_CTX_get_params(ctx->hasher, params);
}

static const OSSL_PARAM *gettable_md_params(void *vctx)
{
    const prov_signature *ctx = vctx;

    return ctx->md ? EVP_MD_gettable_ctx_params(ctx->md) : NULL;
}

static int set_md_params(void *vctx, const OSSL_PARAM params[])
{
    const prov_signature *ctx = vctx;

    return ctx->hasher && !prov_icnr_wanted(&ctx->icnr) &&
           EVP_MD_CTX_set_params(ctx->hasher, params);
}

static const OSSL_PARAM *settable_md_params(void *vctx)
{
    const prov_signature *ctx = vctx;

    return ctx->md ? EVP_MD_settable_ctx_params(ctx->md) : NULL;
}

const OSSL_DISPATCH prov_ecdsa_functions[] = {
    PROV_FUNCTION(SIGNATURE_NEWCTX, signature_newctx, prov_signature_new),
    PROV_FUNCTION(SIGNATURE_DUPCTX, signature_dupctx, prov_signature_dup),
    PROV_FUNCTION(SIGNATURE_FREECTX, signature_freectx, prov_signature_free),
    PROV_FUNCTION(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params, prov_signature_set_params),
    PROV_FUNCTION(SIGNATURE_SETTABLE_CTX_PARAMS, signature_settable_ctx_params, settable_params),
    PROV_FUNCTION(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params, prov_signature_get_params),
    PROV_FUNCTION(SIGNATURE_GETTABLE_CTX_PARAMS, signature_gettable_ctx_params,
                  prov_signature_gettable_params),
    PROV_FUNCTION(SIGNATURE_SIGN_INIT, signature_sign_init, sign_init),
    PROV_FUNCTION(SIGNATURE_SIGN, signature_sign, prov_signature_sign),
    PROV_FUNCTION(SIGNATURE_VERIFY_INIT, signature_verify_init, verify_init),
    PROV_FUNCTION(SIGNATURE_VERIFY, signature_verify, prov_signature_verify),
    PROV_FUNCTION(SIGNATURE_DIGEST_SIGN_INIT, signature_digest_sign_init, message_sign_init),
    PROV_FUNCTION(SIGNATURE_DIGEST_SIGN_UPDATE, signature_digest_sign_update,
                  prov_signature_update),
    PROV_FUNCTION(SIGNATURE_DIGEST_SIGN_FINAL, signature_digest_sign_final,
                  prov_signature_sign_final),
    PROV_FUNCTION(SIGNATURE_DIGEST_VERIFY_INIT, signature_digest_verify_init, message_verify_init),
    PROV_FUNCTION(SIGNATURE_DIGEST_VERIFY_UPDATE, signature_digest_verify_update,
                  prov_signature_update),
    PROV_FUNCTION(SIGNATURE_DIGEST_VERIFY_FINAL, signature_digest_verify_final,
                  prov_signature_verify_final),
    PROV_FUNCTION(SIGNATURE_GET_CTX_MD_PARAMS, signature_get_ctx_md_params, get_md_params),
    PROV_FUNCTION(SIGNATURE_GETTABLE_CTX_MD_PARAMS, signature_gettable_ctx_md_params,
                  gettable_md_params),
    PROV_FUNCTION(SIGNATURE_SET_CTX_MD_PARAMS, signature_set_ctx_md_params, set_md_params),
    PROV_FUNCTION(SIGNATURE_SETTABLE_CTX_MD_PARAMS, signature_settable_ctx_md_params,
                  settable_md_params),
    {0},
};
