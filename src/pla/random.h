/* Random numbers that are no keys. */
#ifndef TAUEC_PLA_RANDOM_H
#define TAUEC_PLA_RANDOM_H

#include <openssl/rand.h>

#include "scheme/context.h"

TAUEC_MUST_USE static inline tauec_status tauec_pla_random(tauec_ctx *ctx, void *out, size_t len)
{
    return RAND_bytes_ex(ctx->libctx, out, len, 0) > 0 ? TAUEC_OK : TAUEC_ERR_RANDOM;
}

#endif
