/* Making a message or a certificate. It is first written with a blank signature and then read back,
 * so that it passes the reader's checks and is hashed as a receiver will hash it. */
#ifndef TAUEC_CERT_IEEE1609_DRAFT_H
#define TAUEC_CERT_IEEE1609_DRAFT_H

#include "cert/ieee1609/hash.h"

/* Starts zeroed, apart from the context. */
typedef struct {
    tauec_dot2_hashing hashing;
    const tauec_seckey *key;
    tauec_dot2_digest signer; /* the hash of the key's certificate, or of nothing */
    uint8_t *data;
    size_t len;
} tauec_dot2_draft;

/* Sets the key, and refuses a certificate that is plainly another key's. `cert` may be NULL. */
TAUEC_MUST_USE tauec_status tauec_dot2_draft_start(tauec_dot2_draft *draft, const tauec_seckey *key,
                                                   const tauec_ieee1609_cert *cert);

/* Replaces the draft's bytes by the encoding of `values`. */
TAUEC_MUST_USE tauec_status tauec_dot2_draft_write(tauec_dot2_draft *draft,
                                                   void (*write)(tauec_coer_writer *, const void *),
                                                   const void *values);

/* Fills in the signature, with which the bytes end. */
TAUEC_MUST_USE tauec_status tauec_dot2_draft_sign(tauec_dot2_draft *draft,
                                                  const tauec_dot2_signed_input *input);

/* Releases the draft, after handing its bytes to the caller if `status` is TAUEC_OK. */
TAUEC_MUST_USE tauec_status tauec_dot2_draft_end(tauec_dot2_draft *draft, uint8_t *out,
                                                 size_t *out_len, tauec_status status);

/* The compressed point of a key on one of the standard's curves. */
TAUEC_MUST_USE tauec_status tauec_dot2_point_of(tauec_ctx *ctx, tauec_ieee1609_point *point,
                                                const tauec_pubkey *key);

/* TAUEC_ERR_KEY_MISMATCH unless the point is the key's. */
TAUEC_MUST_USE tauec_status tauec_dot2_check_key(tauec_ctx *ctx, const tauec_ieee1609_point *point,
                                                 const tauec_pubkey *key);

#endif
