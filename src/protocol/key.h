/* Keys as numbers. A private key is a tauec_int in [1, n - 1]. */
#ifndef TAUEC_PROTOCOL_KEY_H
#define TAUEC_PROTOCOL_KEY_H

#include "protocol/sec1.h"

typedef struct tauec_pubkey {
    const tauec_curve *curve;
    tauec_affine point; /* finite, and in the subgroup */
} tauec_pubkey;

/* A public key with its compressed encoding, which may cost an inversion to work out. */
typedef struct {
    tauec_pubkey key;
    uint8_t encoded[1 + TAUEC_INT_BYTES];
    size_t encoded_len;
} tauec_compressed_key;

void tauec_key_compress(const tauec_group *group, tauec_compressed_key *compressed,
                        const tauec_pubkey *key);

/* q = dG, which is declassified; or TAUEC_ERR_KEY_RANGE if d is no private key. */
TAUEC_MUST_USE tauec_status tauec_key_public_point(const tauec_env *env, tauec_affine *q,
                                                   const tauec_int *d);

#endif
