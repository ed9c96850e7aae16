#include "api/key.h"

#include <openssl/crypto.h>

#include "platform/fork_safe.h"
#include "protocol/scalar.h"

tauec_status tauec_pubkey_init(tauec_ctx *ctx, tauec_pubkey *key, const tauec_curve *curve,
                               const uint8_t *in, size_t in_len)
{
    const tauec_env env = tauec_ctx_env(ctx, curve, TAUEC_USES_ROOTS);

    key->curve = curve;
    return tauec_sec1_decode(&env, &key->point, in, in_len);
}

tauec_status tauec_pubkey_from_bytes(tauec_ctx *ctx, tauec_pubkey **key, const tauec_curve *curve,
                                     const uint8_t *in, size_t in_len)
{
    tauec_pubkey read;

    if (!TAUEC_RESET(key) || ctx == NULL || curve == NULL || !tauec_readable(in, in_len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_pubkey_init(ctx, &read, curve, in, in_len));
    return tauec_pubkey_dup(key, &read);
}

tauec_status tauec_pubkey_to_bytes(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                   const tauec_pubkey *key, tauec_point_form form)
{
    if (ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    return tauec_deliver_point(tauec_ctx_group(ctx, key->curve), out, out_len, &key->point, form);
}

tauec_status tauec_pubkey_dup(tauec_pubkey **copy, const tauec_pubkey *key)
{
    if (!TAUEC_RESET(copy) || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    *copy = OPENSSL_memdup(key, sizeof *key);
    return *copy != NULL ? TAUEC_OK : TAUEC_ERR_MEMORY;
}

bool tauec_pubkey_equal(const tauec_pubkey *a, const tauec_pubkey *b)
{
    return tauec_curve_equal(a->curve, b->curve) && tauec_affine_equal(&a->point, &b->point);
}

const tauec_curve *tauec_pubkey_curve(const tauec_pubkey *key)
{
    return key->curve;
}

void tauec_pubkey_free(tauec_pubkey *key)
{
    OPENSSL_free(key);
}

tauec_status tauec_pubkey_precompute(tauec_ctx *ctx, const tauec_pubkey *key)
{
    if (ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_prime_order(key->curve));

    tauec_domain *domain = tauec_ctx_domain(ctx, key->curve);

    TAUEC_TRY(tauec_key_tables_build(&ctx->key_tables, &domain->group, &key->point));
    return tauec_lazy_table_build(&domain->wnaf);
}

static size_t scalar_size(const tauec_curve *curve)
{
    return curve->order.words * sizeof(uint64_t);
}

tauec_status tauec_seckey_new(tauec_seckey **key, const tauec_pubkey *pub, const uint64_t *words)
{
    const size_t size = scalar_size(pub->curve);
    tauec_seckey *made = OPENSSL_malloc(sizeof *made);

    if (made == NULL || (made->words = tauec_secure_malloc(size)) == NULL) {
        OPENSSL_free(made);
        return TAUEC_ERR_MEMORY;
    }
    made->pub = *pub;
    memcpy(made->words, words, size);
    *key = made;
    return TAUEC_OK;
}

void tauec_seckey_scalar(tauec_int *d, const tauec_seckey *key)
{
    *d = (tauec_int){{0}};
    memcpy(d->w, key->words, scalar_size(key->pub.curve));
}

tauec_status tauec_seckey_from_int(tauec_ctx *ctx, tauec_seckey **key, const tauec_curve *curve,
                                   const tauec_int *d)
{
    const tauec_env env = tauec_ctx_env(ctx, curve, TAUEC_USES_COMB);
    tauec_pubkey pub = {.curve = curve};

    TAUEC_TRY(tauec_key_public_point(&env, &pub.point, d));
    return tauec_seckey_new(key, &pub, d->w);
}

tauec_status tauec_seckey_generate(tauec_ctx *ctx, tauec_seckey **key, const tauec_curve *curve)
{
    tauec_int d;

    if (!TAUEC_RESET(key) || ctx == NULL || curve == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_env env = tauec_ctx_env(ctx, curve, 0);
    tauec_status status = tauec_scalar_random(&env, &d);

    if (status == TAUEC_OK)
        status = tauec_seckey_from_int(ctx, key, curve, &d);
    tauec_wipe(&d, sizeof d);
    return status;
}

/* Reads a number of any length. One too large for a tauec_int becomes 0, which is also out of
 * range. */
static void read_secret(tauec_int *d, const uint8_t *in, size_t len)
{
    static const tauec_int zero;
    uint64_t excess = 0;

    for (; len > TAUEC_INT_BYTES; len--)
        excess |= *in++;
    tauec_int_from_bytes(d, in, len);
    tauec_int_select(d, tauec_mask_zero(excess), d, &zero);
}

tauec_status tauec_seckey_from_bytes(tauec_ctx *ctx, tauec_seckey **key, const tauec_curve *curve,
                                     const uint8_t *in, size_t in_len)
{
    tauec_int d;

    if (!TAUEC_RESET(key) || ctx == NULL || curve == NULL || !tauec_readable(in, in_len))
        return TAUEC_ERR_ARGUMENT;
    read_secret(&d, in, in_len);

    tauec_status status = tauec_seckey_from_int(ctx, key, curve, &d);

    tauec_wipe(&d, sizeof d);
    TAUEC_TRY(status);

    /* On the Oakley curves, three scalars in range give a public key of order 2 or 4. */
    if (curve->composite &&
        !tauec_in_subgroup_vartime(tauec_ctx_group(ctx, curve), &(*key)->pub.point, NULL)) {
        tauec_seckey_free(*key);
        *key = NULL;
        return TAUEC_ERR_KEY_RANGE;
    }
    return TAUEC_OK;
}

tauec_status tauec_seckey_to_bytes(uint8_t *out, size_t *out_len, const tauec_seckey *key)
{
    if (key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_reserve(out, out_len, key->pub.curve->order_bytes));

    tauec_int d;

    tauec_seckey_scalar(&d, key);
    tauec_int_to_bytes(out, *out_len, &d);
    tauec_wipe(&d, sizeof d);
    return TAUEC_OK;
}

const tauec_pubkey *tauec_seckey_public(const tauec_seckey *key)
{
    return &key->pub;
}

tauec_status tauec_seckey_dup(tauec_seckey **copy, const tauec_seckey *key)
{
    if (!TAUEC_RESET(copy) || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    return tauec_seckey_new(copy, &key->pub, key->words);
}

/* Keys in range are equal exactly when their public halves are. */
bool tauec_seckey_equal(const tauec_seckey *a, const tauec_seckey *b)
{
    return tauec_pubkey_equal(&a->pub, &b->pub);
}

const tauec_curve *tauec_seckey_curve(const tauec_seckey *key)
{
    return key->pub.curve;
}

void tauec_seckey_free(tauec_seckey *key)
{
    if (key != NULL)
        tauec_secure_free(key->words, scalar_size(key->pub.curve));
    OPENSSL_free(key);
}
