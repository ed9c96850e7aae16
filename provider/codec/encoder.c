/* Encoders for our keys.
 *
 * Stock's encoders do the work wherever stock knows the curve, so files come out as they always
 * did. They are given stock's key object directly: OpenSSL's own route to them, through export and
 * import, loses EC keys on the SM2 curve. */
#include "codec/key_writer.h"
#include "codec/parts.h"
#include "ossl/policy.h"
#include "params.h"

typedef struct {
    const char *properties; /* those that tell it from the other formats */
    bool pem;
    prov_key_writer *write;
} format;

typedef struct {
    prov_ctx *prov;
    const format *format;
    bool wants_cipher; /* stays set if fetching the cipher fails */
    EVP_CIPHER *cipher;
    char *cipher_properties;
} encoder_ctx;

static void *new_ctx(prov_ctx *prov, const format *f)
{
    encoder_ctx *ctx = prov_new_operation(prov, sizeof *ctx);

    if (ctx)
        *ctx = (encoder_ctx){.prov = prov, .format = f};
    return ctx;
}

static void free_ctx(void *vctx)
{
    encoder_ctx *ctx = vctx;

    EVP_CIPHER_free(ctx->cipher);
    OPENSSL_free(ctx->cipher_properties);
    OPENSSL_free(ctx);
}

static int set_params(void *vctx, const OSSL_PARAM params[])
{
    encoder_ctx *ctx = vctx;
    prov_text name = {0}, properties = {0};

    if (!OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_CIPHER))
        return 1;
    if (!prov_read_text(&name, params, OSSL_ENCODER_PARAM_CIPHER) ||
        !prov_read_text(&properties, params, OSSL_ENCODER_PARAM_PROPERTIES))
        return 0;
    EVP_CIPHER_free(ctx->cipher);
    OPENSSL_free(ctx->cipher_properties);
    ctx->wants_cipher = name.value != NULL;
    ctx->cipher =
        name.value ? EVP_CIPHER_fetch(ctx->prov->libctx, name.value, properties.value) : NULL;
    ctx->cipher_properties = OPENSSL_strdup(properties.value ? properties.value : "");
    return ctx->cipher_properties && (!name.value || ctx->cipher);
}

static const OSSL_PARAM *settable_params(void *prov)
{
    static const OSSL_PARAM settable[] = {
        OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_CIPHER, NULL, 0),
        OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, NULL, 0),
        OSSL_PARAM_END,
    };

    (void)prov;
    return settable;
}

static bool pass_on_cipher(const encoder_ctx *ctx, const OSSL_DISPATCH *table, void *stock_ctx)
{
    OSSL_FUNC_encoder_set_ctx_params_fn *set =
        PROV_FIND(table, ENCODER_SET_CTX_PARAMS, encoder_set_ctx_params);

    if (!ctx->cipher || !set)
        return true;

    const OSSL_PARAM params[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_ENCODER_PARAM_CIPHER,
                                         (char *)EVP_CIPHER_get0_name(ctx->cipher), 0),
        OSSL_PARAM_construct_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, ctx->cipher_properties, 0),
        OSSL_PARAM_END,
    };
    return set(stock_ctx, params);
}

static int encode_by_stock(const encoder_ctx *ctx, OSSL_CORE_BIO *out, prov_key *key, int selection,
                           OSSL_PASSPHRASE_CALLBACK *ask, void *ask_arg)
{
    const prov_stock *stock = &ctx->prov->stock;
    const OSSL_DISPATCH *table =
        prov_stock_algorithm(stock, OSSL_OP_ENCODER, "EC", ctx->format->properties);
    if (!table)
        return prov_fail(ctx->prov, TAUEC_ERR_LIBCRYPTO, "the default provider lacks this encoder");

    void *stock_ctx = PROV_FIND(table, ENCODER_NEWCTX, encoder_newctx)(stock->provctx);
    if (!stock_ctx)
        return 0;
    /* Stock changes a key's flags while it writes PKCS#8, which spoils other threads' files. */
    prov_key *lent = selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY ? prov_key_copy_for_stock(key)
                                                                 : prov_key_lend(key);
    int ok = lent && pass_on_cipher(ctx, table, stock_ctx) &&
             PROV_FIND(table, ENCODER_ENCODE, encoder_encode)(stock_ctx, out, lent->stock, NULL,
                                                              selection, ask, ask_arg);
    prov_key_free(lent);
    PROV_FIND(table, ENCODER_FREECTX, encoder_freectx)(stock_ctx);
    return ok;
}

