/* What the signature schemes share: flags, the two formats, and streams. */
#ifndef TAUEC_SIGNATURE_H
#define TAUEC_SIGNATURE_H

#include <tauec/curve.h>

TAUEC_BEGIN_DECLS

/* Flags. With none, a signature is strict DER and its nonce is hedged: it depends on the key, the
 * digest and fresh randomness. */
#define TAUEC_SIG_RAW 1U           /* r || s, each as long as a private key (IEEE 1363) */
#define TAUEC_SIG_DETERMINISTIC 2U /* the nonce of RFC 6979; verification ignores this flag */

/* Signing writes the smaller of s and n - s, and verification refuses the larger, as Bitcoin and
 * Ethereum require. Then nobody can turn a signature into a second one for the same message. */
#define TAUEC_SIG_LOW_S 4U

/* A size that suffices on every curve, in either format. */
#define TAUEC_MAX_SIGNATURE_BYTES 153

/* The size of a raw signature, or the greatest size of a DER one. Signing needs a buffer of this
 * size. */
TAUEC_API size_t tauec_signature_bytes(const tauec_curve *curve, unsigned flags);

/* These change the format and verify nothing. `out` may be `sig`. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_signature_to_raw(const tauec_curve *curve, uint8_t *out,
                                                             size_t *out_len, const uint8_t *sig,
                                                             size_t sig_len);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_signature_to_der(const tauec_curve *curve, uint8_t *out,
                                                             size_t *out_len, const uint8_t *sig,
                                                             size_t sig_len);

/* Streams take a message in pieces. Each scheme's header has the functions that make them. A
 * stream holds its own copy of the key. After its final call or a failed update it returns
 * TAUEC_ERR_STATE, except that TAUEC_ERR_BUFFER_TOO_SMALL leaves it as it was. */

typedef struct tauec_signer tauec_signer;

TAUEC_API TAUEC_MUST_USE tauec_status tauec_signer_update(tauec_signer *signer, const uint8_t *data,
                                                          size_t data_len);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_signer_final(tauec_signer *signer, uint8_t *sig,
                                                         size_t *sig_len, unsigned flags);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_signer_dup(tauec_signer **copy,
                                                       const tauec_signer *signer);
TAUEC_API void tauec_signer_free(tauec_signer *signer);

typedef struct tauec_verifier tauec_verifier;

TAUEC_API TAUEC_MUST_USE tauec_status tauec_verifier_update(tauec_verifier *verifier,
                                                            const uint8_t *data, size_t data_len);

/* TAUEC_OK, and nothing else, means that the signature is good. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_verifier_final(tauec_verifier *verifier,
                                                           const uint8_t *sig, size_t sig_len,
                                                           unsigned flags);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_verifier_dup(tauec_verifier **copy,
                                                         const tauec_verifier *verifier);
TAUEC_API void tauec_verifier_free(tauec_verifier *verifier);

TAUEC_END_DECLS

#endif
