/* ECDSA's verification (SEC 1, 4.1.4). The key is a point, or the sum of two points that an
 * implicit certificate defines. That sum is not computed by itself: its terms become part of the
 * verification's multi-scalar multiplication. */
#ifndef TAUEC_PROTOCOL_VERIFY_INPUT_H
#define TAUEC_PROTOCOL_VERIFY_INPUT_H

#include "protocol/env.h"
#include "protocol/signature.h"

/* How a key Q is made of a point, a factor and an authority's key W. */
typedef enum {
    TAUEC_KEY_PLAIN, /* Q = point */
    TAUEC_KEY_ICNR,  /* Q = point + factor W */
    TAUEC_KEY_ECQV   /* Q = factor point + W */
} tauec_key_form;

/* A key, a signature and a digest. The key is set first. */
typedef struct {
    tauec_key_form form;
    tauec_affine point; /* finite and in the subgroup, once it is not compressed */
    bool compressed;    /* only point.x and y_bit are set, and may not be on the curve */
    uint8_t y_bit;
    const tauec_affine *authority;
    tauec_int factor;
    tauec_int cert_digest; /* with ECQV: the certificate's own hash, as ECDSA would read it */
    tauec_signature signature;
    tauec_int e;
} tauec_verify_input;

/* Sets the key to a plain one. */
void tauec_verify_input_set_key(tauec_verify_input *input, const tauec_affine *point);

/* Refuses an r or s that is out of range, and with TAUEC_SIG_LOW_S an s above n/2. */
TAUEC_MUST_USE tauec_status tauec_verify_input_set_signature(const tauec_curve *curve,
                                                             tauec_verify_input *input,
                                                             tauec_span sig, unsigned flags);

/* Refuses the digest of the key's own ECQV certificate. */
TAUEC_MUST_USE tauec_status tauec_verify_input_set_digest(const tauec_curve *curve,
                                                          tauec_verify_input *input,
                                                          tauec_span digest);

/* Decompresses and validates the point if it is compressed: TAUEC_OK or TAUEC_ERR_CERT_INVALID. */
TAUEC_MUST_USE tauec_status tauec_verify_input_decompress(const tauec_env *env,
                                                          tauec_verify_input *input);

/* q = Q, for a key that has an authority: TAUEC_OK or TAUEC_ERR_CERT_INVALID. */
TAUEC_MUST_USE tauec_status tauec_extract(const tauec_env *env, tauec_affine *q,
                                          tauec_verify_input *input);

/* Sets `check` to the sum (e/s) G + (r/s) Q and the r that it must match, given 1/s and a point
 * that is not compressed. The check points into `input` and `scalars`. Its first term is of G, and
 * a third is of the authority. */
void tauec_verify_input_to_check(const tauec_env *env, tauec_check *check,
                                 tauec_int scalars[TAUEC_MAX_TERMS],
                                 const tauec_verify_input *input, const tauec_int *s_inverse);

/* TAUEC_OK, TAUEC_ERR_CERT_INVALID or TAUEC_ERR_SIGNATURE_INVALID. */
TAUEC_MUST_USE tauec_status tauec_verify(const tauec_env *env, tauec_verify_input *input);

#endif
