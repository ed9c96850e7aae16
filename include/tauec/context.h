/* The context: where algorithms and randomness come from, and where tables are kept.
 *
 * Making one is cheap. It fetches an algorithm on first use, and builds a table once use has
 * repaid the cost, so keep one for as long as possible and share it between threads. The library
 * has no other state. Keys and points are plain values, usable with any context; authorities,
 * streams and batches must be freed before the context that made them. */
#ifndef TAUEC_CONTEXT_H
#define TAUEC_CONTEXT_H

#include <openssl/types.h>
#include <tauec/curve.h>

TAUEC_BEGIN_DECLS

typedef struct tauec_ctx tauec_ctx;

/* The library's version, such as "0.2.0". */
TAUEC_API const char *tauec_version(void);

/* `libctx`, which must outlive the context, and `properties`, which is copied, are used for every
 * fetch and for randomness. NULL selects OpenSSL's default for either.
 *
 * If the environment has TAUEC_BACKEND, a comma-separated list of names, only those back ends and
 * the portable one are used. A back end that the CPU cannot run is never used. If it has
 * TAUEC_KEY_TABLES, a size such as 0, 512K or 64M, that is the budget for returning keys.
 * Set-user-ID programs ignore both variables. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ctx_new(tauec_ctx **ctx, OSSL_LIB_CTX *libctx,
                                                    const char *properties);

TAUEC_API void tauec_ctx_free(tauec_ctx *ctx);

/* The back end that computes on this curve: "portable", "pclmul", "avx", "vpclmul", "pmull" or
 * "adx". Later versions may add more. */
TAUEC_API const char *tauec_ctx_backend(tauec_ctx *ctx, const tauec_curve *curve);

/* The one for its batches, which may also be "avx2", "ifma256", "ifma" or "vpclmul512". */
TAUEC_API const char *tauec_ctx_batch_backend(tauec_ctx *ctx, const tauec_curve *curve);

/* Builds the curve's tables now, for a caller who wants full speed from the first operation.
 * Batches have tables of their own, which their first hundred items build. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ctx_precompute(tauec_ctx *ctx,
                                                           const tauec_curve *curve);

/* A public key that verifies again and again gets a table, which makes that two to three times as
 * fast. It is found by the key's value, so the key may be read anew each time. */
#define TAUEC_DEFAULT_KEY_TABLE_BUDGET 8388608

/* Sets how many bytes those tables may take, and drops the idlest until they fit. Zero turns them
 * off. Other threads may be using the context meanwhile. */
TAUEC_API void tauec_ctx_set_key_table_budget(tauec_ctx *ctx, size_t bytes);

/* How many bytes they take now. */
TAUEC_API size_t tauec_ctx_key_table_bytes(const tauec_ctx *ctx);

TAUEC_END_DECLS

#endif
