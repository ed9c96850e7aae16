/* The list of signature algorithms: "ECDSA", and from OpenSSL 3.4 those with a fixed hash. */
#include "ops/ecdsa.h"
#include "ops/signature.h"

#define ECDSA                                                                                      \
    {                                                                                              \
        "ECDSA", PROV_PROPERTY, prov_ecdsa_functions, "tauec ECDSA and ICNR signatures"            \
    }

const OSSL_ALGORITHM prov_signatures_before_3_4[] = {ECDSA, {0}};

#ifdef OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT

static bool verifies_a_message(const prov_signature *ctx)
{
    return ctx && ctx->takes_messages && !ctx->signing;
}

static bool set_signature(prov_signature *ctx, const OSSL_PARAM params[])
{
    if (!OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_SIGNATURE))
        return true;
    tauec_bytes_clear(&ctx->signature);
    if (!prov_read_bytes(&ctx->signature, params, OSSL_SIGNATURE_PARAM_SIGNATURE))
        return false;
    if (ctx->signature.len == 0)
        tauec_bytes_clear(&ctx->signature);
    return ctx->signature.len != 0;
}

/* Any other parameter, the digest included, is ignored, as in stock. */
static int set_params(void *vctx, const OSSL_PARAM params[])
{
    prov_signature *ctx = vctx;
    const OSSL_PARAM *nonce_type = OSSL_PARAM_locate_const(params, PROV_PARAM_NONCE_TYPE);

    if (nonce_type && !prov_signature_set_params(ctx, (OSSL_PARAM[]){*nonce_type, OSSL_PARAM_END}))
        return 0;
    return !verifies_a_message(ctx) || set_signature(ctx, params);
}

static const OSSL_PARAM *settable_params(void *ctx, void *prov)
{
    static const OSSL_PARAM settable[] = {
        OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_SIGNATURE, NULL, 0),
        OSSL_PARAM_uint(PROV_PARAM_NONCE_TYPE, NULL),
        OSSL_PARAM_END,
    };

    (void)prov;
    return verifies_a_message(ctx) ? settable : NULL;
}

static int init(prov_signature *ctx, const char *digest, void *key, bool signing, bool message,
                const OSSL_PARAM params[])
{
    ctx->takes_messages = message;
    return prov_signature_begin(ctx, digest, key, signing, NULL) && set_params(ctx, params);
}

static int sign(void *vctx, uint8_t *sig, size_t *sig_len, size_t sig_size, const uint8_t *data,
                size_t len)
{
    prov_signature *ctx = vctx;

    if (!ctx->takes_messages || !sig)
        return prov_signature_sign(ctx, sig, sig_len, sig_size, data, len);
    return prov_signature_update(ctx, data, len) &&
           prov_signature_sign_final(ctx, sig, sig_len, sig_size);
}

static int verify_final(void *vctx)
{
    prov_signature *ctx = vctx;

    return prov_signature_verify_final(ctx, ctx->signature.data, ctx->signature.len);
}

static int verify(void *vctx, const uint8_t *sig, size_t sig_len, const uint8_t *data, size_t len)
{
    prov_signature *ctx = vctx;
    const OSSL_PARAM params[] = {
        OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_SIGNATURE, (void *)sig, sig_len),
        OSSL_PARAM_END,
    };

    if (!ctx->takes_messages)
        return prov_signature_verify(ctx, sig, sig_len, data, len);
    return set_signature(ctx, params) && prov_signature_update(ctx, data, len) ? verify_final(ctx)
                                                                               : 0;
}

static const char **key_types(void)
{
    static const char *types[] = {"EC", NULL};

    return types;
}

/* The digest, and the algorithm's names, which must be those that stock gives it. */
#define HASHES(X)                                                                                  \
    X(sha1, "SHA1", "ECDSA-SHA1:ECDSA-SHA-1:ecdsa-with-SHA1:1.2.840.10045.4.1")                    \
    SHA2(X, 224, 1)                                                                                \
    SHA2(X, 256, 2)                                                                                \
    SHA2(X, 384, 3)                                                                                \
    SHA2(X, 512, 4) SHA3(X, 224, 9) SHA3(X, 256, 10) SHA3(X, 384, 11) SHA3(X, 512, 12)

