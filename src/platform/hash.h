/* libcrypto's digests: fetching each once per context, and running them. */
#ifndef TAUEC_PLATFORM_HASH_H
#define TAUEC_PLATFORM_HASH_H

#include <openssl/evp.h>

#include "api/context.h"

/* A fetched digest of fixed length. It lives as long as its context. */
typedef struct tauec_hash {
    EVP_MD *md;
    size_t size;
    bool modern; /* SHA-2 or SHA-3, of 224 bits or more */
    struct tauec_hash *next;
    char name[];
} tauec_hash;

/* A NULL name means SHA-256. */
TAUEC_MUST_USE tauec_status tauec_fetch_hash(tauec_ctx *ctx, const tauec_hash **hash,
                                             const char *name);

/* HMAC, and AES-128 on single blocks. The context keeps the references. */
TAUEC_MUST_USE tauec_status tauec_fetch_hmac(tauec_ctx *ctx, EVP_MAC **hmac);
TAUEC_MUST_USE tauec_status tauec_fetch_aes(tauec_ctx *ctx, EVP_CIPHER **aes);

/* Frees all that the context has fetched. */
void tauec_forget_fetched(tauec_ctx *ctx);

/* Writes the hash->size bytes of one whole message's digest. */
TAUEC_MUST_USE tauec_status tauec_digest(uint8_t *out, const tauec_hash *hash, const uint8_t *data,
                                         size_t len);

/* Computes one digest after another. It starts as {0} and must be released. A failure in _start or
 * _add is remembered, and comes out of _finish. */
typedef struct {
    EVP_MD_CTX *state;
    const tauec_hash *hash;
    tauec_status status;
} tauec_hasher;

void tauec_hasher_start(tauec_hasher *hasher, const tauec_hash *hash);
void tauec_hasher_add(tauec_hasher *hasher, const uint8_t *data, size_t len);
void tauec_hasher_add_all(tauec_hasher *hasher, const tauec_span *pieces, size_t count);

/* Fetches a hash and starts on it. */
TAUEC_MUST_USE tauec_status tauec_hasher_start_named(tauec_hasher *hasher, tauec_ctx *ctx,
                                                     const char *name);

/* Adds data that came from the library's caller. After a failure the hasher answers
 * TAUEC_ERR_STATE, so that a message with a piece missing is never signed or accepted. */
TAUEC_MUST_USE tauec_status tauec_hasher_feed(tauec_hasher *hasher, const uint8_t *data,
                                              size_t len);

/* Writes hasher->hash->size bytes, which is at most EVP_MAX_MD_SIZE. */
TAUEC_MUST_USE tauec_status tauec_hasher_finish(tauec_hasher *hasher, uint8_t *digest);

/* Overwrites `copy`, which must be released even on failure. */
TAUEC_MUST_USE tauec_status tauec_hasher_copy(tauec_hasher *copy, const tauec_hasher *hasher);
void tauec_hasher_release(tauec_hasher *hasher);

#endif
