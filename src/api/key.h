/* The layout of key objects. */
#ifndef TAUEC_API_KEY_H
#define TAUEC_API_KEY_H

#include <tauec/key.h>

#include "api/context.h"
#include "protocol/key.h"

/* The secure heap is small, so it gets only the scalar, and only as many words as the order has. */
struct tauec_seckey {
    tauec_pubkey pub;
    uint64_t *words; /* of d, which is in [1, n - 1]; pub is dG */
};

/* Makes a key from its public half and the words of its scalar. */
TAUEC_MUST_USE tauec_status tauec_seckey_new(tauec_seckey **key, const tauec_pubkey *pub,
                                             const uint64_t *words);

/* Copies out the key's scalar, for the caller to wipe. */
void tauec_seckey_scalar(tauec_int *d, const tauec_seckey *key);

/* Fills in a public key, with the errors of tauec_pubkey_from_bytes. */
TAUEC_MUST_USE tauec_status tauec_pubkey_init(tauec_ctx *ctx, tauec_pubkey *key,
                                              const tauec_curve *curve, const uint8_t *in,
                                              size_t in_len);

/* Makes the key whose secret is d, or returns TAUEC_ERR_KEY_RANGE. Its public half is declassified.
 */
TAUEC_MUST_USE tauec_status tauec_seckey_from_int(tauec_ctx *ctx, tauec_seckey **key,
                                                  const tauec_curve *curve, const tauec_int *d);

#endif
