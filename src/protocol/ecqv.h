/* ECQV (SEC 4). A certificate is known here only by its point P and its hash e. */
#ifndef TAUEC_PROTOCOL_ECQV_H
#define TAUEC_PROTOCOL_ECQV_H

#include "protocol/key.h"
#include "protocol/verify_input.h"

typedef struct tauec_ecqv_cert {
    tauec_pubkey p;
    tauec_int e;         /* in [1, n - 1] */
    tauec_int as_digest; /* the same hash as ECDSA would read it */
} tauec_ecqv_cert;

/* Sets the certificate's hash, which it truncates as SEC 4 does, or else as ECDSA does. */
TAUEC_MUST_USE tauec_status tauec_ecqv_set_digest(const tauec_curve *curve, tauec_ecqv_cert *cert,
                                                  tauec_span digest, bool as_sec4);

/* Sets the input's key to eP + W. */
void tauec_ecqv_set_key(tauec_verify_input *input, const tauec_affine *authority,
                        const tauec_ecqv_cert *cert);

/* What an authority is asked to certify. `hash` makes the certificate for a point, and gives its e.
 * Its last call is for the certificate that is issued. */
typedef struct {
    const tauec_affine *authority, *request;
    tauec_status (*hash)(void *arg, tauec_int *e, const tauec_affine *p);
    void *arg;
} tauec_ecqv_draft;

/* The authority's step (3.4), with its private key t. It uses the hasher as scratch. */
TAUEC_MUST_USE tauec_status tauec_ecqv_certify(const tauec_env *env, tauec_hasher *hasher,
                                               tauec_int *r, const tauec_int *t,
                                               const tauec_ecqv_draft *draft);

/* Its first and last steps. Between them the caller makes P = R + kG and its e, and checks that
 * neither P nor eP + W is infinity. */
TAUEC_MUST_USE tauec_status tauec_ecqv_nonce(const tauec_env *env, tauec_hasher *hasher,
                                             tauec_int *k, const tauec_int *t,
                                             const tauec_ecqv_draft *draft, uint8_t attempt);
void tauec_ecqv_response(const tauec_curve *curve, tauec_int *r, const tauec_int *t,
                         const tauec_int *e, const tauec_int *k);

/* The holder's step (3.6): replaces the request's secret k by the private key ek + r, and sets q to
 * its public half. `input` has the certificate's key. */
TAUEC_MUST_USE tauec_status tauec_ecqv_receive(const tauec_env *env, tauec_affine *q, tauec_int *k,
                                               tauec_verify_input *input, const tauec_int *r);

#endif
