#include "api/authority.h"

#include <openssl/crypto.h>

tauec_status tauec_authority_new(tauec_ctx *ctx, tauec_authority **authority,
                                 const tauec_pubkey *key)
{
    if (!TAUEC_RESET(authority) || ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_prime_order(key->curve));

    tauec_authority *made = OPENSSL_malloc(sizeof *made);

    if (made == NULL || (made->wnaf = OPENSSL_malloc(2 * sizeof *made->wnaf)) == NULL) {
        OPENSSL_free(made);
        return TAUEC_ERR_MEMORY;
    }
    made->domain = tauec_ctx_domain(ctx, key->curve);
    tauec_key_compress(tauec_ctx_group(ctx, key->curve), &made->w, key);
    tauec_lazy_table_init(made->wnaf, &made->domain->group, TAUEC_TABLE_WNAF, &made->w.key.point);
    made->batch_public = made->wnaf + 1;
    tauec_lazy_table_init(made->batch_public, &made->domain->group, TAUEC_TABLE_BATCH_PUBLIC,
                          &made->w.key.point);
    *authority = made;
    return TAUEC_OK;
}

const tauec_pubkey *tauec_authority_key(const tauec_authority *authority)
{
    return &authority->w.key;
}

tauec_status tauec_authority_precompute(const tauec_authority *authority)
{
    if (authority == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ctx_precompute(authority->domain->ctx, authority->w.key.curve));
    return tauec_lazy_table_build(authority->wnaf);
}

void tauec_authority_free(tauec_authority *authority)
{
    if (authority == NULL)
        return;
    tauec_lazy_table_release(authority->wnaf);
    tauec_lazy_table_release(authority->batch_public);
    OPENSSL_free(authority->wnaf);
    OPENSSL_free(authority);
}
