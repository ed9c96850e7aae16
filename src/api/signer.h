/* ECDSA's signing, for every scheme that ends in it. */
#ifndef TAUEC_API_SIGNER_H
#define TAUEC_API_SIGNER_H

#include "platform/hash.h"
#include "api/key.h"
#include "protocol/signature.h"

/* It starts as {0} and must be released. A scheme begins it, and may hash a prefix of its own. */
struct tauec_signer {
    tauec_domain *domain;
    tauec_int d;
    tauec_hasher hasher;
};

TAUEC_MUST_USE tauec_status tauec_signer_begin(tauec_signer *signer, tauec_ctx *ctx,
                                               const tauec_seckey *key, const char *hash);
void tauec_signer_release(tauec_signer *signer);

/* The two ways to go on, given the status of the beginning. Both release the signer. */

/* Signs a whole message. */
TAUEC_MUST_USE tauec_status tauec_signer_run(tauec_signer *signer, tauec_status begun, uint8_t *sig,
                                             size_t *sig_len, const uint8_t *message,
                                             size_t message_len, unsigned flags);

/* Hands the signer to the library's caller, as a stream. */
TAUEC_MUST_USE tauec_status tauec_signer_publish(tauec_signer *signer, tauec_status begun,
                                                 tauec_signer **stream);

#endif
