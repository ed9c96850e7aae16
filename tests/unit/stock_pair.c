#include "stock_pair.h"

#include <openssl/err.h>
#include <stdio.h>
#include <stdlib.h>

bool holds_on(const stock_pair *pair, tauec_ctx *ctx, bool condition)
{
    if (!condition)
        printf("with the %s back end: ", tauec_ctx_backend(ctx, pair->curve));
    return condition;
}

bool same_bytes(bytes a, bytes b)
{
    return bytes_equal(&a, &b);
}

static uint64_t setting(const char *variable)
{
    const char *text = getenv(variable);

    return text ? strtoull(text, NULL, 10) : 1;
}

/* Vigna's SplitMix64. */
uint64_t random_below(stock_pair *pair, uint64_t limit)
{
    uint64_t z = pair->random_state += 0x9e3779b97f4a7c15;

    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (z ^ z >> 31) % limit;
}

BIGNUM *new_number(stock_pair *pair)
{
    BIGNUM *number = BN_CTX_get(pair->numbers);

    CHECK(number);
    return number;
}

BIGNUM *random_bits(stock_pair *pair, unsigned bits, bool edgy)
{
    static const uint32_t edges[] = {0, 0, 1, 0x7fffffff, 0x80000000, ~1U, ~0U, ~0U};
    BIGNUM *number = new_number(pair);
    uint32_t word = 0;

    for (unsigned done = 0; done < bits; done += 32) {
        if (!edgy)
            word = (uint32_t)random_below(pair, 1ULL << 32);
        else if (done == 0 || random_below(pair, 2))
            word = edges[random_below(pair, sizeof edges / sizeof *edges)];
        CHECK(BN_lshift(number, number, 32) && BN_add_word(number, word));
    }
    CHECK(BN_num_bits(number) <= (int)bits || BN_mask_bits(number, (int)bits));
    return number;
}

BIGNUM *random_scalar(stock_pair *pair)
{
    unsigned bits = tauec_curve_order_bits(pair->curve);
    uint64_t kind = random_below(pair, 3);
    BIGNUM *k = random_bits(pair, kind == 2 ? 8 : bits, kind == 1);

    if (kind == 2)
        CHECK(BN_lshift(k, k, (int)(bits - random_below(pair, 12))));
    BN_set_negative(k, (int)random_below(pair, 2));
    CHECK(BN_nnmod(k, k, pair->order, pair->numbers));
    CHECK(!BN_is_zero(k) || BN_one(k));
    return k;
}

bytes number_bytes(const BIGNUM *number, size_t len)
{
    bytes out = {.len = len};

    CHECK(BN_bn2binpad(number, out.data, (int)len) >= 0);
    return out;
}

bytes scalar_bytes(const stock_pair *pair, const BIGNUM *k)
{
    return number_bytes(k, tauec_curve_scalar_bytes(pair->curve));
}

bytes point_bytes(const stock_pair *pair, const EC_POINT *p, tauec_point_form form)
{
    bytes out;

    out.len = EC_POINT_point2oct(pair->group, p, (point_conversion_form_t)form, out.data,
                                 sizeof out.data, pair->numbers);
    CHECK(out.len > 0);
    return out;
}

EC_POINT *stock_mul(const stock_pair *pair, const BIGNUM *g_scalar, const EC_POINT *p,
                    const BIGNUM *p_scalar)
{
    EC_POINT *r = EC_POINT_new(pair->group);

    CHECK(r && EC_POINT_mul(pair->group, r, g_scalar, p, p_scalar, pair->numbers));
    return r;
}

/* Adds the back end's two contexts, unless the CPU lacks it or it serves other curves. */
static void add_contexts(stock_pair *pair, tauec_backend backend)
{
    static tauec_ctx *warm[TAUEC_BACKEND_COUNT]; /* kept, because tables take long to build */
    const char *name = tauec_backend_name(backend);

    CHECK(setenv("TAUEC_BACKEND", name, 1) == 0);
    if (!warm[backend])
        CHECK_OK(tauec_ctx_new(&warm[backend], NULL, NULL));
    if (strcmp(tauec_ctx_backend(warm[backend], pair->curve), name) != 0)
        return;
    CHECK_OK(tauec_ctx_precompute(warm[backend], pair->curve));
    pair->contexts[pair->context_count++] = context_with_tables(pair->curve, false);
    pair->contexts[pair->context_count++] = warm[backend];
}

static void run_rounds(stock_pair *pair, void (*round)(stock_pair *))
{
    pair->order = EC_GROUP_get0_order(pair->group);
    pair->numbers = BN_CTX_new();
    pair->random_state = setting("TAUEC_TEST_SEED") << 16 | tauec_curve_nid(pair->curve);
    for (tauec_backend backend = 0; backend < TAUEC_BACKEND_COUNT; backend++)
        add_contexts(pair, backend);
    CHECK(pair->numbers && pair->context_count > 0);

    for (uint64_t i = setting("TAUEC_TEST_ROUNDS"); i > 0; i--) {
        BN_CTX_start(pair->numbers);
        round(pair);
        BN_CTX_end(pair->numbers);
    }
    for (size_t i = 0; i < pair->context_count; i += 2)
        tauec_ctx_free(pair->contexts[i]);
    BN_CTX_free(pair->numbers);
}

void on_curves(bool (*wanted)(const tauec_curve *), void (*round)(stock_pair *))
{
    unsigned missing = 0;

    FOR_EACH_CURVE (curve) {
        stock_pair pair = {.curve = curve};

        if (wanted && !wanted(pair.curve))
            continue;
        pair.group = EC_GROUP_new_by_curve_name(tauec_curve_nid(pair.curve));
        if (pair.group)
            run_rounds(&pair, round);
        else
            missing++;
        EC_GROUP_free(pair.group);
        ERR_clear_error();
    }
    if (missing)
        printf("SKIPPED %u curves that this OpenSSL was built without\n", missing);
}

bool has_prime_order(const tauec_curve *curve)
{
    return !tauec_curve_is_ecdh_only(curve);
}
