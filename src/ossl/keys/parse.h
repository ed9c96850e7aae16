/* Taking apart the DER structures that hold a key. Nothing is validated here. */
#ifndef TAUEC_OSSL_KEYS_PARSE_H
#define TAUEC_OSSL_KEYS_PARSE_H

#include <openssl/x509.h>

#include "ossl/keys/bytes.h"

/* Starts zeroed. A field that the structure lacks stays unset. */
typedef struct {
    X509_ALGOR *algorithm; /* of PKCS #8 or SubjectPublicKeyInfo, with its ECParameters */
    ASN1_TYPE *parameters; /* of ECPrivateKey */
    tauec_bytes scalar, point;
} tauec_key_fields;

/* Each returns true if `der` starts with its structure. On false, which may also be for lack of
 * memory, the fields are unset. Errors are left on OpenSSL's queue. */
typedef bool tauec_key_parser(tauec_key_fields *fields, const uint8_t *der, size_t len);

tauec_key_parser tauec_parse_sec1;  /* ECPrivateKey, RFC 5915 */
tauec_key_parser tauec_parse_spki;  /* SubjectPublicKeyInfo, RFC 5480 */
tauec_key_parser tauec_parse_pkcs8; /* sets only `algorithm` unless it wraps an ECPrivateKey */

/* The same for structures that libcrypto has parsed. NULL gives false. */
bool tauec_take_pkcs8(tauec_key_fields *fields, const PKCS8_PRIV_KEY_INFO *info);
bool tauec_take_certificate(tauec_key_fields *fields, const X509 *certificate);

/* Wipes and frees the fields, and leaves them unset. */
void tauec_key_fields_clear(tauec_key_fields *fields);

#endif
