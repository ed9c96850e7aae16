/* Making scalars: from bytes, at random, and as hedged nonces. */
#ifndef TAUEC_PROTOCOL_SCALAR_H
#define TAUEC_PROTOCOL_SCALAR_H

#include "field/wipe.h"
#include "protocol/env.h"

extern const tauec_int tauec_scalar_one;

/* Whether 1 <= k < n. */
tauec_mask tauec_scalar_in_range(const tauec_curve *curve, const tauec_int *k);

/* Reads a public number below the order from exactly the order's length, or returns false. */
bool tauec_scalar_read_vartime(const tauec_curve *curve, tauec_int *r, const uint8_t *in,
                               size_t len);

/* r = the leftmost bits of `in`, as many as the order has (RFC 6979's bits2int). It may exceed n.
 */
void tauec_scalar_from_leftmost(const tauec_curve *curve, tauec_int *r, const uint8_t *in,
                                size_t len);

/* e = a digest as ECDSA reads it (SEC 1, 4.1.3, step 5), modulo a prime order. */
void tauec_scalar_from_digest(const tauec_curve *curve, tauec_int *e, const uint8_t *digest,
                              size_t len);

/* Draws k uniformly from [1, n - 1]. */
TAUEC_MUST_USE tauec_status tauec_scalar_random(const tauec_env *env, tauec_int *k);

/* The context that a hedged nonce is derived for. It must cover everything public that the nonce
 * will be combined with. */
typedef struct {
    tauec_span label;   /* names the scheme; no label is a prefix of another */
    tauec_span subject; /* of a length that the curve fixes */
    tauec_span detail;  /* of any length */
    uint8_t attempt;    /* how many nonces were made for it before */
} tauec_nonce_use;

/* Derives k, below a prime order, from the key, the use and fresh randomness, with the hasher as
 * scratch. If the random source repeats, k still differs between uses; if a use repeats, k still
 * differs between calls. k is 0 with probability 1/n, and the caller then asks again. After
 * TAUEC_MAX_ATTEMPTS for one use, it returns TAUEC_ERR_RANDOM. */
TAUEC_MUST_USE tauec_status tauec_scalar_hedged(const tauec_env *env, tauec_hasher *hasher,
                                                tauec_int *k, const tauec_int *key,
                                                const tauec_nonce_use *use);

/* A working hash and random source fail this often in a row with probability under 2^-128. */
#define TAUEC_MAX_ATTEMPTS 128

#endif
