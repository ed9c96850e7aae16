/* What the platform on libcrypto offers beyond "protocol/platform.h". */
#ifndef TAUEC_PLATFORM_LIBCRYPTO_H
#define TAUEC_PLATFORM_LIBCRYPTO_H

#include "protocol/platform.h"

/* A platform starts as {0}, and must be released even if this fails. It copies `properties`. */
TAUEC_MUST_USE tauec_status tauec_platform_init(tauec_platform *platform, OSSL_LIB_CTX *libctx,
                                                const char *properties);
void tauec_platform_release(tauec_platform *platform);

/* Each algorithm is fetched once, and the platform keeps the reference. A NULL name means SHA-256.
 */
TAUEC_MUST_USE tauec_status tauec_fetch_hash(tauec_platform *platform, const tauec_hash **hash,
                                             const char *name);
TAUEC_MUST_USE tauec_status tauec_fetch_hmac(tauec_platform *platform, EVP_MAC **hmac);

/* AES-128 on single blocks. */
TAUEC_MUST_USE tauec_status tauec_fetch_aes(tauec_platform *platform, EVP_CIPHER **aes);

/* Writes the hash->size bytes of one whole message's digest. */
TAUEC_MUST_USE tauec_status tauec_digest(uint8_t *out, const tauec_hash *hash, const uint8_t *data,
                                         size_t len);

/* Fetches a hash and starts on it. */
TAUEC_MUST_USE tauec_status tauec_hasher_start_named(tauec_hasher *hasher, tauec_platform *platform,
                                                     const char *name);

/* Checks and adds data from the API's caller. After a failure the hasher returns
 * TAUEC_ERR_STATE, so that a message with a piece missing is never signed or accepted. */
TAUEC_MUST_USE tauec_status tauec_hasher_feed(tauec_hasher *hasher, const uint8_t *data,
                                              size_t len);

/* Overwrites `copy`, which must be released even on failure. */
TAUEC_MUST_USE tauec_status tauec_hasher_copy(tauec_hasher *copy, const tauec_hasher *hasher);

#endif
