/* ECDSA's verification equation, for a key that is a point or a sum that is never worked out. */
#ifndef TAUEC_PROTOCOL_VERIFY_INPUT_H
#define TAUEC_PROTOCOL_VERIFY_INPUT_H

#include "api/authority.h"
#include "platform/hash.h"
#include "protocol/signature.h"

/* How a key Q is made of a point, a factor and an authority's key W. */
typedef enum {
    TAUEC_KEY_PLAIN, /* Q = point */
    TAUEC_KEY_ICNR,  /* Q = point + factor W */
    TAUEC_KEY_ECQV   /* Q = factor point + W */
} tauec_key_form;

/* That (r, s) signs the digest e under the key Q. */
typedef struct {
    tauec_domain *domain; /* of prime order */
    tauec_affine point;   /* finite, and in the subgroup unless it is compressed */
    bool compressed;      /* a certificate gave only point.x and y_bit, and they may be nobody's */
    uint8_t y_bit;
    tauec_key_form form;
    const tauec_authority *authority;
    tauec_int factor;
    tauec_signature signature;
    tauec_int e;
    tauec_int cert_digest; /* with ECQV: the certificate's own digest */
} tauec_verify_input;

/* Sets the key to a plain one. */
TAUEC_MUST_USE tauec_status tauec_verify_input_set_key(tauec_verify_input *input, tauec_ctx *ctx,
                                                       const tauec_pubkey *key);

/* Completes and checks the point if it is compressed: TAUEC_OK or TAUEC_ERR_CERT_INVALID. */
TAUEC_MUST_USE tauec_status tauec_verify_input_decompress(tauec_verify_input *input);

/* q = Q, for a key that has an authority: TAUEC_OK or TAUEC_ERR_CERT_INVALID. */
TAUEC_MUST_USE tauec_status tauec_verify_input_extract(tauec_verify_input *input, tauec_affine *q);

/* These follow the key. The first refuses an r or s that is out of range, and the second
 * the barred digest. */
TAUEC_MUST_USE tauec_status tauec_verify_input_set_signature(tauec_verify_input *input,
                                                             const uint8_t *sig, size_t sig_len,
                                                             unsigned flags);
TAUEC_MUST_USE tauec_status tauec_verify_input_set_digest(tauec_verify_input *input,
                                                          const uint8_t *digest, size_t len);

/* Ends the hasher's message, and sets the digest from it. */
TAUEC_MUST_USE tauec_status tauec_verify_input_finish_digest(tauec_verify_input *input,
                                                             tauec_hasher *hasher);

/* Lays out (e/s) G + (r/s) Q as a check, given 1/s and a point that is not compressed. The check
 * points into `input` and `scalars`. */
void tauec_verify_input_to_check(const tauec_verify_input *input, tauec_check *check,
                                 tauec_int scalars[TAUEC_MAX_TERMS], const tauec_int *s_inverse);

/* TAUEC_OK, TAUEC_ERR_CERT_INVALID or TAUEC_ERR_SIGNATURE_INVALID. */
TAUEC_MUST_USE tauec_status tauec_verify_input_verify(tauec_verify_input *input);

#endif
