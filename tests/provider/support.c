#include "support.h"

#include <openssl/decoder.h>
#include <openssl/encoder.h>
#include <stdlib.h>
#include <string.h>

static const uint8_t message[] = "a message";
const char module_path[] = MODULE_PATH;

OSSL_PROVIDER *load_tauec(OSSL_LIB_CTX *libctx)
{
    return OSSL_PROVIDER_load(libctx, module_path);
}

world open_world(bool with_tauec)
{
    world w = {.libctx = OSSL_LIB_CTX_new()};

    if (w.libctx && (w.providers[0] = OSSL_PROVIDER_load(w.libctx, "default")) &&
        (!with_tauec || ((w.providers[1] = load_tauec(w.libctx)) &&
                         EVP_set_default_properties(w.libctx, "?provider=tauec"))))
        return w;
    ERR_print_errors_fp(stderr);
    exit(EXIT_FAILURE);
}

void close_world(world *w)
{
    for (size_t i = 0; i < 2; i++)
        if (w->providers[i])
            OSSL_PROVIDER_unload(w->providers[i]);
    OSSL_LIB_CTX_free(w->libctx);
}

static size_t provider_count(const world *w, const char *name)
{
    size_t count = 0;

    OSSL_PROVIDER_get_params(w->providers[1], PARAMS(OSSL_PARAM_size_t(name, &count)));
    return count;
}

size_t operations(const world *w)
{
    return provider_count(w, "operations");
}

size_t key_table_bytes(const world *w)
{
    return provider_count(w, "key-table-bytes");
}

bool same(const buffer *a, const buffer *b)
{
    return a->len != 0 && a->len == b->len && memcmp(a->data, b->data, a->len) == 0;
}

OSSL_PARAM octets(const char *name, const buffer *value)
{
    return OSSL_PARAM_construct_octet_string(name, (void *)value->data, value->len);
}

OSSL_PARAM text(const char *name, const char *value)
{
    return OSSL_PARAM_construct_utf8_string(name, (char *)value, 0);
}

EVP_PKEY *generate_from(const world *w, const char *type, const OSSL_PARAM *params)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_name(w->libctx, type, NULL);
    EVP_PKEY *key = NULL;

    if (ctx && EVP_PKEY_keygen_init(ctx) > 0 && EVP_PKEY_CTX_set_params(ctx, params) > 0)
        EVP_PKEY_generate(ctx, &key);
    EVP_PKEY_CTX_free(ctx);
    return key;
}

EVP_PKEY *generate(const world *w, const char *curve)
{
    return generate_from(w, "EC", PARAMS(text(OSSL_PKEY_PARAM_GROUP_NAME, curve)));
}

EVP_PKEY *import(const world *w, OSSL_PARAM *params)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_name(w->libctx, "EC", NULL);
    EVP_PKEY *key = NULL;

    if (EVP_PKEY_fromdata_init(ctx) > 0)
        EVP_PKEY_fromdata(ctx, &key, EVP_PKEY_KEYPAIR, params);
    EVP_PKEY_CTX_free(ctx);
    return key;
}

EVP_PKEY *transfer(const world *w, const EVP_PKEY *key, int selection)
{
    OSSL_PARAM *params = NULL;
    EVP_PKEY *copy = EVP_PKEY_todata(key, selection, &params) ? import(w, params) : NULL;

    OSSL_PARAM_free(params);
    return copy;
}

buffer encode(const EVP_PKEY *key, int selection, const char *structure)
{
    OSSL_ENCODER_CTX *ctx = OSSL_ENCODER_CTX_new_for_pkey(key, selection, "DER", structure, NULL);
    buffer der = {0};
    uint8_t *end = der.data;
    size_t room = sizeof der.data;

    if (ctx && OSSL_ENCODER_to_data(ctx, &end, &room))
        der.len = (size_t)(end - der.data);
    OSSL_ENCODER_CTX_free(ctx);
    return der;
}

EVP_PKEY *decode(const world *w, const buffer *der)
{
    EVP_PKEY *key = NULL;
    OSSL_DECODER_CTX *ctx =
        OSSL_DECODER_CTX_new_for_pkey(&key, "DER", NULL, "EC", 0, w->libctx, NULL);
    const uint8_t *data = der->data;
    size_t len = der->len;

    OSSL_DECODER_from_data(ctx, &data, &len);
    OSSL_DECODER_CTX_free(ctx);
    return key;
}

buffer get_octets(const EVP_PKEY *key, const char *name)
{
    buffer value = {0};

    if (!EVP_PKEY_get_octet_string_param(key, name, value.data, sizeof value.data, &value.len))
        value.len = 0;
    return value;
}

buffer sign(const world *w, EVP_PKEY *key, const OSSL_PARAM *params)
{
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();
    buffer sig = {.len = sizeof sig.data};

    if (EVP_DigestSignInit_ex(ctx, NULL, "SHA256", w->libctx, NULL, key, params) <= 0 ||
        EVP_DigestSign(ctx, sig.data, &sig.len, message, sizeof message) <= 0)
        sig.len = 0;
    EVP_MD_CTX_free(ctx);
    return sig;
}

int verify(const world *w, EVP_PKEY *key, const buffer *sig, const OSSL_PARAM *params)
{
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();
    int result = -2;

    if (EVP_DigestVerifyInit_ex(ctx, NULL, "SHA256", w->libctx, NULL, key, params) > 0)
        result = EVP_DigestVerify(ctx, sig->data, sig->len, message, sizeof message);
    EVP_MD_CTX_free(ctx);
    return result;
}

buffer derive(const world *w, EVP_PKEY *key, EVP_PKEY *peer, const OSSL_PARAM *params,
              bool check_peer)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(w->libctx, key, NULL);
    buffer secret = {.len = sizeof secret.data};

    if (EVP_PKEY_derive_init_ex(ctx, params) <= 0 ||
        EVP_PKEY_derive_set_peer_ex(ctx, peer, check_peer) <= 0 ||
        EVP_PKEY_derive(ctx, secret.data, &secret.len) <= 0)
        secret.len = 0;
    EVP_PKEY_CTX_free(ctx);
    return secret;
}

bool passes(const world *w, EVP_PKEY *key, int (*check)(EVP_PKEY_CTX *))
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(w->libctx, key, NULL);
    bool ok = ctx && check(ctx) > 0;

    EVP_PKEY_CTX_free(ctx);
    return ok;
}

bool failed_with(const char *reason)
{
    const char *oldest = ERR_reason_error_string(ERR_peek_error());
    bool found = oldest && strstr(oldest, reason);

    if (!found)
        ERR_print_errors_fp(stderr);
    ERR_clear_error();
    return found;
}
