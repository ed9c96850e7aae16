/* Objects that are stored as one ASN.1 value, in DER or in PEM around it. */
#ifndef TAUEC_CERT_ASN1_FILE_H
#define TAUEC_CERT_ASN1_FILE_H

#include <openssl/asn1.h>
#include <tauec/icnr_files.h>

#include "api/call.h"

typedef struct {
    const char *pem_label;
    const ASN1_ITEM *(*item)(void);
    tauec_status malformed; /* what to say of input that is not such a value */
    size_t object_size;

    /* Validates a value and fills a zeroed object. On failure the object owns nothing. */
    tauec_status (*read)(tauec_ctx *ctx, void *object, const void *value);

    /* Fills a new value. It fails only for lack of memory. */
    bool (*write)(void *value, const void *object);
} tauec_file_type;

/* Returns a new object, or NULL with the reason in *status. The input is exact DER, bare or in the
 * first PEM block with the type's label. Bad input adds nothing to OpenSSL's error queue. */
void *tauec_file_decode(tauec_ctx *ctx, tauec_status *status, const tauec_file_type *type,
                        const uint8_t *in, size_t len);

TAUEC_MUST_USE tauec_status tauec_file_encode(uint8_t *out, size_t *out_len,
                                              const tauec_file_type *type, const void *object,
                                              tauec_encoding encoding);

#endif
