/* ICNR. Its compact certificate is the point D, with the hash of the identity added to its
 * x-coordinate. docs/icnr.md defines the scheme and the letters used here. Functions that take a
 * hasher use it as scratch, except the two that hash part of a message. */
#ifndef TAUEC_PROTOCOL_ICNR_H
#define TAUEC_PROTOCOL_ICNR_H

#include "protocol/key.h"
#include "protocol/verify_input.h"

/* What a certificate is bound to. */
typedef struct {
    const tauec_compressed_key *authority;
    tauec_span id;
} tauec_icnr_context;

/* Refuses an identity of impossible length. The context points to its inputs. */
TAUEC_MUST_USE tauec_status tauec_icnr_context_init(tauec_icnr_context *context,
                                                    const tauec_compressed_key *authority,
                                                    tauec_span id);

/* The length of a compact certificate. */
static inline size_t tauec_icnr_compact_len(const tauec_curve *curve)
{
    return curve->field_bits / 8 + 1;
}

/* Hashes the message that a request's proof of possession signs. */
void tauec_icnr_hash_request(tauec_hasher *hasher, const tauec_compressed_key *request);

/* Hashes the prefix that a holder's signature covers before the message. */
void tauec_icnr_hash_prefix(tauec_hasher *hasher, const tauec_icnr_context *context,
                            const uint8_t *compact);

/* h = H, the context's hash as a field element. */
TAUEC_MUST_USE tauec_status tauec_icnr_hash_context(const tauec_env *env, tauec_hasher *hasher,
                                                    tauec_int *h,
                                                    const tauec_icnr_context *context);

/* Writes the certificate for a finite D, and r mod n, which must be checked against 0. */
void tauec_icnr_pack(const tauec_group *group, uint8_t *compact, tauec_int *r_mod_n,
                     const tauec_affine *d, const tauec_int *h);

/* The authority's step, with its private key t, for a request whose proof has been checked. It
 * writes the certificate and s. */
TAUEC_MUST_USE tauec_status tauec_icnr_issue(const tauec_env *env, tauec_hasher *hasher,
                                             uint8_t *compact, tauec_int *s, const tauec_int *t,
                                             const tauec_icnr_context *context,
                                             const tauec_compressed_key *request);

/* Its steps before and after jG. The second takes H, and is false if another j must be tried. */
TAUEC_MUST_USE tauec_status tauec_icnr_nonce(const tauec_env *env, tauec_hasher *hasher,
                                             tauec_int *j, const tauec_int *t, tauec_span id,
                                             const tauec_compressed_key *request, uint8_t attempt);
bool tauec_icnr_issue_with_product(const tauec_group *group, uint8_t *compact, tauec_int *s,
                                   const tauec_int *t, const tauec_affine *request,
                                   const tauec_int *h, const tauec_int *j, tauec_affine *jg);

/* Sets the input's key to D - rW, with D still compressed. */
TAUEC_MUST_USE tauec_status tauec_icnr_set_key(const tauec_env *env, tauec_hasher *hasher,
                                               tauec_verify_input *input,
                                               const tauec_icnr_context *context,
                                               tauec_span compact);

/* The holder's step: replaces the request's secret k by the private key k + s, and sets q to its
 * public half. `input` has the certificate's key. */
TAUEC_MUST_USE tauec_status tauec_icnr_accept(const tauec_env *env, tauec_affine *q, tauec_int *k,
                                              tauec_verify_input *input, const tauec_int *s);

#endif
