/* An ENGINE whose EC_KEY_METHOD speeds up programs on the old API.
 *
 * It only accelerates. Whatever the library refuses goes to stock's method, so results and errors
 * are those that the program had before. */
#include <openssl/engine.h>
#include <openssl/err.h>
#include <string.h>
#include <tauec/ecdh.h>
#include <tauec/ecdsa.h>

#include "convert.h"
#include "curves.h"
#include "ossl/policy.h"
#include "ossl/usage.h"

#define ENGINE_ID "tauec"
#define COMMAND_OPERATIONS ENGINE_CMD_BASE
#define COMMAND_KEY_TABLES (ENGINE_CMD_BASE + 1)
#define COMMAND_KEY_TABLE_BYTES (ENGINE_CMD_BASE + 2)

/* A method's functions are given no context, and a key may call them after its ENGINE is gone. So
 * this state lasts as long as the process. */
static struct {
    tauec_ctx *lib;
    engine_curves *curves;
    tauec_usage *usage;
    EC_KEY_METHOD *engine_method, *key_method;
} shared;

static struct {
    int (*generate)(EC_KEY *);
    int (*derive)(uint8_t **, size_t *, const EC_POINT *, const EC_KEY *);
    ECDSA_SIG *(*sign)(const uint8_t *, int, const BIGNUM *, const BIGNUM *, EC_KEY *);
    int (*verify)(const uint8_t *, int, const ECDSA_SIG *, EC_KEY *);
} stock;

static int generate(EC_KEY *key)
{
    const tauec_curve *curve = engine_curve(shared.curves, key);
    tauec_seckey *seckey;

    if (!curve || (EC_KEY_get_flags(key) & EC_FLAG_SM2_RANGE) ||
        tauec_seckey_generate(shared.lib, &seckey, curve) != TAUEC_OK)
        return stock.generate(key);
    tauec_usage_count(shared.usage, "generate", curve);

    int ok = engine_store(shared.lib, key, seckey);
    tauec_seckey_free(seckey);
    return ok;
}

static int derive(uint8_t **secret, size_t *secret_len, const EC_POINT *peer, const EC_KEY *key)
{
    const tauec_curve *curve = engine_curve(shared.curves, key);
    tauec_pubkey *pubkey = engine_pubkey(shared.lib, curve, key, peer);
    tauec_seckey *seckey = pubkey ? engine_seckey(shared.lib, curve, key) : NULL;
    unsigned flags = EC_KEY_get_flags(key) & EC_FLAG_COFACTOR_ECDH ? TAUEC_ECDH_COFACTOR : 0;
    size_t len = TAUEC_MAX_FIELD_BYTES;
    uint8_t *x = seckey ? OPENSSL_malloc(len) : NULL;
    bool done = x && tauec_ecdh(shared.lib, x, &len, seckey, pubkey, flags) == TAUEC_OK;

    tauec_seckey_free(seckey);
    tauec_pubkey_free(pubkey);
    if (!done) {
        OPENSSL_free(x);
        return stock.derive(secret, secret_len, peer, key);
    }
    tauec_usage_count(shared.usage, "derive", curve);
    *secret = x;
    *secret_len = len;
    return 1;
}

static ECDSA_SIG *sign(const uint8_t *digest, int digest_len, const BIGNUM *k_inverse,
                       const BIGNUM *r, EC_KEY *key)
{
    bool own_nonce = !(k_inverse && r); /* the caller may have drawn one with ECDSA_sign_setup */
    const tauec_curve *curve =
        own_nonce && digest_len >= 0 ? engine_curve(shared.curves, key) : NULL;
    tauec_seckey *seckey = engine_seckey(shared.lib, curve, key);
    uint8_t der[TAUEC_MAX_SIGNATURE_BYTES];
    size_t len = sizeof der;
    bool done = seckey && tauec_ecdsa_sign_digest(shared.lib, der, &len, seckey, digest,
                                                  (size_t)digest_len, NULL, 0) == TAUEC_OK;

    tauec_seckey_free(seckey);
    if (!done)
        return stock.sign(digest, digest_len, k_inverse, r, key);
    tauec_usage_count(shared.usage, "sign", curve);

    const uint8_t *in = der;
    return d2i_ECDSA_SIG(NULL, &in, (long)len);
}

static bool to_raw(uint8_t *raw, size_t half, const ECDSA_SIG *sig)
{
    const BIGNUM *r = ECDSA_SIG_get0_r(sig), *s = ECDSA_SIG_get0_s(sig);

    return r && s && !BN_is_negative(r) && !BN_is_negative(s) &&
           BN_bn2binpad(r, raw, (int)half) > 0 && BN_bn2binpad(s, raw + half, (int)half) > 0;
}

static int verify(const uint8_t *digest, int digest_len, const ECDSA_SIG *sig, EC_KEY *key)
{
    const tauec_curve *curve =
        sig && digest_len >= 0 ? engine_curve_to_verify(shared.curves, key, shared.lib) : NULL;
    tauec_pubkey *pubkey = engine_pubkey(shared.lib, curve, key, EC_KEY_get0_public_key(key));
    uint8_t raw[2 * TAUEC_MAX_SCALAR_BYTES];
    size_t half = pubkey ? tauec_curve_scalar_bytes(curve) : 0;
    tauec_status status = TAUEC_ERR_ARGUMENT;

    if (pubkey && to_raw(raw, half, sig))
        status = tauec_ecdsa_verify_digest(shared.lib, pubkey, raw, 2 * half, digest,
                                           (size_t)digest_len, TAUEC_SIG_RAW);
    tauec_pubkey_free(pubkey);
    if (status != TAUEC_OK && status != TAUEC_ERR_SIGNATURE_INVALID)
        return stock.verify(digest, digest_len, sig, key);
    tauec_usage_count(shared.usage, "verify", curve);
    return status == TAUEC_OK;
}

