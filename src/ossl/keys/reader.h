/* Reading a key file: finding its structure, decrypting it, and identifying its curve. */
#ifndef TAUEC_OSSL_KEYS_READER_H
#define TAUEC_OSSL_KEYS_READER_H

#include <tauec/key.h>

#include "ossl/keys/parse.h"

/* Why a file gave no key. Where a comment names something, the reader's `detail` holds it. */
typedef enum {
    TAUEC_READ_OK,
    TAUEC_READ_UNRECOGNISED, /* neither PEM nor one of the DER structures */
    TAUEC_READ_NO_MEMORY,
    TAUEC_READ_BAD_PEM,
    TAUEC_READ_BAD_PEM_HEADERS,
    TAUEC_READ_BAD_PEM_CONTENTS, /* the label */
    TAUEC_READ_BAD_PKCS8,
    TAUEC_READ_BAD_PKCS12,
    TAUEC_READ_OTHER_LABEL, /* the last block's label */
    TAUEC_READ_OTHER_TYPE,  /* the key's type */
    TAUEC_READ_SIGNATURE,
    TAUEC_READ_NOT_PRIVATE,
    TAUEC_READ_UNKNOWN_OID, /* the OID */
    TAUEC_READ_UNKNOWN_PARAMETERS,
    TAUEC_READ_TWO_CURVES, /* the second curve */
    TAUEC_READ_NO_PASSPHRASE,
    TAUEC_READ_WRONG_PASSPHRASE,
    TAUEC_READ_NO_CIPHER
} tauec_read_result;

/* The caller sets the first group and zeroes the rest. Afterwards it clears `fields`. */
typedef struct {
    OSSL_LIB_CTX *libctx;
    const char *properties;
    bool need_private;         /* skip the PEM blocks of public keys */
    bool try_empty_passphrase; /* on PKCS #12, before asking for one */

    /* Called only for an encrypted key. Returns bytes that outlast the read, or NULL for none. */
    const char *(*passphrase)(void *arg, size_t *len);
    void *passphrase_arg;

    tauec_key_fields fields;
    const tauec_curve *curve; /* NULL if the file names none */
    char detail[80];
} tauec_key_reader;

/* Reads PKCS #8 (plain or encrypted), SEC 1, SubjectPublicKeyInfo, X.509 or PKCS #12. The
 * input must have under INT_MAX bytes. OpenSSL's error queue is left as it was. After
 * TAUEC_READ_UNRECOGNISED the reader can be used again. */
tauec_read_result tauec_read_key_der(tauec_key_reader *reader, const uint8_t *der, size_t len);

/* The same for DER or PEM. Of several blocks it takes the first that will do, as OpenSSL does. */
tauec_read_result tauec_read_key(tauec_key_reader *reader, const uint8_t *in, size_t len);

/* These validate what was read, on reader->curve, and make the key. If the file has both halves,
 * they must match. */
TAUEC_MUST_USE tauec_status tauec_seckey_from_reader(tauec_ctx *ctx, tauec_seckey **key,
                                                     const tauec_key_reader *reader);
TAUEC_MUST_USE tauec_status tauec_pubkey_from_reader(tauec_ctx *ctx, tauec_pubkey **key,
                                                     const tauec_key_reader *reader);

#endif
