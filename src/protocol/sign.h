/* ECDSA's signing (SEC 1, 4.1.3). Each function takes the private key d and the reduced digest e,
 * and declassifies the signature. */
#ifndef TAUEC_PROTOCOL_SIGN_H
#define TAUEC_PROTOCOL_SIGN_H

#include "protocol/env.h"
#include "protocol/signature.h"

/* With the secret nonce k < n. False if r or s is 0, as r is for k = 0. */
bool tauec_sign_with_nonce(const tauec_env *env, tauec_signature *signature, const tauec_int *d,
                           const tauec_int *e, const tauec_int *k);

/* With a nonce from d, e and fresh randomness. It uses the hasher for that. */
TAUEC_MUST_USE tauec_status tauec_sign_hedged(const tauec_env *env, tauec_hasher *hasher,
                                              tauec_signature *signature, const tauec_int *d,
                                              const tauec_int *e);

/* With the nonce of RFC 6979. */
TAUEC_MUST_USE tauec_status tauec_sign_deterministic(const tauec_env *env, const tauec_hash *hash,
                                                     tauec_signature *signature, const tauec_int *d,
                                                     const tauec_int *e);

/* The steps before and after kG and 1/k, for a caller that works out many of those at once. It must
 * wipe the stack after the second, which fails as tauec_sign_with_nonce does. */
TAUEC_MUST_USE tauec_status tauec_sign_hedged_nonce(const tauec_env *env, tauec_hasher *hasher,
                                                    tauec_int *k, const tauec_int *d,
                                                    const tauec_int *e, uint8_t attempt);
bool tauec_sign_with_product(const tauec_curve *curve, tauec_signature *signature,
                             const tauec_int *d, const tauec_int *e, const tauec_affine *kg,
                             const tauec_int *k_inverse);

#endif
