/* The inside of an authority. */
#ifndef TAUEC_API_AUTHORITY_H
#define TAUEC_API_AUTHORITY_H

#include <tauec/authority.h>

#include "api/key.h"

/* A public key with its compressed encoding, which may cost an inversion to work out. */
typedef struct {
    tauec_pubkey key;
    uint8_t encoded[1 + TAUEC_MAX_FIELD_BYTES];
    size_t encoded_len;
} tauec_compressed_key;

void tauec_compressed_key_init(tauec_ctx *ctx, tauec_compressed_key *compressed,
                               const tauec_pubkey *key);

struct tauec_authority {
    tauec_domain *domain; /* of prime order */
    tauec_compressed_key w;
    tauec_lazy_table *wnaf; /* a pointer, since it changes while the authority does not */
};

/* The term kW of a sum with public scalars. */
tauec_term tauec_authority_term(const tauec_authority *authority, const tauec_int *k);

#endif
