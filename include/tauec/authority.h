/* The public key of an authority that issues implicit certificates, ready for repeated use.
 *
 * It builds a table for the key once use has repaid the cost. Calls that take an authority as their
 * first argument use its context. Threads may share it. */
#ifndef TAUEC_AUTHORITY_H
#define TAUEC_AUTHORITY_H

#include <tauec/key.h>

TAUEC_BEGIN_DECLS

typedef struct tauec_authority tauec_authority;

/* Copies the key. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_authority_new(tauec_ctx *ctx,
                                                          tauec_authority **authority,
                                                          const tauec_pubkey *key);

/* The key, which lives as long as the authority. */
TAUEC_API const tauec_pubkey *tauec_authority_key(const tauec_authority *authority);

/* Builds the authority's table and its curve's tables now. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_authority_precompute(const tauec_authority *authority);

/* Streams and unverified batches that use the authority must be finished first. */
TAUEC_API void tauec_authority_free(tauec_authority *authority);

TAUEC_END_DECLS

#endif
