/* Building the DER structures that hold a key, byte for byte as OpenSSL does. */
#ifndef TAUEC_OSSL_KEYS_WRITE_H
#define TAUEC_OSSL_KEYS_WRITE_H

#include <tauec/key.h>

#include "ossl/keys/bytes.h"

typedef struct {
    const tauec_curve *curve;
    const tauec_seckey *seckey; /* for the private structures */
    size_t point_len;           /* 0 leaves the point out of a private structure */
    uint8_t point[TAUEC_MAX_POINT_BYTES];
} tauec_key_parts;

/* PBES2 with PBKDF2 (RFC 8018). A salt_len or iterations of 0 selects OpenSSL's default. */
typedef struct {
    OSSL_LIB_CTX *libctx;
    const char *properties;
    const EVP_CIPHER *cipher;
    const char *passphrase;
    int passphrase_len, salt_len, iterations;
} tauec_key_encryption;

/* Each sets `der`, which must be unset and which the caller clears, or returns false. */
typedef bool tauec_key_builder(tauec_bytes *der, const tauec_key_parts *key);

tauec_key_builder tauec_write_parameters; /* ECParameters */
tauec_key_builder tauec_write_spki;       /* SubjectPublicKeyInfo */
tauec_key_builder tauec_write_sec1;       /* ECPrivateKey */
tauec_key_builder tauec_write_pkcs8;      /* PrivateKeyInfo */

bool tauec_write_encrypted_pkcs8(tauec_bytes *der, const tauec_key_parts *key,
                                 const tauec_key_encryption *e);

#endif
