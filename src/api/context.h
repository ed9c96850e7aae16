/* The layout of a context, and what it keeps for each curve. */
#ifndef TAUEC_API_CONTEXT_H
#define TAUEC_API_CONTEXT_H

#include <tauec/context.h>

#include "api/call.h"
#include "api/key_tables.h"
#include "api/lazy_table.h"
#include "field/wipe.h"
#include "platform/libcrypto.h"

/* One set of domain parameters, ready for use. Curves with equal parameters share one, so
 * group.curve may have another name than the curve that was asked for. */
typedef struct {
    tauec_ctx *ctx;
    tauec_group group;
    tauec_lazy_table comb, wnaf, batch_comb, batch_public; /* of the generator */
    tauec_lazy_table roots;
} tauec_domain;

struct tauec_ctx {
    tauec_platform platform;
    tauec_key_tables key_tables;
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

static inline const tauec_group *tauec_ctx_group(tauec_ctx *ctx, const tauec_curve *curve)
{
    return &tauec_ctx_domain(ctx, curve)->group;
}

/* For tests: makes every batch run in lanes from now on, however few its items. */
static inline tauec_status tauec_domain_force_lanes(tauec_domain *domain)
{
    domain->group.always_in_lanes = true;
    TAUEC_TRY(tauec_lazy_table_build(&domain->batch_comb));
    return tauec_lazy_table_build(&domain->batch_public);
}

/* The tables that an operation would read. */
enum {
    TAUEC_USES_COMB = 1,
    TAUEC_USES_WNAF = 2,
    TAUEC_USES_ROOTS = 4
};

/* The environment for one operation. It counts a use of each of those tables, and so may build it.
 */
tauec_env tauec_domain_env(tauec_domain *domain, unsigned uses);

static inline tauec_env tauec_ctx_env(tauec_ctx *ctx, const tauec_curve *curve, unsigned uses)
{
    return tauec_domain_env(tauec_ctx_domain(ctx, curve), uses);
}

/* Every operation that computes modulo the order checks this first. */
static inline tauec_status tauec_need_prime_order(const tauec_curve *curve)
{
    return curve->composite ? TAUEC_ERR_CURVE_ECDH_ONLY : TAUEC_OK;
}

static inline tauec_status tauec_need_same_curve(const tauec_curve *a, const tauec_curve *b)
{
    return a->same == b->same ? TAUEC_OK : TAUEC_ERR_CURVE_MISMATCH;
}

#endif
