/* Deterministic nonces (RFC 6979, 3.2). */
#ifndef TAUEC_PROTOCOL_RFC6979_H
#define TAUEC_PROTOCOL_RFC6979_H

#include "protocol/env.h"

typedef struct {
    const tauec_curve *curve;
    tauec_mac mac;
    size_t size; /* of the hash, and so of K and V */
    uint8_t k[TAUEC_MAX_HASH_BYTES], v[TAUEC_MAX_HASH_BYTES];
    bool used; /* a candidate has been taken from this K and V */
} tauec_rfc6979;

/* Seeds the generator from a key and a reduced digest e. Release it, whether or not this fails. */
TAUEC_MUST_USE tauec_status tauec_rfc6979_init(tauec_rfc6979 *state, const tauec_env *env,
                                               const tauec_hash *hash, const tauec_int *key,
                                               const tauec_int *e);

/* The next nonce, in [1, n - 1]. */
TAUEC_MUST_USE tauec_status tauec_rfc6979_next(tauec_rfc6979 *state, tauec_int *k);

void tauec_rfc6979_release(tauec_rfc6979 *state);

#endif
