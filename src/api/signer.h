/* Signing one message, shared by plain ECDSA and ICNR. */
#ifndef TAUEC_API_SIGNER_H
#define TAUEC_API_SIGNER_H

#include "api/key.h"
#include "protocol/signature.h"

/* Starts zeroed, and must be released. After _begin, a scheme may hash a prefix of its own. */
struct tauec_signer {
    tauec_domain *domain;
    tauec_int d;
    tauec_hasher hasher;
};

TAUEC_MUST_USE tauec_status tauec_signer_begin(tauec_signer *signer, tauec_ctx *ctx,
                                               const tauec_seckey *key, const char *hash);
void tauec_signer_release(tauec_signer *signer);

/* A signature that is ready to be made, with room for it in the caller's buffer. */
typedef struct {
    const tauec_int *d;
    tauec_int e;
    const tauec_hash *hash; /* for a deterministic nonce */
    unsigned flags;
    uint8_t *sig;
    size_t *sig_len;
} tauec_sign_request;

/* All that tauec_signer_final and tauec_ecdsa_sign_digest do before they sign. The request points
 * into the signer. */
TAUEC_MUST_USE tauec_status tauec_signer_request(tauec_sign_request *request, tauec_signer *signer,
                                                 uint8_t *sig, size_t *sig_len, unsigned flags);
TAUEC_MUST_USE tauec_status tauec_signer_request_digest(tauec_sign_request *request,
                                                        tauec_signer *signer, tauec_ctx *ctx,
                                                        uint8_t *sig, size_t *sig_len,
                                                        const tauec_seckey *key, tauec_span digest,
                                                        const char *hash, unsigned flags);

/* Makes the signature, with the hasher as scratch. */
TAUEC_MUST_USE tauec_status tauec_signer_sign(const tauec_env *env, tauec_hasher *hasher,
                                              const tauec_sign_request *request);

/* Signs a whole message. */
TAUEC_MUST_USE tauec_status tauec_signer_run(tauec_signer *signer, uint8_t *sig, size_t *sig_len,
                                             const uint8_t *message, size_t message_len,
                                             unsigned flags);

/* Moves the signer to the secure heap, as a stream for the library's caller. The original must
 * still be released. */
TAUEC_MUST_USE tauec_status tauec_signer_move(tauec_signer **stream, tauec_signer *signer);

#endif
