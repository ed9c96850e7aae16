/* What IEEE 1609.2 hashes. A signature, and an implicit certificate's e, are over
 * H(to-be-signed) || H(the signer's certificate), where H is the signer's key's hash. */
#ifndef TAUEC_CERT_IEEE1609_HASH_H
#define TAUEC_CERT_IEEE1609_HASH_H

#include <tauec/ecqv.h>

#include "api/context.h"
#include "cert/ieee1609/types.h"

/* Starts as {ctx}, and its hasher must be released. */
typedef struct {
    tauec_ctx *ctx;
    tauec_hasher hasher;
} tauec_dot2_hashing;

typedef struct {
    uint8_t data[TAUEC_DOT2_LARGE];
    size_t len;
} tauec_dot2_digest;

typedef struct {
    uint8_t data[2 * TAUEC_DOT2_LARGE];
    size_t len;
} tauec_dot2_signed_input;

/* The name of the hash of this size, as the library's calls take it. */
static inline const char *tauec_dot2_hash_name(size_t size)
{
    return size == TAUEC_DOT2_LARGE ? "SHA384" : NULL;
}

static inline const uint8_t *tauec_dot2_id(const tauec_dot2_digest *digest)
{
    return digest->data + digest->len - TAUEC_IEEE1609_ID_BYTES;
}

TAUEC_MUST_USE tauec_status tauec_dot2_hash(tauec_dot2_hashing *h, tauec_dot2_digest *digest,
                                            size_t size, tauec_ieee1609_bytes data);

/* The hash of a whole certificate in canonical form, with the hash of its own key. */
TAUEC_MUST_USE tauec_status tauec_dot2_hash_cert(tauec_dot2_hashing *h, tauec_dot2_digest *digest,
                                                 const tauec_ieee1609_cert *cert);

/* `signer` is the hash of the signer's certificate, or of nothing if it signs for itself. A
 * certificate is made canonical, and a message is hashed as it came. */
TAUEC_MUST_USE tauec_status tauec_dot2_cert_input(tauec_dot2_hashing *h,
                                                  tauec_dot2_signed_input *input,
                                                  const tauec_ieee1609_cert *cert,
                                                  const tauec_dot2_digest *signer);
TAUEC_MUST_USE tauec_status tauec_dot2_message_input(tauec_dot2_hashing *h,
                                                     tauec_dot2_signed_input *input,
                                                     const tauec_ieee1609_message *message,
                                                     const tauec_dot2_digest *signer);

/* An implicit certificate's P and e, on its issuer's curve. */
TAUEC_MUST_USE tauec_status tauec_dot2_ecqv(tauec_dot2_hashing *h, tauec_ecqv_cert **ecqv,
                                            const tauec_curve *curve,
                                            const tauec_ieee1609_cert *cert,
                                            const tauec_dot2_digest *issuer);

#endif