/* Stock's functions for DER signatures stay in place: they call the ones that we replace. */
static EC_KEY_METHOD *new_method(void)
{
    EC_KEY_METHOD *method = EC_KEY_METHOD_new(EC_KEY_OpenSSL());
    int (*sign_der)(int, const uint8_t *, int, uint8_t *, unsigned *, const BIGNUM *,
                    const BIGNUM *, EC_KEY *);
    int (*sign_setup)(EC_KEY *, BN_CTX *, BIGNUM **, BIGNUM **);
    int (*verify_der)(int, const uint8_t *, int, const uint8_t *, int, EC_KEY *);

    if (!method)
        return NULL;
    EC_KEY_METHOD_get_keygen(method, &stock.generate);
    EC_KEY_METHOD_get_compute_key(method, &stock.derive);
    EC_KEY_METHOD_get_sign(method, &sign_der, &sign_setup, &stock.sign);
    EC_KEY_METHOD_get_verify(method, &verify_der, &stock.verify);

    EC_KEY_METHOD_set_keygen(method, generate);
    EC_KEY_METHOD_set_compute_key(method, derive);
    EC_KEY_METHOD_set_sign(method, sign_der, sign_setup, sign);
    EC_KEY_METHOD_set_verify(method, verify_der, verify);
    return method;
}

/* Freeing a key that refers to an ENGINE crashes once OpenSSL has cleaned up at exit. So each new
 * key takes the same functions as a method of its own, which drops that reference. A program's
 * altered copy of the ENGINE's method is left in place. */
static int detach_from_engine(EC_KEY *key)
{
    return EC_KEY_get_method(key) != shared.engine_method ||
           EC_KEY_set_method(key, shared.key_method);
}

static void set_up(void)
{
    const tauec_status status = tauec_ctx_new(&shared.lib, NULL, NULL);

    if (status != TAUEC_OK)
        ERR_raise_data(ERR_LIB_ENGINE, ENGINE_R_INIT_FAILED, "%s", tauec_status_string(status));
    else if ((shared.curves = engine_curves_new()) && (shared.usage = tauec_usage_new("engine")) &&
             (shared.key_method = new_method()) &&
             (shared.engine_method = EC_KEY_METHOD_new(shared.key_method)))
        EC_KEY_METHOD_set_init(shared.engine_method, detach_from_engine, NULL, NULL, NULL, NULL,
                               NULL);
}

static const ENGINE_CMD_DEFN commands[] = {
    {COMMAND_OPERATIONS, "OPERATIONS", "Stores in a size_t how many operations tauec has served",
     ENGINE_CMD_FLAG_INTERNAL},
    {COMMAND_KEY_TABLES, "KEY_TABLES", "The memory for the tables of returning keys, such as 8M",
     ENGINE_CMD_FLAG_STRING},
    {COMMAND_KEY_TABLE_BYTES, "KEY_TABLE_BYTES", "Stores in a size_t how much of it they take",
     ENGINE_CMD_FLAG_INTERNAL},
    {0},
};

static bool set_budget(const char *size)
{
    size_t budget;

    if (!tauec_parse_size(&budget, size)) {
        ERR_raise_data(ERR_LIB_ENGINE, ENGINE_R_INVALID_ARGUMENT,
                       "KEY_TABLES must be " TAUEC_SIZE_SYNTAX);
        return false;
    }
    tauec_ctx_set_key_table_budget(shared.lib, budget);
    return true;
}

static int control(ENGINE *engine, int command, long number, void *pointer, void (*function)(void))
{
    (void)engine, (void)number, (void)function;
    if (!pointer)
        return 0;
    switch (command) {
    case COMMAND_OPERATIONS:
        *(size_t *)pointer = tauec_usage_total(shared.usage);
        return 1;
    case COMMAND_KEY_TABLES:
        return set_budget(pointer);
    case COMMAND_KEY_TABLE_BYTES:
        *(size_t *)pointer = tauec_ctx_key_table_bytes(shared.lib);
        return 1;
    default:
        return 0;
    }
}

static int bind_tauec(ENGINE *engine, const char *id)
{
    static CRYPTO_ONCE once = CRYPTO_ONCE_STATIC_INIT;

    return (!id || strcmp(id, ENGINE_ID) == 0) && CRYPTO_THREAD_run_once(&once, set_up) &&
           shared.engine_method && ENGINE_set_id(engine, ENGINE_ID) &&
           ENGINE_set_name(engine, "tauec elliptic-curve arithmetic") &&
           ENGINE_set_EC(engine, shared.engine_method) && ENGINE_set_cmd_defns(engine, commands) &&
           ENGINE_set_ctrl_function(engine, control);
}

#pragma GCC visibility push(default)
IMPLEMENT_DYNAMIC_CHECK_FN()
IMPLEMENT_DYNAMIC_BIND_FN(bind_tauec)
#pragma GCC visibility pop
