/* Tasks that go through OpenSSL's EVP interface. They time stock and the tauec provider alike: the
 * setup says which, and a task cannot be prepared if another provider answers. */
#ifndef TAUEC_BENCH_SPEED_OPERATIONS_EVP_H
#define TAUEC_BENCH_SPEED_OPERATIONS_EVP_H

#include "speed/operations/inputs.h"

#include <openssl/evp.h>
#include <openssl/param_build.h>

/* These four reuse ready contexts, and check no peer key. */
extern const bench_task bench_evp_keygen, bench_evp_sign, bench_evp_verify, bench_evp_ecdh;

/* New contexts, parameters by the curve's name, and a key from them. */
extern const bench_task bench_evp_paramgen;

/* A new context, the check of the peer's key, and ECDH. */
extern const bench_task bench_evp_derive;

/* One ECDH and one verification: the least that checking an implicit certificate's signature
 * would cost with stock's arithmetic. */
extern const bench_task bench_evp_ecdh_and_verify;

/* OpenSSL keeps the SM2 curve for its SM2 algorithms. */
bool bench_evp_serves(const tauec_curve *curve);

/* A key pair of this type, in the setup's library context and arena; or NULL. */
EVP_PKEY *bench_evp_import(const bench_setup *setup, const char *type, OSSL_PARAM_BLD *parts);

BENCH_KEEPER(bench_keep_builder, OSSL_PARAM_BLD, OSSL_PARAM_BLD_free)
BENCH_KEEPER(bench_keep_pkey_ctx, EVP_PKEY_CTX, EVP_PKEY_CTX_free)

#endif
