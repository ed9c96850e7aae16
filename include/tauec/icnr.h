/* ICNR implicit certificates: a few bytes from which anyone who has the authority's key and the
 * holder's identity computes the holder's public key. docs/icnr.md defines the scheme.
 *
 * `compact` is the certificate proper, and `id` is 1 to TAUEC_ICNR_MAX_ID_BYTES arbitrary bytes.
 * `hash` must be a SHA-2 or SHA-3 of 224 bits or more, and `flags` are those of signature.h. */
#ifndef TAUEC_ICNR_H
#define TAUEC_ICNR_H

#include <tauec/authority.h>
#include <tauec/icnr_files.h>
#include <tauec/signature.h>

TAUEC_BEGIN_DECLS

#define TAUEC_ICNR_MAX_ID_BYTES 65535
#define TAUEC_ICNR_MAX_COMPACT_BYTES 72

/* The size of a compact certificate: 21 on sect163k1. */
TAUEC_API size_t tauec_icnr_compact_bytes(const tauec_curve *curve);

/* Issuing */

/* The requester's first step. `secret` is a newly generated key, kept until the response comes and
 * used for nothing else. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_blind(tauec_ctx *ctx, tauec_icnr_request **request,
                                                       const tauec_seckey *secret);

/* The authority's step: checks the request's proof and certifies it for `id`. Whether the requester
 * deserves that identity is for the caller to decide.
 *
 * `authority_key` must do nothing but issue. One ECDSA signature on a chosen digest, or one raw
 * ECDH result, lets its receiver act as any identity. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_ttp(tauec_ctx *ctx, tauec_icnr_response **response,
                                                     const tauec_seckey *authority_key,
                                                     const tauec_icnr_request *request,
                                                     const uint8_t *id, size_t id_len);

/* The requester's last step: computes the private key, and checks that the response's certificate
 * names this authority and extracts to that key's public half. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_finalkey(const tauec_authority *authority,
                                                          tauec_seckey **key,
                                                          const tauec_seckey *secret,
                                                          const tauec_icnr_response *response);

/* Using a certificate */

/* Writes the holder's public key as an encoded point.
 *
 * Success authenticates nothing, because random bytes often extract to a valid point. Plain ECDSA
 * under the extracted key can be forged unless the signed data includes the certificate: use
 * tauec_icnr_verify. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_extract(const tauec_authority *authority,
                                                         uint8_t *out, size_t *out_len,
                                                         const uint8_t *compact, size_t compact_len,
                                                         const uint8_t *id, size_t id_len,
                                                         tauec_point_form form);

/* Signs the authority's key, the identity, the certificate and the message together. It does not
 * check that the certificate is the key's own; tauec_icnr_check_key does. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_sign(
    const tauec_authority *authority, uint8_t *sig, size_t *sig_len, const tauec_seckey *key,
    const uint8_t *compact, size_t compact_len, const uint8_t *id, size_t id_len,
    const uint8_t *message, size_t message_len, const char *hash, unsigned flags);

/* TAUEC_ERR_KEY_MISMATCH unless the certificate extracts to this key. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_check_key(const tauec_authority *authority,
                                                           const tauec_pubkey *key,
                                                           const uint8_t *compact,
                                                           size_t compact_len, const uint8_t *id,
                                                           size_t id_len);

/* Extracts and verifies in one multiplication. TAUEC_OK means that the message was signed by one
 * whom the authority certified as `id`. A wrong identity or authority gives TAUEC_ERR_CERT_INVALID
 * or TAUEC_ERR_SIGNATURE_INVALID, depending on whether a key happens to extract. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_verify(const tauec_authority *authority,
                                                        const uint8_t *compact, size_t compact_len,
                                                        const uint8_t *id, size_t id_len,
                                                        const uint8_t *sig, size_t sig_len,
                                                        const uint8_t *message, size_t message_len,
                                                        const char *hash, unsigned flags);

/* The same for a message that comes in pieces. A certificate from which no key can be extracted is
 * refused at once, by tauec_icnr_verifier_new. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_signer_new(
    const tauec_authority *authority, tauec_signer **signer, const tauec_seckey *key,
    const uint8_t *compact, size_t compact_len, const uint8_t *id, size_t id_len, const char *hash);

TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_verifier_new(const tauec_authority *authority,
                                                              tauec_verifier **verifier,
                                                              const uint8_t *compact,
                                                              size_t compact_len, const uint8_t *id,
                                                              size_t id_len, const char *hash);

TAUEC_END_DECLS

#endif
