/* The ASN.1 around a key's numbers.
 *
 * libcrypto does the parsing, but its elliptic-curve code is needed only for explicit parameters.
 * So keys on named binary curves load and save where OpenSSL was built without such curves. */
#ifndef TAUEC_CLI_KEYS_KEY_ASN1_H
#define TAUEC_CLI_KEYS_KEY_ASN1_H

#include <openssl/x509.h>

#include "ossl/keys/asn1.h"
#include "io/input.h"
#include "library.h"

/* A key file while it is being read. Nothing that was found in it has been validated. */
typedef struct {
    const cli_args *args;
    const char *name;
    const tauec_curve *curve; /* NULL if the file names none */
    cli_bytes scalar, point;  /* data is NULL if the file has none */
} cli_key_file;

/* Fills in what PKCS#8, SEC 1, SubjectPublicKeyInfo or an X.509 certificate holds, and returns
 * true. Returns false for other bytes, and fails on a key that cannot be used. */
bool cli_key_parse_der(cli_key_file *file, const uint8_t *der, size_t len);

/* Fails because the file did not decrypt with this pass phrase. */
_Noreturn void cli_key_fail_to_decrypt(const cli_key_file *file, const cli_bytes *phrase);

/* ECParameters of RFC 5480, held as X509_ALGOR holds parameters: an OID or a SEQUENCE. */
const tauec_curve *cli_curve_from_parameters(const char *name, int type, const void *value);
void *cli_curve_to_parameters(int *type, const tauec_pubkey *key);

#endif