static int encode(void *vctx, OSSL_CORE_BIO *out, const void *vkey, const OSSL_PARAM abstract[],
                  int selection, OSSL_PASSPHRASE_CALLBACK *ask, void *ask_arg)
{
    const encoder_ctx *ctx = vctx;
    prov_key *key = (prov_key *)vkey; /* only to let the key cache its twin */

    if (abstract || !key)
        return prov_check(ctx->prov, TAUEC_ERR_ARGUMENT);
    if (ctx->wants_cipher && !ctx->cipher)
        return prov_check(ctx->prov, TAUEC_ERR_CIPHER_UNAVAILABLE);
    if (!key->curve || tauec_stock_knows(key->curve))
        return encode_by_stock(ctx, out, key, selection, ask, ask_arg);

    prov_stream stream = {&ctx->prov->host, out};
    prov_write_job job = {
        .out = prov_stream_bio(&stream),
        .key = key,
        .selection = selection,
        .pem = ctx->format->pem,
        .cipher = ctx->cipher,
        .ask = ask,
        .ask_arg = ask_arg,
    };
    int ok = job.out && ctx->format->write(&job);
    BIO_free(job.out);
    return ok;
}

#define ANY_PART (PROV_PART_PRIVATE | PROV_PART_PUBLIC | PROV_PART_PARAMETERS)
#define NOT_PUBLIC (PROV_PART_PRIVATE | PROV_PART_PARAMETERS)

/* The name, the properties, the parts that it can write, whether it is PEM, and our own writer. A
 * caller who names no structure gets the last that fits, which in stock is the type-specific one.
 */
#define FORMATS(X)                                                                                 \
    X(text, "output=text", ANY_PART, false, text)                                                  \
    X(blob, "output=blob", PROV_PART_PUBLIC, false, point)                                         \
    DER_AND_PEM(X, encrypted_key_info, "EncryptedPrivateKeyInfo", PROV_PART_PRIVATE)               \
    DER_AND_PEM(X, private_key_info, "PrivateKeyInfo", PROV_PART_PRIVATE)                          \
    DER_AND_PEM(X, public_key_info, "SubjectPublicKeyInfo", PROV_PART_PUBLIC)                      \
    DER_AND_PEM(X, type_specific, "type-specific", NOT_PUBLIC)

#define DER_AND_PEM(X, writer, structure, parts)                                                   \
    X(writer##_der, "output=der,structure=" structure, parts, false, writer)                       \
    X(writer##_pem, "output=pem,structure=" structure, parts, true, writer)

#define DEFINE_ENCODER(name, properties, parts, pem, writer)                                       \
    static void *name##_new_ctx(void *prov)                                                        \
    {                                                                                              \
        static const format f = {properties, pem, prov_write_##writer};                            \
        return new_ctx(prov, &f);                                                                  \
    }                                                                                              \
    static int name##_does(void *prov, int selection)                                              \
    {                                                                                              \
        (void)prov;                                                                                \
        return prov_has_main_part(parts, selection);                                               \
    }                                                                                              \
    static const OSSL_DISPATCH name##_functions[] = {                                              \
        PROV_FUNCTION(ENCODER_NEWCTX, encoder_newctx, name##_new_ctx),                             \
        PROV_FUNCTION(ENCODER_FREECTX, encoder_freectx, free_ctx),                                 \
        PROV_FUNCTION(ENCODER_SET_CTX_PARAMS, encoder_set_ctx_params, set_params),                 \
        PROV_FUNCTION(ENCODER_SETTABLE_CTX_PARAMS, encoder_settable_ctx_params, settable_params),  \
        PROV_FUNCTION(ENCODER_DOES_SELECTION, encoder_does_selection, name##_does),                \
        PROV_FUNCTION(ENCODER_ENCODE, encoder_encode, encode),                                     \
        {0},                                                                                       \
    };

FORMATS(DEFINE_ENCODER)

/* A key of type ICNR is written as the ordinary EC key that it is. */
#define LIST_ENCODER(name, properties, ...)                                                        \
    {PROV_EC_NAMES, PROV_PROPERTY "," properties, name##_functions, NULL},                         \
        {"ICNR", PROV_PROPERTY "," properties, name##_functions, NULL},

const OSSL_ALGORITHM prov_encoders[] = {FORMATS(LIST_ENCODER){0}};
