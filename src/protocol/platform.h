/* All that the protocols need from outside: hashes and randomness. src/platform supplies them from
 * libcrypto. Another platform puts its own "platform/types.h" first on the include path, and links
 * its own functions. That header defines:
 *
 *   tauec_platform          whatever the functions need to find their algorithms
 *   tauec_hash              a hash function of at most TAUEC_MAX_HASH_BYTES bytes
 *   tauec_hasher, tauec_mac the states of a hash and of an HMAC
 *
 * A state starts as {0}, serves any number of messages in turn, and must be released. */
#ifndef TAUEC_PROTOCOL_PLATFORM_H
#define TAUEC_PROTOCOL_PLATFORM_H

#include "platform/types.h"
#include "protocol/span.h"

/* `secret` asks for the generator that makes keys, where the platform has two. */
TAUEC_MUST_USE tauec_status tauec_random(tauec_platform *platform, void *out, size_t len,
                                         bool secret);

TAUEC_MUST_USE tauec_status tauec_sha256(tauec_platform *platform, const tauec_hash **hash);
size_t tauec_hash_size(const tauec_hash *hash);

/* A failure in _start or _add is remembered, and comes out of _finish. */
void tauec_hasher_start(tauec_hasher *hasher, const tauec_hash *hash);
void tauec_hasher_add(tauec_hasher *hasher, const uint8_t *data, size_t len);
TAUEC_MUST_USE tauec_status tauec_hasher_finish(tauec_hasher *hasher, uint8_t *digest);
void tauec_hasher_release(tauec_hasher *hasher);

static inline void tauec_hasher_add_all(tauec_hasher *hasher, const tauec_span *pieces,
                                        size_t count)
{
    for (size_t i = 0; i < count; i++)
        tauec_hasher_add(hasher, pieces[i].data, pieces[i].len);
}

/* Chooses the hash of an HMAC, once. */
TAUEC_MUST_USE tauec_status tauec_mac_init(tauec_mac *mac, tauec_platform *platform,
                                           const tauec_hash *hash);

/* out = HMAC(key, the pieces end to end). `out` may be the key or a piece. */
TAUEC_MUST_USE tauec_status tauec_hmac(tauec_mac *mac, uint8_t *out, tauec_span key,
                                       const tauec_span *pieces, size_t count);
void tauec_mac_release(tauec_mac *mac);

#endif
