/* The asymmetric cipher of EC keys: ECIES, with the library's options as its parameters. */
#define _GNU_SOURCE /* for the program's name */

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <tauec/ecies.h>

#include "keymgmt/key.h"

#define MAX_OPTIONS 64

typedef struct {
    prov_ctx *prov;
    prov_key *key;
    tauec_ecies *ecies;
    bool spoilt; /* an option was refused, so nothing succeeds until the next init */
} ecies_ctx;

static void *new_ctx(void *prov)
{
    ecies_ctx *ctx = prov_new_operation(prov, sizeof *ctx);

    if (ctx)
        ctx->prov = prov;
    return ctx;
}

static void free_ctx(void *vctx)
{
    ecies_ctx *ctx = vctx;

    prov_key_free(ctx->key);
    tauec_ecies_free(ctx->ecies);
    OPENSSL_free(ctx);
}

static void *dup_ctx(void *vfrom)
{
    const ecies_ctx *from = vfrom;
    ecies_ctx *to = new_ctx(from->prov);

    if (!to)
        return NULL;
    to->key = prov_key_hold(from->key);
    to->spoilt = from->spoilt;
    if (!from->ecies || prov_check(from->prov, tauec_ecies_dup(&to->ecies, from->ecies)))
        return to;
    free_ctx(to);
    return NULL;
}

/* Parameters */

static OSSL_PARAM settable[MAX_OPTIONS + 1];

static void list_settable(void)
{
    const char *name;

    for (size_t i = 0; i < MAX_OPTIONS && (name = tauec_ecies_option_name(i)) != NULL; i++)
        settable[i] = tauec_ecies_option_takes_bytes(name)
                          ? OSSL_PARAM_construct_octet_string(name, NULL, 0)
                          : OSSL_PARAM_construct_utf8_string(name, NULL, 0);
}

static const OSSL_PARAM *settable_params(void *ctx, void *prov)
{
    static CRYPTO_ONCE once = CRYPTO_ONCE_STATIC_INIT;

    (void)ctx, (void)prov;
    return CRYPTO_THREAD_run_once(&once, list_settable) ? settable : NULL;
}

/* A length may come as an integer too. */
static tauec_status set_option(tauec_ecies *ecies, const OSSL_PARAM *p)
{
    char text[128], *buffer = text;
    uint64_t number;

    if (p->data_type == OSSL_PARAM_OCTET_STRING)
        return tauec_ecies_set_bytes(ecies, p->key, p->data, p->data_size);
    if (p->data_type == OSSL_PARAM_UTF8_STRING) {
        if (!OSSL_PARAM_get_utf8_string(p, &buffer, sizeof text))
            return TAUEC_ERR_OPTION_VALUE;
    } else {
        if (!OSSL_PARAM_get_uint64(p, &number))
            return TAUEC_ERR_OPTION_VALUE;
        snprintf(text, sizeof text, "%" PRIu64, number);
    }
    return tauec_ecies_set(ecies, p->key, text);
}

/* Unlike most operations this refuses a name that it does not know: ignoring a misspelt mac-info
 * would encrypt without it. */
static int set_params(void *vctx, const OSSL_PARAM params[])
{
    ecies_ctx *ctx = vctx;

    for (const OSSL_PARAM *p = params; p && p->key; p++) {
        tauec_status status = set_option(ctx->ecies, p);

        if (status != TAUEC_OK) {
            ctx->spoilt = true;
            return prov_fail(ctx->prov, status, p->key);
        }
    }
    return 1;
}

static int init(void *vctx, void *key, const OSSL_PARAM params[])
{
    ecies_ctx *ctx = vctx;

    if (!key)
        return prov_check(ctx->prov, TAUEC_ERR_KEY_EMPTY);
    prov_key_hold(key);
    prov_key_free(ctx->key);
    ctx->key = key;
    ctx->spoilt = false;
    tauec_ecies_free(ctx->ecies);
    return prov_check(ctx->prov, tauec_ecies_new(ctx->prov->lib, &ctx->ecies)) &&
           set_params(ctx, params);
}

/* Operations. A NULL buffer asks for a size. */

static int check_options(const ecies_ctx *ctx)
{
    const char *option;
    tauec_status status = tauec_ecies_check(ctx->ecies, &option);
    char detail[160];

    if (ctx->spoilt)
        return prov_fail(ctx->prov, TAUEC_ERR_STATE, "an option was refused");
    if (status == TAUEC_OK)
        return 1;

    /* Some statuses map to a vaguer reason code of stock's, so the detail carries our own text. */
    snprintf(detail, sizeof detail, "%s: %s", option, tauec_status_string(status));
    return prov_fail(ctx->prov, status, detail);
}

