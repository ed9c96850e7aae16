#define _GNU_SOURCE /* secure_getenv */
#include "api/context.h"

#include <openssl/crypto.h>

#include "api/settings.h"
#include "api/tuning.h"
#include "platform/environment.h"

const char *tauec_version(void)
{
    return TAUEC_VERSION;
}

/* The back ends that a list names. Names that this version does not know are passed over. */
static tauec_backends parse_backends(const char *list)
{
    tauec_backends named = 0;

    while (*list != '\0') {
        size_t len = strcspn(list, ", ");

        for (unsigned b = 0; b < TAUEC_BACKEND_COUNT; b++) {
            const char *name = tauec_backend_name((tauec_backend)b);

            if (strlen(name) == len && memcmp(name, list, len) == 0)
                named |= 1U << b;
        }
        list += len;
        list += strspn(list, ", ");
    }
    return named;
}

static void domain_init(tauec_domain *domain, tauec_ctx *ctx, const tauec_curve *curve,
                        tauec_backends backends)
{
    domain->ctx = ctx;
    tauec_group_init(&domain->group, curve, backends);
    tauec_lazy_table_init(&domain->comb, &domain->group, TAUEC_TABLE_COMB, &curve->generator);
    tauec_lazy_table_init(&domain->wnaf, &domain->group, TAUEC_TABLE_WNAF, &curve->generator);
    tauec_lazy_table_init(&domain->batch_comb, &domain->group, TAUEC_TABLE_BATCH_COMB,
                          &curve->generator);
    tauec_lazy_table_init(&domain->batch_public, &domain->group, TAUEC_TABLE_BATCH_PUBLIC,
                          &curve->generator);
    tauec_lazy_table_init(&domain->roots, &domain->group, TAUEC_TABLE_ROOTS, &curve->generator);
}

tauec_status tauec_ctx_new_with_backends(tauec_ctx **ctx, OSSL_LIB_CTX *libctx,
                                         const char *properties, tauec_backends backends)
{
    if (!TAUEC_RESET(ctx))
        return TAUEC_ERR_ARGUMENT;

    tauec_ctx *made = OPENSSL_zalloc(sizeof *made);

    if (made == NULL)
        return TAUEC_ERR_MEMORY;
    for (size_t i = 0; i < TAUEC_CURVE_COUNT; i++)
        domain_init(&made->domains[i], made, &tauec_curves[i], backends);
    tauec_ctx_set_key_table_budget(made, TAUEC_DEFAULT_KEY_TABLE_BUDGET);

    tauec_status status = tauec_platform_init(&made->platform, libctx, properties);

    if (status == TAUEC_OK)
        *ctx = made;
    else
        tauec_ctx_free(made);
    return status;
}

tauec_status tauec_ctx_new(tauec_ctx **ctx, OSSL_LIB_CTX *libctx, const char *properties)
{
    tauec_backends backends = tauec_backends_detect();
    const char *allowed = tauec_getenv("TAUEC_BACKEND");
    const char *size = tauec_getenv("TAUEC_KEY_TABLES");
    size_t budget = TAUEC_DEFAULT_KEY_TABLE_BUDGET;

    if (!TAUEC_RESET(ctx))
        return TAUEC_ERR_ARGUMENT;
    if (size != NULL && !tauec_parse_size(&budget, size))
        return TAUEC_ERR_ENVIRONMENT;
    if (allowed != NULL)
        backends &= parse_backends(allowed);
#ifdef TAUEC_VALGRIND
    else /* The tests' build emulates it, which is too slow for every single operation. */
        backends &= ~(1U << TAUEC_BACKEND_IFMA256);
#endif
    TAUEC_TRY(tauec_ctx_new_with_backends(ctx, libctx, properties, backends));
    tauec_ctx_set_key_table_budget(*ctx, budget);
    return TAUEC_OK;
}

void tauec_ctx_free(tauec_ctx *ctx)
{
    if (ctx == NULL)
        return;
    for (size_t i = 0; i < TAUEC_CURVE_COUNT; i++) {
        tauec_lazy_table_release(&ctx->domains[i].comb);
        tauec_lazy_table_release(&ctx->domains[i].wnaf);
        tauec_lazy_table_release(&ctx->domains[i].batch_comb);
        tauec_lazy_table_release(&ctx->domains[i].batch_public);
        tauec_lazy_table_release(&ctx->domains[i].roots);
    }
    tauec_key_tables_release(&ctx->key_tables);
    tauec_platform_release(&ctx->platform);
    OPENSSL_free(ctx);
}

const char *tauec_ctx_backend(tauec_ctx *ctx, const tauec_curve *curve)
{
    return tauec_backend_name(tauec_ctx_domain(ctx, curve)->group.backend);
}

const char *tauec_ctx_batch_backend(tauec_ctx *ctx, const tauec_curve *curve)
{
    return tauec_backend_name(tauec_ctx_domain(ctx, curve)->group.batch_backend);
}

bool tauec_ctx_is_tuned(tauec_ctx *ctx, const tauec_curve *curve)
{
    return tauec_ctx_domain(ctx, curve)->group.backend != TAUEC_BACKEND_PORTABLE;
}

tauec_status tauec_ctx_precompute(tauec_ctx *ctx, const tauec_curve *curve)
{
    if (ctx == NULL || curve == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_domain *domain = tauec_ctx_domain(ctx, curve);

    TAUEC_TRY(tauec_lazy_table_build(&domain->comb));
    TAUEC_TRY(tauec_lazy_table_build(&domain->roots));
    return curve->composite ? TAUEC_OK : tauec_lazy_table_build(&domain->wnaf);
}

void tauec_ctx_set_key_table_budget(tauec_ctx *ctx, size_t bytes)
{
    tauec_key_tables_set_budget(&ctx->key_tables, bytes);
}

size_t tauec_ctx_key_table_bytes(const tauec_ctx *ctx)
{
    return ctx->key_tables.used;
}

tauec_env tauec_domain_env(tauec_domain *domain, unsigned uses)
{
    return (tauec_env){
        .group = &domain->group,
        .platform = &domain->ctx->platform,
        .comb = uses & TAUEC_USES_COMB ? tauec_lazy_table_use(&domain->comb) : NULL,
        .wnaf = uses & TAUEC_USES_WNAF ? tauec_lazy_table_use(&domain->wnaf) : NULL,
        .roots = uses & TAUEC_USES_ROOTS ? tauec_lazy_table_use(&domain->roots) : NULL,
    };
}
