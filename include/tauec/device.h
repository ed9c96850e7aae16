/* tauec for microcontrollers: libtauec_device.a, which scripts/build-device makes. It has no heap,
 * no variables and no OpenSSL, and is not part of libtauec. docs/device.md is its manual.
 *
 * Sizes    A private key, and the response r or s to a request, has tauec_device_scalar_bytes. A
 *          shared secret has tauec_device_field_bytes. A point that is written has
 *          tauec_device_point_bytes for its form. Whatever comes from a peer has a length.
 * Points   They are read in any form of SEC 1, and validated, with the errors of
 *          tauec_pubkey_from_bytes.
 * Failure  Nothing is written to an output unless the call succeeds.
 * Timing   Private keys, nonces and shared secrets decide no branch and no address. */
#ifndef TAUEC_DEVICE_H
#define TAUEC_DEVICE_H

#include <tauec/signature.h>

TAUEC_BEGIN_DECLS

/* What the board supplies */

/* Fills `out` with secret, uniformly random bytes, or returns false. The call that asked then fails
 * with TAUEC_ERR_RANDOM. */
TAUEC_MUST_USE bool tauec_platform_random(uint8_t *out, size_t len);

/* A board may define these two for its hardware. The library's own are small and constant-time. */

/* SHA-256's compression function (FIPS 180-4, 6.2.2). */
void tauec_platform_sha256_block(uint32_t state[8], const uint8_t block[64]);

/* Encrypts one block with AES-128. No two of the arguments overlap. */
void tauec_platform_aes128(uint8_t out[16], const uint8_t key[16], const uint8_t in[16]);

/* Curves. <tauec/device_curves.h> declares those that were built, such as tauec_device_sect163k1.
 * The Oakley curves serve only keys and ECDH, and otherwise give TAUEC_ERR_CURVE_ECDH_ONLY. */

typedef struct tauec_device_curve tauec_device_curve;

size_t tauec_device_scalar_bytes(const tauec_device_curve *curve);
size_t tauec_device_field_bytes(const tauec_device_curve *curve);

/* 0 for an unknown form, which the calls below refuse as TAUEC_ERR_ARGUMENT. */
size_t tauec_device_point_bytes(const tauec_device_curve *curve, tauec_point_form form);

/* Keys */

TAUEC_MUST_USE tauec_status tauec_device_keygen(const tauec_device_curve *curve, uint8_t *key,
                                                uint8_t *pub, tauec_point_form form);

TAUEC_MUST_USE tauec_status tauec_device_public_key(const tauec_device_curve *curve, uint8_t *pub,
                                                    tauec_point_form form, const uint8_t *key);

/* ECDSA. The flags are TAUEC_SIG_RAW and TAUEC_SIG_LOW_S. *sig_len holds the buffer's size on
 * entry, and the signature's on success. A buffer smaller than the longest signature gives
 * TAUEC_ERR_BUFFER_TOO_SMALL, with that size in *sig_len. */

void tauec_device_sha256(uint8_t digest[32], const uint8_t *data, size_t data_len);

/* The nonce depends on the key, the digest and fresh randomness. */
TAUEC_MUST_USE tauec_status tauec_device_sign(const tauec_device_curve *curve, uint8_t *sig,
                                              size_t *sig_len, const uint8_t *key,
                                              const uint8_t *digest, size_t digest_len,
                                              unsigned flags);

/* The nonce is that of RFC 6979 with SHA-256, and needs no randomness. */
TAUEC_MUST_USE tauec_status tauec_device_sign_deterministic(const tauec_device_curve *curve,
                                                            uint8_t *sig, size_t *sig_len,
                                                            const uint8_t *key,
                                                            const uint8_t *digest,
                                                            size_t digest_len, unsigned flags);

TAUEC_MUST_USE tauec_status tauec_device_verify(const tauec_device_curve *curve, const uint8_t *pub,
                                                size_t pub_len, const uint8_t *digest,
                                                size_t digest_len, const uint8_t *sig,
                                                size_t sig_len, unsigned flags);

/* Key agreement (SEC 1, 3.3 and 3.4). Pass the secret through a KDF before using it as a key. */

TAUEC_MUST_USE tauec_status tauec_device_ecdh(const tauec_device_curve *curve, uint8_t *secret,
                                              const uint8_t *key, const uint8_t *peer,
                                              size_t peer_len, bool with_cofactor);

TAUEC_MUST_USE tauec_status tauec_device_ecmqv(const tauec_device_curve *curve, uint8_t *secret,
                                               const uint8_t *key, const uint8_t *ephemeral_key,
                                               const uint8_t *peer, size_t peer_len,
                                               const uint8_t *peer_ephemeral,
                                               size_t peer_ephemeral_len);

/* ECQV (SEC 4). A request is a public key from tauec_device_keygen, and the holder of a certificate
 * signs with tauec_device_sign. */

/* A certificate in any layout, by its point and its hash, with its authority's public key. */
typedef struct {
    const uint8_t *authority;
    size_t authority_len;
    const uint8_t *point;
    size_t point_len;
    const uint8_t *digest;
    size_t digest_len;
    bool truncate_as_ecdsa; /* as IEEE 1609.2 does, and SEC 4 does not */
} tauec_device_ecqv;

/* Makes the private key from the request's, and checks it against the certificate:
 * TAUEC_ERR_RESPONSE_MISMATCH if they disagree. `key` may be `request_key`. */
TAUEC_MUST_USE tauec_status tauec_device_ecqv_accept(const tauec_device_curve *curve, uint8_t *key,
                                                     const uint8_t *request_key,
                                                     const tauec_device_ecqv *cert,
                                                     const uint8_t *r, size_t r_len);

