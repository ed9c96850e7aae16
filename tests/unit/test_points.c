/* The public multiplications. Every point is a known multiple of G, so each result can be compared
 * with one product whose scalar was worked out modulo the order. */
#include "fixtures.h"

/* Stand-ins among small numbers: two random scalars and their negatives, and G passed as NULL. */
enum {
    A = 1000,
    B,
    FIXED_G
};

/* A sum of scalar * (base * G). */
typedef struct {
    size_t count;
    struct {
        int scalar, base;
    } terms[3];
} sum_case;

static const sum_case cases[] = {
    {1, {{0, FIXED_G}}},
    {1, {{1, FIXED_G}}},
    {1, {{-1, FIXED_G}}},
    {1, {{0, A}}},
    {1, {{1, A}}},
    {1, {{-1, A}}},
    {1, {{A, B}}},
    {1, {{A, 0}}}, /* a multiple of infinity */
    {2, {{A, FIXED_G}, {B, A}}},
    {2, {{0, FIXED_G}, {B, A}}},
    {2, {{1, A}, {1, A}}}, /* P + P */
    {2, {{A, FIXED_G}, {A, 1}}},
    {2, {{1, A}, {1, -A}}}, /* P - P */
    {2, {{A, FIXED_G}, {-A, 1}}},
    {2, {{A, B}, {-B, A}}},
    {3, {{A, 2}, {B, A}, {-A, B}}},
    {3, {{B, FIXED_G}, {A, A}, {B, B}}},
    {3, {{A, B}, {A, B}, {A, B}}}, /* the joint table holds P + P and P - P */
    {3, {{A, B}, {B, -B}, {A, 0}}},
    {3, {{A, 1}, {A, 1}, {-A, 2}}}, /* the total is infinity */
    {3, {{0, A}, {0, B}, {0, 1}}},
};

typedef struct {
    tauec_ctx *ctx;
    const tauec_curve *curve;
    tauec_int a, b;
} setting;

static tauec_int value_of(const setting *s, int symbol)
{
    const int size = symbol < 0 ? -symbol : symbol;
    tauec_int k = size == A   ? s->a
                  : size == B ? s->b
                              : scalar_from_small(s->curve, size == FIXED_G ? 1 : size);

    if (symbol < 0)
        tauec_mod_neg(&s->curve->order, &k, &k);
    return k;
}

static tauec_point *times_generator(const setting *s, const tauec_int *k)
{
    const bytes scalar = bytes_from_scalar(s->curve, k);
    tauec_point *p;

    CHECK_OK(tauec_point_new(&p, s->curve));
    CHECK_OK(tauec_point_mul(s->ctx, p, IN(scalar), NULL));
    CHECK(tauec_point_is_infinity(p) == (tauec_int_is_zero(k) != 0));
    return p;
}

static void check_case(const setting *s, const sum_case *c, tauec_method last_method)
{
    bytes encoded[3];
    const uint8_t *scalars[3] = {NULL};
    size_t lens[3] = {0};
    tauec_point *points[3] = {NULL};
    tauec_int total = {{0}};

    for (size_t i = 0; i < c->count; i++) {
        tauec_int k = value_of(s, c->terms[i].scalar), base = value_of(s, c->terms[i].base);

        encoded[i] = bytes_from_scalar(s->curve, &k);
        scalars[i] = encoded[i].data;
        lens[i] = encoded[i].len;
        points[i] = c->terms[i].base == FIXED_G ? NULL : times_generator(s, &base);
        tauec_mod_mul(&s->curve->order, &k, &k, &base);
        tauec_mod_add(&s->curve->order, &total, &total, &k);
    }

    tauec_point *expected = times_generator(s, &total), *result;

    CHECK_OK(tauec_point_new(&result, s->curve));
    for (tauec_method method = TAUEC_METHOD_AUTO; method <= last_method; method++) {
        CHECK_OK(tauec_point_sum_vartime(s->ctx, result, scalars, lens,
                                         (const tauec_point *const *)points, c->count, method));
        CHECK(tauec_point_equal(result, expected));
    }
    if (c->count == 1 && points[0] != NULL) {
        CHECK_OK(tauec_point_mul(s->ctx, points[0], scalars[0], lens[0], points[0]));
        CHECK(tauec_point_equal(points[0], expected));
    }
    for (size_t i = 0; i < c->count; i++)
        tauec_point_free(points[i]);
    tauec_point_free(expected);
    tauec_point_free(result);
}

