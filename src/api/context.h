/* The inside of a context, and of its view of each curve. */
#ifndef TAUEC_API_CONTEXT_H
#define TAUEC_API_CONTEXT_H

#include <tauec/context.h>

#include "protocol/call.h"
#include "api/lazy_table.h"

/* One set of domain parameters, ready for use. Curves with equal parameters share one, so
 * group.curve may have another name than the curve that was asked for. */
typedef struct {
    tauec_ctx *ctx;
    tauec_group group;
    tauec_lazy_table comb, wnaf; /* of the generator */
    tauec_lazy_table roots;
} tauec_domain;

struct tauec_ctx {
    OSSL_LIB_CTX *libctx;
    char *properties;

    /* Fetched on first use; see hash.h. */
    _Atomic(struct tauec_hash *) hashes, sha256;
    _Atomic(EVP_MAC *) hmac;
    _Atomic(EVP_CIPHER *) aes;

    tauec_domain domains[TAUEC_CURVE_COUNT];
};

/* As tauec_ctx_new, but with these back ends, whatever the CPU and the environment say. */
TAUEC_MUST_USE tauec_status tauec_ctx_new_with_backends(tauec_ctx **ctx, OSSL_LIB_CTX *libctx,
                                                        const char *properties,
                                                        tauec_backends backends);

static inline tauec_domain *tauec_ctx_domain(tauec_ctx *ctx, const tauec_curve *curve)
{
    return &ctx->domains[curve->same - tauec_curves];
}

/* Whatever computes modulo the order asks this first. */
static inline tauec_status tauec_need_prime_order(const tauec_curve *curve)
{
    return curve->composite ? TAUEC_ERR_CURVE_ECDH_ONLY : TAUEC_OK;
}

static inline tauec_status tauec_need_same_curve(const tauec_curve *a, const tauec_curve *b)
{
    return a->same == b->same ? TAUEC_OK : TAUEC_ERR_CURVE_MISMATCH;
}

/* r = kG. Secret: k and r. */
void tauec_mul_generator(tauec_domain *domain, tauec_affine *r, const tauec_int *k);

/* The term kG of a sum with public scalars. */
tauec_term tauec_generator_term(tauec_domain *domain, const tauec_int *k);

#endif
