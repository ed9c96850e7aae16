/* Zigbee Smart Energy: its two layouts of ECQV certificate, its hash, and its certificate-based key
 * establishment (CBKE). docs/ecqv.md has the layouts.
 *
 * A certificate of the other suite, or one that names another type, curve or hash, gives
 * TAUEC_ERR_CERT_SUITE. Any other wrong length gives TAUEC_ERR_CERT_LENGTH. */
#ifndef TAUEC_ZIGBEE_H
#define TAUEC_ZIGBEE_H

#include <tauec/ecqv.h>

TAUEC_BEGIN_DECLS

typedef enum {
    TAUEC_ZIGBEE_SUITE_1 = 1, /* sect163k1, and certificates of 48 bytes */
    TAUEC_ZIGBEE_SUITE_2 = 2  /* sect283k1, and certificates of 74 bytes */
} tauec_zigbee_suite;

#define TAUEC_ZIGBEE_MAX_CERT_BYTES 74

/* The size of a digest, of a key and of a confirmation tag. */
#define TAUEC_ZIGBEE_BLOCK_BYTES 16

/* NULL and 0 for an unknown suite. */
TAUEC_API const tauec_curve *tauec_zigbee_curve(tauec_zigbee_suite suite);
TAUEC_API size_t tauec_zigbee_cert_bytes(tauec_zigbee_suite suite);

/* AES-MMO, Zigbee's hash, of fewer than 2^29 bytes. Its timing is that of OpenSSL's AES. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_zigbee_hash(tauec_ctx *ctx,
                                                        uint8_t out[TAUEC_ZIGBEE_BLOCK_BYTES],
                                                        const uint8_t *data, size_t data_len);

/* Certificates */

/* Each is big-endian, and has the size given. */
typedef enum {
    TAUEC_ZIGBEE_POINT = 1,      /* 22 or 37: the public key's reconstruction value */
    TAUEC_ZIGBEE_SUBJECT = 2,    /* 8: the device's address */
    TAUEC_ZIGBEE_ISSUER = 3,     /* 8: the authority's name */
    TAUEC_ZIGBEE_ATTRIBUTES = 4, /* 10, in suite 1: the profile's and the maker's own data */
    TAUEC_ZIGBEE_SERIAL = 5,     /* 8, in suite 2 */
    TAUEC_ZIGBEE_VALID_FROM = 6, /* 5, in suite 2: seconds since 1970 */
    TAUEC_ZIGBEE_VALID_FOR = 7,  /* 4, in suite 2: seconds, or all ones for ever */
    TAUEC_ZIGBEE_KEY_USAGE = 8   /* 1, in suite 2: the two bits below */
} tauec_zigbee_field;

#define TAUEC_ZIGBEE_USAGE_KEY_AGREEMENT 0x08U
#define TAUEC_ZIGBEE_USAGE_SIGNATURE 0x80U

/* 0 where the suite has no such field, which the next two calls refuse as TAUEC_ERR_ARGUMENT. */
TAUEC_API size_t tauec_zigbee_field_bytes(tauec_zigbee_suite suite, tauec_zigbee_field field);

TAUEC_API TAUEC_MUST_USE tauec_status tauec_zigbee_cert_get(tauec_zigbee_suite suite, uint8_t *out,
                                                            size_t *out_len, const uint8_t *cert,
                                                            size_t cert_len,
                                                            tauec_zigbee_field field);

/* `value` must have exactly the field's size. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_zigbee_cert_set(tauec_zigbee_suite suite, uint8_t *cert,
                                                            size_t cert_len,
                                                            tauec_zigbee_field field,
                                                            const uint8_t *value, size_t value_len);

/* Writes a certificate to fill in and issue. Its fields are zero, except that in suite 2 it is
 * valid for ever and for both uses. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_zigbee_cert_blank(tauec_zigbee_suite suite,
                                                              uint8_t *out, size_t *out_len);

/* As tauec_ecqv_issue. It completes `cert` by setting its point. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_zigbee_issue(tauec_ctx *ctx, uint8_t *r, size_t *r_len,
                                                         uint8_t *cert, size_t cert_len,
                                                         tauec_zigbee_suite suite,
                                                         const tauec_seckey *authority_key,
                                                         const tauec_pubkey *request);

/* Reads a certificate for the calls of ecqv.h, with the errors of tauec_pubkey_from_bytes. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecqv_cert_from_zigbee(tauec_ctx *ctx,
                                                                  tauec_ecqv_cert **cert,
                                                                  tauec_zigbee_suite suite,
                                                                  const uint8_t *in, size_t in_len);

/* Key establishment. The two sides exchange certificates, then ephemeral public keys, then tags. */

typedef struct tauec_cbke tauec_cbke;

typedef enum {
    TAUEC_CBKE_INITIATOR = 1,
    TAUEC_CBKE_RESPONDER = 2
} tauec_cbke_role;

/* Extracts the peer's key, runs ECMQV, and derives the link key and both tags. The suite is that of
 * the authority's curve. In suite 2, a peer's certificate that is not for key agreement gives
 * TAUEC_ERR_CERT_USAGE. Its subject, issuer and dates are for the caller to check. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_cbke_new(const tauec_authority *authority,
                                                     tauec_cbke **cbke, tauec_cbke_role role,
                                                     const tauec_seckey *key, const uint8_t *cert,
                                                     size_t cert_len, const tauec_seckey *ephemeral,
                                                     const uint8_t *peer_cert, size_t peer_cert_len,
                                                     const tauec_pubkey *peer_ephemeral);

/* Writes the tag to send: MACU from the initiator, MACV from the responder. */
TAUEC_API void tauec_cbke_tag(const tauec_cbke *cbke, uint8_t tag[TAUEC_ZIGBEE_BLOCK_BYTES]);

/* Writes the link key if the peer's tag is right, which is what authenticates the peer. Otherwise
 * it gives TAUEC_ERR_CONFIRMATION. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_cbke_confirm(const tauec_cbke *cbke,
                                                         uint8_t key[TAUEC_ZIGBEE_BLOCK_BYTES],
                                                         const uint8_t *peer_tag,
                                                         size_t peer_tag_len);

TAUEC_API void tauec_cbke_free(tauec_cbke *cbke);

/* CBKE's key derivation alone, from the result z of tauec_ecmqv. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_cbke_derive(tauec_ctx *ctx,
                                                        uint8_t mac_key[TAUEC_ZIGBEE_BLOCK_BYTES],
                                                        uint8_t key[TAUEC_ZIGBEE_BLOCK_BYTES],
                                                        const uint8_t *z, size_t z_len);

TAUEC_END_DECLS

#endif
