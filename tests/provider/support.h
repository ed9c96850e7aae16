/* Two library contexts to compare, and short forms of the EVP calls that the tests repeat. */
#ifndef TAUEC_TESTS_PROVIDER_SUPPORT_H
#define TAUEC_TESTS_PROVIDER_SUPPORT_H

#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    OSSL_LIB_CTX *libctx;
    OSSL_PROVIDER *providers[2];
} world;

/* The default provider, and if asked tauec in front of it. Ends the program on failure. */
world open_world(bool with_tauec);
void close_world(world *w);
OSSL_PROVIDER *load_tauec(OSSL_LIB_CTX *libctx);
extern const char module_path[];

/* How many operations tauec's arithmetic has served. */
size_t operations(const world *w);

/* What the tables of returning keys take. */
size_t key_table_bytes(const world *w);

typedef struct {
    size_t len; /* 0 after a failure */
    uint8_t data[1024];
} buffer;

bool same(const buffer *a, const buffer *b);
OSSL_PARAM octets(const char *name, const buffer *value);
OSSL_PARAM text(const char *name, const char *value);

/* A list of parameters, with its end mark. */
#define PARAMS(...) ((OSSL_PARAM[]){__VA_ARGS__, OSSL_PARAM_END})

/* Each of these returns NULL, or an empty buffer, on failure. `params` may be NULL. */

EVP_PKEY *generate(const world *w, const char *curve);
EVP_PKEY *generate_from(const world *w, const char *type, const OSSL_PARAM *params);
EVP_PKEY *import(const world *w, OSSL_PARAM *params);

/* An EC key in `w` with the selected parts of `key`, by way of parameters. */
EVP_PKEY *transfer(const world *w, const EVP_PKEY *key, int selection);

buffer encode(const EVP_PKEY *key, int selection, const char *structure);
EVP_PKEY *decode(const world *w, const buffer *der);
buffer get_octets(const EVP_PKEY *key, const char *name);

/* Both hash a fixed message with SHA-256. `verify` returns EVP_DigestVerify's result. */
buffer sign(const world *w, EVP_PKEY *key, const OSSL_PARAM *params);
int verify(const world *w, EVP_PKEY *key, const buffer *sig, const OSSL_PARAM *params);

buffer derive(const world *w, EVP_PKEY *key, EVP_PKEY *peer, const OSSL_PARAM *params,
              bool check_peer);

/* Runs EVP_PKEY_check, or one of its relatives. */
bool passes(const world *w, EVP_PKEY *key, int (*check)(EVP_PKEY_CTX *));

/* Whether the oldest queued error has this reason. It empties the queue. */
bool failed_with(const char *reason);

#endif