TEST(every_method_gets_the_exceptional_sums_right)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        for (int tables = 0; tables < 2; tables++) {
            const setting s = {context_with_tables(curve, tables), curve, scalar_at_random(curve),
                               scalar_at_random(curve)};

            /* The later methods read no table. */
            for (size_t i = 0; i < TAUEC_COUNT(cases); i++)
                check_case(&s, &cases[i], tables ? TAUEC_METHOD_DOUBLE_AND_ADD : TAUEC_METHOD_AUTO);
            tauec_ctx_free(s.ctx);
        }
    }
}

TEST(points_survive_bytes)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        tauec_seckey *key = key_at_random(curve);
        tauec_point *p, *q;
        bytes b, order = bytes_from_scalar(curve, &curve->order.value);

        CHECK_OK(tauec_point_new(&p, curve));
        CHECK_OK(tauec_point_new(&q, curve));
        CHECK_OK(tauec_point_from_pubkey(p, tauec_seckey_public(key)));
        CHECK(!tauec_point_equal(p, q));
        CHECK_OK(tauec_point_to_bytes(test_ctx, OUT(b), p, TAUEC_POINT_COMPRESSED));
        CHECK_OK(tauec_point_from_bytes(test_ctx, q, IN(b)));
        CHECK_STATUS(tauec_point_from_bytes(test_ctx, q, b.data, b.len - 1),
                     TAUEC_ERR_POINT_ENCODING);
        CHECK(tauec_point_equal(p, q));

        order.len += 100; /* a long multiple of the order */
        CHECK_OK(tauec_point_mul(test_ctx, p, IN(order), p));
        CHECK_OK(tauec_point_to_bytes(test_ctx, OUT(b), p, TAUEC_POINT_UNCOMPRESSED));
        CHECK(b.len == 1 && b.data[0] == 0);
        CHECK_OK(tauec_point_from_bytes(test_ctx, q, IN(b)));
        CHECK(tauec_point_is_infinity(q));
        tauec_point_free(p);
        tauec_point_free(q);
        tauec_seckey_free(key);
    }
}

TEST(misuse_is_named)
{
    const uint8_t *const scalars[4] = {NULL};
    const size_t lens[4] = {0};
    const tauec_point *const points[4] = {NULL};
    tauec_point *p, *other;

    CHECK_STATUS(tauec_point_new(&p, tauec_curve_find("ipsec4")), TAUEC_ERR_CURVE_ECDH_ONLY);
    CHECK_OK(tauec_point_new(&p, tauec_curve_find("K-163")));
    CHECK_OK(tauec_point_new(&other, tauec_curve_find("B-163")));
    CHECK(!tauec_point_equal(p, other));
    CHECK_STATUS(tauec_point_mul(test_ctx, p, TEXT("k"), other), TAUEC_ERR_CURVE_MISMATCH);
    CHECK_STATUS(tauec_point_sum_vartime(test_ctx, p, scalars, lens, points, 0, TAUEC_METHOD_AUTO),
                 TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_point_sum_vartime(test_ctx, p, scalars, lens, points, 4, TAUEC_METHOD_AUTO),
                 TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_point_sum_vartime(test_ctx, p, scalars, lens, points, 1, (tauec_method)4),
                 TAUEC_ERR_ARGUMENT);
    tauec_point_free(p);
    tauec_point_free(other);
}