static int conclude(const ecies_ctx *ctx, const char *operation, const uint8_t *out,
                    tauec_status status)
{
    if (status == TAUEC_OK)
        tauec_usage_count(ctx->prov->usage, operation, ctx->key->curve);
    return (!out && status == TAUEC_ERR_BUFFER_TOO_SMALL) || prov_check(ctx->prov, status);
}

/* Old versions of `openssl pkeyutl` read at most ten times the key's max-size, and silently drop
 * the rest (OpenSSL's pull request 21272). 3.0.10 and 3.1.4 are known to read everything. */
static bool may_be_truncated(prov_key *key, size_t len)
{
    unsigned minor = OPENSSL_version_minor(), patch = OPENSSL_version_patch();
    size_t max_size = 0;
    OSSL_PARAM query[] = {OSSL_PARAM_size_t(OSSL_PKEY_PARAM_MAX_SIZE, &max_size), OSSL_PARAM_END};

    if (OPENSSL_version_major() > 3 || minor > 1 || patch >= (minor == 0 ? 10 : 4))
        return false;
#ifdef __GLIBC__
    if (!strstr(program_invocation_short_name, "openssl"))
        return false;
#endif
    /* If the default provider holds the key, its max-size is that of a signature. */
    return (prov_key_get_params(key, query) && len == 10 * max_size) ||
           (prov_key_signature_size(key, &max_size) && len == 10 * max_size);
}

static int encrypt_message(void *vctx, unsigned char *out, size_t *out_len, size_t out_size,
                           const unsigned char *in, size_t in_len)
{
    const ecies_ctx *ctx = vctx;
    const tauec_pubkey *key = prov_key_pubkey(prov_key_own(ctx->key));

    if (!key || !check_options(ctx))
        return 0;
    if (may_be_truncated(ctx->key, in_len))
        return prov_fail(ctx->prov, TAUEC_ERR_MESSAGE_LENGTH,
                         "this version of pkeyutl may have cut the input short; use tauec encrypt");
    *out_len = out_size;
    return conclude(ctx, "encrypt", out,
                    tauec_ecies_encrypt(ctx->ecies, out, out_len, key, in, in_len));
}

static int decrypt_cryptogram(void *vctx, unsigned char *out, size_t *out_len, size_t out_size,
                              const unsigned char *in, size_t in_len)
{
    const ecies_ctx *ctx = vctx;
    const tauec_seckey *key = prov_key_seckey(prov_key_own(ctx->key));

    if (!key || !check_options(ctx))
        return 0;
    *out_len = out_size;
    tauec_status status = tauec_ecies_decrypt(ctx->ecies, out, out_len, key, in, in_len);

    /* Told that it needs no buffer, pkeyutl would report success without decrypting. */
    if (!out && *out_len == 0)
        *out_len = 1;
    return conclude(ctx, "decrypt", out, status);
}

const OSSL_DISPATCH prov_ecies_functions[] = {
    PROV_FUNCTION(ASYM_CIPHER_NEWCTX, asym_cipher_newctx, new_ctx),
    PROV_FUNCTION(ASYM_CIPHER_FREECTX, asym_cipher_freectx, free_ctx),
    PROV_FUNCTION(ASYM_CIPHER_DUPCTX, asym_cipher_dupctx, dup_ctx),
    PROV_FUNCTION(ASYM_CIPHER_ENCRYPT_INIT, asym_cipher_encrypt_init, init),
    PROV_FUNCTION(ASYM_CIPHER_ENCRYPT, asym_cipher_encrypt, encrypt_message),
    PROV_FUNCTION(ASYM_CIPHER_DECRYPT_INIT, asym_cipher_decrypt_init, init),
    PROV_FUNCTION(ASYM_CIPHER_DECRYPT, asym_cipher_decrypt, decrypt_cryptogram),
    PROV_FUNCTION(ASYM_CIPHER_SET_CTX_PARAMS, asym_cipher_set_ctx_params, set_params),
    PROV_FUNCTION(ASYM_CIPHER_SETTABLE_CTX_PARAMS, asym_cipher_settable_ctx_params,
                  settable_params),
    {0},
};
