/* PEM (RFC 7468), read however it was saved or pasted.
 *
 * libcrypto's PEM functions want one exact layout, and free their base64 state without wiping it.
 * So only its base64 is used here, which is not constant-time. */
#ifndef TAUEC_OSSL_KEYS_PEM_H
#define TAUEC_OSSL_KEYS_PEM_H

#include <openssl/bio.h>
#include <tauec/base.h>

typedef struct {
    /* The current block */
    const char *label;
    char *headers; /* those of RFC 1421, each with its newline; usually empty */
    uint8_t *der;
    size_t der_len;

    char *text; /* a working copy of the input */
    char *next; /* where the next block starts; NULL if there is none */
    size_t size;
} tauec_pem;

/* Copies the input, which must have under INT_MAX bytes. Returns false if memory runs out. Either
 * way the caller closes `pem`. */
bool tauec_pem_open(tauec_pem *pem, const uint8_t *in, size_t len);

/* Whether a block lies ahead. One whole DER SEQUENCE has none, whatever its strings hold. */
static inline bool tauec_pem_has_next(const tauec_pem *pem)
{
    return pem->next != NULL;
}

/* Moves to the block that lies ahead. Returns false if it is damaged or incomplete. */
bool tauec_pem_next(tauec_pem *pem);

/* Wipes and frees the copies. */
void tauec_pem_close(tauec_pem *pem);

/* Writes one block, without headers. */
bool tauec_pem_write(BIO *out, const char *label, const uint8_t *der, size_t len);

#endif