TAUEC_MUST_USE tauec_status tauec_device_ecqv_extract(const tauec_device_curve *curve, uint8_t *pub,
                                                      tauec_point_form form,
                                                      const tauec_device_ecqv *cert);

/* Unlike tauec_device_verify with an extracted key, it refuses the forgery of a signature on the
 * certificate itself, with TAUEC_ERR_CERT_SIGNED. */
TAUEC_MUST_USE tauec_status tauec_device_ecqv_verify(const tauec_device_curve *curve,
                                                     const tauec_device_ecqv *cert,
                                                     const uint8_t *digest, size_t digest_len,
                                                     const uint8_t *sig, size_t sig_len,
                                                     unsigned flags);

/* ICNR (docs/icnr.md), with SHA-256 */

typedef struct {
    const uint8_t *authority; /* its public key */
    size_t authority_len;
    const uint8_t *id;
    size_t id_len;
    const uint8_t *compact;
    size_t compact_len;
} tauec_device_icnr;

/* The proof that goes with a request from tauec_device_keygen. It is a signature in DER. */
TAUEC_MUST_USE tauec_status tauec_device_icnr_prove(const tauec_device_curve *curve, uint8_t *proof,
                                                    size_t *proof_len, const uint8_t *request_key);

/* As tauec_device_ecqv_accept. */
TAUEC_MUST_USE tauec_status tauec_device_icnr_accept(const tauec_device_curve *curve, uint8_t *key,
                                                     const uint8_t *request_key,
                                                     const tauec_device_icnr *cert,
                                                     const uint8_t *s, size_t s_len);

TAUEC_MUST_USE tauec_status tauec_device_icnr_extract(const tauec_device_curve *curve, uint8_t *pub,
                                                      tauec_point_form form,
                                                      const tauec_device_icnr *cert);

TAUEC_MUST_USE tauec_status tauec_device_icnr_sign(const tauec_device_curve *curve, uint8_t *sig,
                                                   size_t *sig_len, const uint8_t *key,
                                                   const tauec_device_icnr *cert,
                                                   const uint8_t *message, size_t message_len,
                                                   unsigned flags);

TAUEC_MUST_USE tauec_status tauec_device_icnr_verify(const tauec_device_curve *curve,
                                                     const tauec_device_icnr *cert,
                                                     const uint8_t *message, size_t message_len,
                                                     const uint8_t *sig, size_t sig_len,
                                                     unsigned flags);

/* Zigbee Smart Energy (docs/ecqv.md). The curve is sect163k1 for suite 1 or sect283k1 for suite 2.
 * Any other gives TAUEC_ERR_CERT_SUITE, as does a certificate of the other suite. */

typedef struct {
    const uint8_t *authority; /* its public key */
    size_t authority_len;
    const uint8_t *cert;
    size_t cert_len;
} tauec_device_zigbee;

/* AES-MMO, of fewer than 8,192 bytes. The hash of an install code with its CRC is a link key. */
TAUEC_MUST_USE tauec_status tauec_device_zigbee_hash(uint8_t digest[16], const uint8_t *data,
                                                     size_t data_len);

/* As tauec_device_ecqv_accept. */
TAUEC_MUST_USE tauec_status tauec_device_zigbee_accept(const tauec_device_curve *curve,
                                                       uint8_t *key, const uint8_t *request_key,
                                                       const tauec_device_zigbee *own,
                                                       const uint8_t *r, size_t r_len);

/* Key establishment. The two sides exchange certificates, then ephemeral public keys, then tags. */
typedef struct {
    uint8_t tag[16];    /* to send: MACU from the initiator, MACV from the responder */
    uint8_t secret[32]; /* for tauec_device_cbke_confirm alone */
} tauec_device_cbke;

/* Extracts the peer's key, runs ECMQV, and derives the link key and both tags. In suite 2, a peer's
 * certificate that is not for key agreement gives TAUEC_ERR_CERT_USAGE. Its subject, issuer and
 * dates are for the caller to check. */
TAUEC_MUST_USE tauec_status tauec_device_cbke_start(
    const tauec_device_curve *curve, tauec_device_cbke *cbke, bool initiator, const uint8_t *key,
    const tauec_device_zigbee *own, const uint8_t *ephemeral_key, const uint8_t *peer_cert,
    size_t peer_cert_len, const uint8_t *peer_ephemeral, size_t peer_ephemeral_len);

/* Writes the link key if the peer's tag is right, which is what authenticates the peer. Otherwise
 * it gives TAUEC_ERR_CONFIRMATION. Either way it wipes cbke->secret, and no later tag confirms. */
TAUEC_MUST_USE tauec_status tauec_device_cbke_confirm(tauec_device_cbke *cbke, uint8_t link_key[16],
                                                      const uint8_t *peer_tag, size_t peer_tag_len);

/* ECIES, in the profile that was built. `out` does not overlap the input, and *out_len is as
 * *sig_len above. Decryption checks the tag before it writes anything. */

TAUEC_MUST_USE tauec_status tauec_device_encrypt(const tauec_device_curve *curve, uint8_t *out,
                                                 size_t *out_len, const uint8_t *pub,
                                                 size_t pub_len, const uint8_t *message,
                                                 size_t message_len);

TAUEC_MUST_USE tauec_status tauec_device_decrypt(const tauec_device_curve *curve, uint8_t *out,
                                                 size_t *out_len, const uint8_t *key,
                                                 const uint8_t *cryptogram, size_t cryptogram_len);

TAUEC_END_DECLS

#endif
