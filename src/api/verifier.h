/* Verifying one message, shared by plain ECDSA, ICNR and ECQV. */
#ifndef TAUEC_API_VERIFIER_H
#define TAUEC_API_VERIFIER_H

#include "api/verify_item.h"

/* Starts zeroed, and its hasher must be released. Each scheme sets the item's key, starts the
 * hasher, and may hash a prefix of its own. */
struct tauec_verifier {
    tauec_verify_item item;
    tauec_hasher hasher;
};

/* Sets the key and starts the hasher for plain ECDSA. */
TAUEC_MUST_USE tauec_status tauec_ecdsa_begin_verify(tauec_ctx *ctx, tauec_verify_item *item,
                                                     tauec_hasher *hasher, const tauec_pubkey *key,
                                                     const char *hash);

/* Verifies a whole message. */
TAUEC_MUST_USE tauec_status tauec_verifier_run(tauec_verifier *verifier, const uint8_t *sig,
                                               size_t sig_len, const uint8_t *message,
                                               size_t message_len, unsigned flags);

/* Moves the verifier to the heap, as a stream for the library's caller. It refuses a certificate
 * whose point is bad. */
TAUEC_MUST_USE tauec_status tauec_verifier_move(tauec_verifier **stream, tauec_verifier *verifier);

/* Verifies a digest that came from the library's caller, for an item whose key is set. */
TAUEC_MUST_USE tauec_status tauec_verify_digest(tauec_verify_item *item, const uint8_t *sig,
                                                size_t sig_len, const uint8_t *digest,
                                                size_t digest_len, unsigned flags);

#endif
