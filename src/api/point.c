#include <openssl/crypto.h>
#include <tauec/point.h>

#include "api/key.h"
#include "field/wipe.h"
#include "protocol/declassify.h"
#include "protocol/sec1.h"

struct tauec_point {
    const tauec_curve *curve; /* of prime order */
    tauec_affine value;       /* whether it is infinity is public; its coordinates may be secret */
};

static const tauec_affine infinity = {.infinity = TAUEC_TRUE};

tauec_status tauec_point_new(tauec_point **point, const tauec_curve *curve)
{
    if (!TAUEC_RESET(point) || curve == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_prime_order(curve));
    if ((*point = OPENSSL_malloc(sizeof **point)) == NULL)
        return TAUEC_ERR_MEMORY;
    **point = (tauec_point){curve, infinity};
    return TAUEC_OK;
}

void tauec_point_free(tauec_point *point)
{
    OPENSSL_clear_free(point, sizeof *point);
}

tauec_status tauec_point_from_bytes(tauec_ctx *ctx, tauec_point *point, const uint8_t *in,
                                    size_t in_len)
{
    if (ctx == NULL || point == NULL || !tauec_readable(in, in_len))
        return TAUEC_ERR_ARGUMENT;

    const tauec_env env = tauec_ctx_env(ctx, point->curve, TAUEC_USES_ROOTS);
    tauec_affine read;
    tauec_status status = tauec_sec1_decode(&env, &read, in, in_len);

    if (status != TAUEC_OK && status != TAUEC_ERR_POINT_INFINITY)
        return status;
    point->value = status == TAUEC_OK ? read : infinity;
    return TAUEC_OK;
}

tauec_status tauec_point_from_pubkey(tauec_point *point, const tauec_pubkey *key)
{
    if (point == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_same_curve(point->curve, key->curve));
    point->value = key->point;
    return TAUEC_OK;
}

tauec_status tauec_point_to_bytes(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                  const tauec_point *point, tauec_point_form form)
{
    static const uint8_t zero = 0;

    if (ctx == NULL || point == NULL || tauec_curve_point_bytes(point->curve, form) == 0)
        return TAUEC_ERR_ARGUMENT;
    if (point->value.infinity)
        return tauec_deliver(out, out_len, &zero, 1);

    tauec_status status =
        tauec_deliver_point(tauec_ctx_group(ctx, point->curve), out, out_len, &point->value, form);

    tauec_wipe_stack(TAUEC_STACK_PRODUCT(point->curve->order.words));
    return status;
}

bool tauec_point_is_infinity(const tauec_point *point)
{
    return point->value.infinity != 0;
}

bool tauec_point_equal(const tauec_point *a, const tauec_point *b)
{
    /* The result is the function's output, so it is public. */
    return tauec_curve_equal(a->curve, b->curve) &&
           tauec_reveal(tauec_affine_equal(&a->value, &b->value));
}

/* Checks one product's operands against the result's curve, and reduces its scalar. */
static tauec_status read_product(const tauec_curve *curve, tauec_int *k, const uint8_t *scalar,
                                 size_t scalar_len, const tauec_point *point)
{
    if (!tauec_readable(scalar, scalar_len))
        return TAUEC_ERR_ARGUMENT;
    if (point != NULL)
        TAUEC_TRY(tauec_need_same_curve(curve, point->curve));
    tauec_mod_from_bytes(&curve->order, k, scalar, scalar_len);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return TAUEC_OK;
}

tauec_status tauec_point_mul(tauec_ctx *ctx, tauec_point *result, const uint8_t *scalar,
                             size_t scalar_len, const tauec_point *point)
{
    if (ctx == NULL || result == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_env env = tauec_ctx_env(ctx, result->curve, point == NULL ? TAUEC_USES_COMB : 0);
    tauec_int k;

    TAUEC_TRY(read_product(result->curve, &k, scalar, scalar_len, point));
    if (point == NULL) {
        tauec_mul_generator(&env, &result->value, &k);
    } else {
        tauec_affine base = point->value;

        tauec_mul(env.group, &result->value, &k, &base, NULL);
        tauec_wipe(&base, sizeof base);
    }
    tauec_wipe(&k, sizeof k);

    /* The encoding's length would reveal this anyway. It tells only whether the scalar was 0. */
    TAUEC_DECLASSIFY(&result->value.infinity, sizeof result->value.infinity);
    return TAUEC_OK;
}

static tauec_status choose_method(tauec_sum_method *chosen, tauec_method method,
                                  const tauec_point *const points[], size_t count)
{
    bool three_variable = count == 3 && points[0] != NULL && points[1] != NULL && points[2] != NULL;

    switch (method) {
    case TAUEC_METHOD_AUTO:
        *chosen = three_variable ? TAUEC_SUM_JOINT : TAUEC_SUM_INTERLEAVED;
        return TAUEC_OK;
    case TAUEC_METHOD_INTERLEAVED:
        *chosen = TAUEC_SUM_INTERLEAVED;
        return TAUEC_OK;
    case TAUEC_METHOD_JOINT:
        *chosen = TAUEC_SUM_JOINT;
        return TAUEC_OK;
    case TAUEC_METHOD_DOUBLE_AND_ADD:
        *chosen = TAUEC_SUM_PLAIN;
        return TAUEC_OK;
    }
    return TAUEC_ERR_ARGUMENT;
}

tauec_status tauec_point_sum_vartime(tauec_ctx *ctx, tauec_point *result,
                                     const uint8_t *const scalars[], const size_t scalar_lens[],
                                     const tauec_point *const points[], size_t count,
                                     tauec_method method)
{
    if (ctx == NULL || result == NULL || scalars == NULL || scalar_lens == NULL || points == NULL ||
        count == 0 || count > TAUEC_MAX_TERMS)
        return TAUEC_ERR_ARGUMENT;

    tauec_domain *domain = tauec_ctx_domain(ctx, result->curve);
    tauec_sum_method chosen;
    tauec_int k[TAUEC_MAX_TERMS];
    tauec_term terms[TAUEC_MAX_TERMS];
    tauec_affine sum;

    TAUEC_TRY(choose_method(&chosen, method, points, count));
    for (size_t i = 0; i < count; i++) {
        TAUEC_TRY(read_product(result->curve, &k[i], scalars[i], scalar_lens[i], points[i]));

        const tauec_env env = tauec_domain_env(domain, points[i] == NULL ? TAUEC_USES_WNAF : 0);

        terms[i] = points[i] == NULL ? tauec_generator_term(&env, &k[i])
                                     : (tauec_term){&k[i], &points[i]->value, NULL};
    }
    tauec_sum_vartime(&domain->group, &sum, terms, count, chosen);
    result->value = sum;
    return TAUEC_OK;
}
