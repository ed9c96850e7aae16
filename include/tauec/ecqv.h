/* ECQV implicit certificates (SEC 4), in an encoding of the caller's choice or in that of IEEE
 * 1609.2. zigbee.h has two more encodings, and docs/ecqv.md describes them all.
 *
 * A certificate holds a point P and hashes to a number e. Its holder's public key is eP + W, where
 * W is the authority's. What the certificate says, such as its subject and dates, is for the caller
 * to check. The holder signs with plain ECDSA, and `flags` are those of signature.h. */
#ifndef TAUEC_ECQV_H
#define TAUEC_ECQV_H

#include <tauec/batch.h>

TAUEC_BEGIN_DECLS

/* A certificate's P, which has been validated, and its hash. Like a key, it never changes and is
 * good with any context. */
typedef struct tauec_ecqv_cert tauec_ecqv_cert;

/* How many of the hash's leftmost bits make e. Everyone under one authority must agree on it. */
typedef enum {
    TAUEC_ECQV_TRUNCATE_SEC4 = 1, /* one fewer than the order has: SEC 4, 2.3 */
    TAUEC_ECQV_TRUNCATE_ECDSA = 2 /* as many as the order has: IEEE 1609.2 and KISA */
} tauec_ecqv_truncation;

/* Reading a certificate */

/* `encoded` is the whole certificate, and `point` is P in a form of SEC 1. The point must have been
 * read from `encoded`, because anyone can sign under a P that the hash does not cover. A bad point
 * gets the errors of tauec_pubkey_from_bytes. `hash` is a SHA-2 or SHA-3 of 224 bits or more. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_cert_new(tauec_ctx *ctx, tauec_ecqv_cert **cert,
                                                          const tauec_curve *curve,
                                                          const uint8_t *encoded,
                                                          size_t encoded_len, const uint8_t *point,
                                                          size_t point_len, const char *hash,
                                                          tauec_ecqv_truncation truncation);

/* An implicit certificate of IEEE 1609.2, from its ToBeSignedCertificate and its issuer's whole
 * certificate, both in COER. `curve` is that of the issuer's key: prime256v1 or
 * brainpoolP256r1, or else TAUEC_ERR_CERT_SUITE. Either one gives TAUEC_ERR_CERT_LENGTH if it is
 * cut short or too large, and TAUEC_ERR_CERT_ENCODING if it is otherwise malformed. ieee1609.h
 * checks whole chains and messages. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_cert_from_ieee1609(
    tauec_ctx *ctx, tauec_ecqv_cert **cert, const tauec_curve *curve, const uint8_t *tbs,
    size_t tbs_len, const uint8_t *issuer_cert, size_t issuer_cert_len);

TAUEC_API void tauec_ecqv_cert_free(tauec_ecqv_cert *cert);

/* Issuing */

/* The requester's first step: makes a secret, to be kept until the answer comes and used for
 * nothing else, and writes the request, which is its public half as a compressed point. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_request(tauec_ctx *ctx, tauec_seckey **secret,
                                                         uint8_t *out, size_t *out_len,
                                                         const tauec_curve *curve);

/* Encodes a certificate around a compressed point, keeps the bytes, and reads them into *cert,
 * which the library frees. It is called more than once, and only the bytes of the last call are
 * issued. A status other than TAUEC_OK ends the issuing, and is returned from it. */
typedef tauec_status tauec_ecqv_encoder(void *arg, tauec_ecqv_cert **cert, const uint8_t *point,
                                        size_t point_len);

/* The authority's step. It has `encode` make the certificate, and writes r, the private key's
 * reconstruction value, in tauec_curve_scalar_bytes bytes. Both go to the requester, and neither is
 * secret. Whether the requester deserves the certificate is for the caller to decide.
 *
 * `authority_key` must do nothing but issue. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_issue(tauec_ctx *ctx, uint8_t *r, size_t *r_len,
                                                       const tauec_seckey *authority_key,
                                                       const tauec_pubkey *request,
                                                       tauec_ecqv_encoder *encode, void *arg);

/* The requester's last step: computes the private key. TAUEC_ERR_RESPONSE_ENCODING unless r has the
 * length above and is below the order, and TAUEC_ERR_RESPONSE_MISMATCH unless the certificate
 * extracts to the key's public half. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_accept(const tauec_authority *authority,
                                                        tauec_seckey **key,
                                                        const tauec_seckey *secret,
                                                        const tauec_ecqv_cert *cert,
                                                        const uint8_t *r, size_t r_len);

/* Using a certificate */

/* Computes the holder's public key. Success authenticates nothing, because any certificate extracts
 * under any authority. Check signatures with tauec_ecqv_verify, and not under this key. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_extract(const tauec_authority *authority,
                                                         tauec_pubkey **key,
                                                         const tauec_ecqv_cert *cert);

/* Extracts and verifies in one multiplication. TAUEC_OK means that the authority issued the
 * certificate and that its holder signed the message. A message with the certificate's own hash
 * gives TAUEC_ERR_CERT_SIGNED, because anyone can make up a certificate that signs itself. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_verify(const tauec_authority *authority,
                                                        const tauec_ecqv_cert *cert,
                                                        const uint8_t *sig, size_t sig_len,
                                                        const uint8_t *message, size_t message_len,
                                                        const char *hash, unsigned flags);

/* The same for a digest that the caller computed, such as Zigbee's AES-MMO of the message. Never
 * verify a digest that the sender supplied. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_verify_digest(const tauec_authority *authority,
                                                               const tauec_ecqv_cert *cert,
                                                               const uint8_t *sig, size_t sig_len,
                                                               const uint8_t *digest,
                                                               size_t digest_len, unsigned flags);

/* The same for a message that comes in pieces. The certificate need not be kept. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_verifier_new(const tauec_authority *authority,
                                                              tauec_verifier **verifier,
                                                              const tauec_ecqv_cert *cert,
                                                              const char *hash);

/* Adds the work of tauec_ecqv_verify to a batch, whose context must have made the authority. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_batch_add_ecqv(tauec_batch *batch,
                                                           const tauec_authority *authority,
                                                           const tauec_ecqv_cert *cert,
                                                           const uint8_t *sig, size_t sig_len,
                                                           const char *hash, unsigned flags);

TAUEC_END_DECLS

#endif
