#include "api/verify_item.h"

static const tauec_curve *curve_of(const tauec_verify_item *item)
{
    return item->domain->group.curve;
}

tauec_status tauec_verify_item_set_key(tauec_verify_item *item, tauec_ctx *ctx,
                                       const tauec_pubkey *key)
{
    if (ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    tauec_key_tables_prefetch(&ctx->key_tables, &key->point);
    item->domain = tauec_ctx_domain(ctx, key->curve);
    item->authority = NULL;
    tauec_verify_input_set_key(&item->input, &key->point);
    return tauec_need_prime_order(key->curve);
}

tauec_status tauec_verify_item_set_signature(tauec_verify_item *item, const uint8_t *sig,
                                             size_t sig_len, unsigned flags)
{
    if (!tauec_readable(sig, sig_len) || !tauec_signature_flags_known(flags))
        return TAUEC_ERR_ARGUMENT;
    return tauec_verify_input_set_signature(curve_of(item), &item->input,
                                            (tauec_span){sig, sig_len}, flags);
}

tauec_status tauec_verify_item_set_digest(tauec_verify_item *item, const uint8_t *digest,
                                          size_t len)
{
    if (!tauec_readable(digest, len))
        return TAUEC_ERR_ARGUMENT;
    return tauec_verify_input_set_digest(curve_of(item), &item->input, (tauec_span){digest, len});
}

tauec_status tauec_verify_item_finish_digest(tauec_verify_item *item, tauec_hasher *hasher)
{
    uint8_t digest[TAUEC_MAX_HASH_BYTES];

    TAUEC_TRY(tauec_hasher_finish(hasher, digest));
    return tauec_verify_item_set_digest(item, digest, hasher->hash->size);
}

tauec_env tauec_verify_item_env(const tauec_verify_item *item, unsigned uses)
{
    tauec_env env =
        tauec_domain_env(item->domain, item->input.compressed ? uses | TAUEC_USES_ROOTS : uses);

    if (item->authority != NULL)
        env.authority_wnaf = tauec_lazy_table_use(item->authority->wnaf);
    return env;
}

tauec_key_pin tauec_verify_item_pin(const tauec_verify_item *item, tauec_env *env, unsigned weight)
{
    tauec_key_pin pin = {NULL, 0};

    /* A table saves doublings only if every other term has one too. */
    if (env->wnaf != NULL && (item->authority == NULL || env->authority_wnaf != NULL))
        pin = tauec_key_tables_use(&item->domain->ctx->key_tables, env->group, &item->input.point,
                                   weight);
    env->point_wnaf = pin.table;
    return pin;
}

tauec_status tauec_verify_item_run(tauec_verify_item *item)
{
    tauec_env env = tauec_verify_item_env(item, TAUEC_USES_WNAF);

    TAUEC_TRY(tauec_verify_input_decompress(&env, &item->input));

    const tauec_key_pin pin = tauec_verify_item_pin(item, &env, TAUEC_KEY_USE_ALONE);
    const tauec_status status = tauec_verify(&env, &item->input);

    tauec_key_tables_unpin(&item->domain->ctx->key_tables, pin);
    return status;
}

tauec_status tauec_verify_item_extract(tauec_verify_item *item, tauec_affine *q)
{
    const tauec_env env = tauec_verify_item_env(item, 0);

    return tauec_extract(&env, q, &item->input);
}
