/* ECDSA (SEC 1, 4.1). signature.h has the flags, and batch.h verifies many signatures at once.
 *
 * Verification returns TAUEC_OK for a good signature, and TAUEC_ERR_SIGNATURE_INVALID or
 * TAUEC_ERR_SIGNATURE_ENCODING for a bad one. As in the standard, (r, n - s) is as good as (r, s),
 * unless TAUEC_SIG_LOW_S is set. */
#ifndef TAUEC_ECDSA_H
#define TAUEC_ECDSA_H

#include <tauec/key.h>
#include <tauec/signature.h>

TAUEC_BEGIN_DECLS

TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecdsa_sign(tauec_ctx *ctx, uint8_t *sig,
                                                       size_t *sig_len, const tauec_seckey *key,
                                                       const uint8_t *message, size_t message_len,
                                                       const char *hash, unsigned flags);

TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecdsa_verify(tauec_ctx *ctx, const tauec_pubkey *key,
                                                         const uint8_t *sig, size_t sig_len,
                                                         const uint8_t *message, size_t message_len,
                                                         const char *hash, unsigned flags);

/* The same for a digest, of any length, that the caller computed. `hash` is the hash that made it,
 * and matters only to TAUEC_SIG_DETERMINISTIC. Never verify a digest that the sender supplied:
 * anyone can make a signature for some digest. */
TAUEC_API TAUEC_MUST_USE tauec_status
tauec_ecdsa_sign_digest(tauec_ctx *ctx, uint8_t *sig, size_t *sig_len, const tauec_seckey *key,
                        const uint8_t *digest, size_t digest_len, const char *hash, unsigned flags);

TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecdsa_verify_digest(tauec_ctx *ctx,
                                                                const tauec_pubkey *key,
                                                                const uint8_t *sig, size_t sig_len,
                                                                const uint8_t *digest,
                                                                size_t digest_len, unsigned flags);

/* The same for a message that comes in pieces. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecdsa_signer_new(tauec_ctx *ctx, tauec_signer **signer,
                                                             const tauec_seckey *key,
                                                             const char *hash);

TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecdsa_verifier_new(tauec_ctx *ctx,
                                                               tauec_verifier **verifier,
                                                               const tauec_pubkey *key,
                                                               const char *hash);

TAUEC_END_DECLS

#endif
