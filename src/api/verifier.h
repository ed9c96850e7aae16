/* Verifying one message, for every scheme that ends in ECDSA. */
#ifndef TAUEC_API_VERIFIER_H
#define TAUEC_API_VERIFIER_H

#include "protocol/verify_input.h"

/* A scheme begins a verifier: it sets the claim's key, starts the hasher, which is {0} until then,
 * and may hash a prefix of its own. */
struct tauec_verifier {
    tauec_verify_input input;
    tauec_hasher hasher;
};

/* Plain ECDSA's beginning. */
TAUEC_MUST_USE tauec_status tauec_ecdsa_begin_verify(tauec_ctx *ctx, tauec_verify_input *input,
                                                     tauec_hasher *hasher, const tauec_pubkey *key,
                                                     const char *hash);

/* The two ways to go on, given the status of the beginning. Both release the verifier. */

/* Verifies a whole message. */
TAUEC_MUST_USE tauec_status tauec_verifier_run(tauec_verifier *verifier, tauec_status begun,
                                               const uint8_t *sig, size_t sig_len,
                                               const uint8_t *message, size_t message_len,
                                               unsigned flags);

/* Hands the verifier to the library's caller, as a stream. */
TAUEC_MUST_USE tauec_status tauec_verifier_publish(tauec_verifier *verifier, tauec_status begun,
                                                   tauec_verifier **stream);

/* Verifies a digest that came from the library's caller, under a claim whose key is set. */
TAUEC_MUST_USE tauec_status tauec_verify_digest(tauec_verify_input *input, const uint8_t *sig,
                                                size_t sig_len, const uint8_t *digest,
                                                size_t digest_len, unsigned flags);

#endif