#define SHA2(X, bits, arc)                                                                         \
    X(sha2_##bits, "SHA2-" #bits,                                                                  \
      "ECDSA-SHA2-" #bits ":ECDSA-SHA" #bits ":ecdsa-with-SHA" #bits ":1.2.840.10045.4.3." #arc)

#define SHA3(X, bits, arc)                                                                         \
    X(sha3_##bits, "SHA3-" #bits,                                                                  \
      "ECDSA-SHA3-" #bits ":ecdsa_with_SHA3-" #bits ":id-ecdsa-with-sha3-" #bits                   \
      ":2.16.840.1.101.3.4.3." #arc)

#define DEFINE_INIT(name, digest, signing, message)                                                \
    static int name(void *ctx, void *key, const OSSL_PARAM params[])                               \
    {                                                                                              \
        return init(ctx, digest, key, signing, message, params);                                   \
    }

#define DEFINE_ALGORITHM(hash, digest, names)                                                      \
    DEFINE_INIT(hash##_sign_init, digest, true, false)                                             \
    DEFINE_INIT(hash##_verify_init, digest, false, false)                                          \
    DEFINE_INIT(hash##_sign_message_init, digest, true, true)                                      \
    DEFINE_INIT(hash##_verify_message_init, digest, false, true)                                   \
    static const OSSL_DISPATCH hash##_functions[] = {                                              \
        PROV_FUNCTION(SIGNATURE_NEWCTX, signature_newctx, prov_signature_new),                     \
        PROV_FUNCTION(SIGNATURE_DUPCTX, signature_dupctx, prov_signature_dup),                     \
        PROV_FUNCTION(SIGNATURE_FREECTX, signature_freectx, prov_signature_free),                  \
        PROV_FUNCTION(SIGNATURE_QUERY_KEY_TYPES, signature_query_key_types, key_types),            \
        PROV_FUNCTION(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params, set_params),             \
        PROV_FUNCTION(SIGNATURE_SETTABLE_CTX_PARAMS, signature_settable_ctx_params,                \
                      settable_params),                                                            \
        PROV_FUNCTION(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params,                          \
                      prov_signature_get_params),                                                  \
        PROV_FUNCTION(SIGNATURE_GETTABLE_CTX_PARAMS, signature_gettable_ctx_params,                \
                      prov_signature_gettable_params),                                             \
        PROV_FUNCTION(SIGNATURE_SIGN_INIT, signature_sign_init, hash##_sign_init),                 \
        PROV_FUNCTION(SIGNATURE_SIGN, signature_sign, sign),                                       \
        PROV_FUNCTION(SIGNATURE_SIGN_MESSAGE_INIT, signature_sign_message_init,                    \
                      hash##_sign_message_init),                                                   \
        PROV_FUNCTION(SIGNATURE_SIGN_MESSAGE_UPDATE, signature_sign_message_update,                \
                      prov_signature_update),                                                      \
        PROV_FUNCTION(SIGNATURE_SIGN_MESSAGE_FINAL, signature_sign_message_final,                  \
                      prov_signature_sign_final),                                                  \
        PROV_FUNCTION(SIGNATURE_VERIFY_INIT, signature_verify_init, hash##_verify_init),           \
        PROV_FUNCTION(SIGNATURE_VERIFY, signature_verify, verify),                                 \
        PROV_FUNCTION(SIGNATURE_VERIFY_MESSAGE_INIT, signature_verify_message_init,                \
                      hash##_verify_message_init),                                                 \
        PROV_FUNCTION(SIGNATURE_VERIFY_MESSAGE_UPDATE, signature_verify_message_update,            \
                      prov_signature_update),                                                      \
        PROV_FUNCTION(SIGNATURE_VERIFY_MESSAGE_FINAL, signature_verify_message_final,              \
                      verify_final),                                                               \
        {0},                                                                                       \
    };

HASHES(DEFINE_ALGORITHM)

#else
#define HASHES(X)
#endif

#define LIST_ALGORITHM(hash, digest, names) {names, PROV_PROPERTY, hash##_functions, NULL},

const OSSL_ALGORITHM prov_signatures[] = {ECDSA, HASHES(LIST_ALGORITHM){0}};
