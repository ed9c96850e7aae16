/* Multiplication and compression, against stock OpenSSL. */
#include "stock_pair.h"

/* Window widths up to this have their exceptional scalars among the swept ones. */
#define SWEPT_WIDTH 5

static tauec_point *new_point(const stock_pair *pair, tauec_ctx *ctx, const EC_POINT *p)
{
    tauec_point *point;

    CHECK_OK(tauec_point_new(&point, pair->curve));
    if (p) {
        bytes in = point_bytes(pair, p, TAUEC_POINT_UNCOMPRESSED);

        CHECK_OK(tauec_point_from_bytes(ctx, point, IN(in)));
    }
    return point;
}

static bool equals(const stock_pair *pair, tauec_ctx *ctx, const tauec_point *ours,
                   const EC_POINT *stock)
{
    bytes out;

    CHECK_OK(tauec_point_to_bytes(ctx, OUT(out), ours, TAUEC_POINT_UNCOMPRESSED));
    return same_bytes(out, point_bytes(pair, stock, TAUEC_POINT_UNCOMPRESSED));
}

/* Whether the constant-time k * p is the expected point. A NULL p is the generator. */
static bool multiplies(const stock_pair *pair, tauec_ctx *ctx, const BIGNUM *k,
                       const tauec_point *p, const EC_POINT *expected)
{
    bytes scalar = scalar_bytes(pair, k);
    tauec_point *result = new_point(pair, ctx, NULL);

    CHECK_OK(tauec_point_mul(ctx, result, IN(scalar), p));
    bool agrees = equals(pair, ctx, result, expected);
    tauec_point_free(result);
    return agrees;
}

/* Checks j G, k P and their sum, where P is any point of the subgroup. */
static void check_products(stock_pair *pair, const EC_POINT *p)
{
    const BIGNUM *j = random_scalar(pair), *k = random_scalar(pair);
    EC_POINT *jg = stock_mul(pair, j, NULL, NULL), *kp = stock_mul(pair, NULL, p, k);
    EC_POINT *sum = EC_POINT_new(pair->group);
    const bytes encoded[] = {scalar_bytes(pair, j), scalar_bytes(pair, k)};
    const uint8_t *scalars[] = {encoded[0].data, encoded[1].data};
    const size_t lens[] = {encoded[0].len, encoded[1].len};

    CHECK(sum && EC_POINT_add(pair->group, sum, jg, kp, pair->numbers));
    for (size_t i = 0; i < pair->context_count; i++) {
        tauec_ctx *ctx = pair->contexts[i];
        tauec_point *point = new_point(pair, ctx, p);
        const tauec_point *points[] = {NULL, point};
        tauec_method method = random_below(pair, TAUEC_METHOD_DOUBLE_AND_ADD + 1);

        CHECK_ON(pair, ctx, multiplies(pair, ctx, j, NULL, jg));
        CHECK_ON(pair, ctx, multiplies(pair, ctx, k, point, kp));
        CHECK_OK(tauec_point_sum_vartime(ctx, point, scalars, lens, points, 2, method));
        CHECK_ON(pair, ctx, equals(pair, ctx, point, sum));
        tauec_point_free(point);
    }
    EC_POINT_free(jg);
    EC_POINT_free(kp);
    EC_POINT_free(sum);
}

static void multiply_random_point(stock_pair *pair)
{
    EC_POINT *p = stock_mul(pair, random_scalar(pair), NULL, NULL);

    check_products(pair, p);
    EC_POINT_free(p);
}

/* Every scalar near 0 and near n, where a regular recoding may add a point to itself. That depends
 * on the recoding and not on the back end, so the best back end runs it. */
static void sweep_scalars(stock_pair *pair)
{
    const EC_POINT *g = EC_GROUP_get0_generator(pair->group);
    EC_POINT *multiple = EC_POINT_new(pair->group);
    tauec_ctx *ctx = pair->contexts[pair->context_count - 1];
    BIGNUM *k = new_number(pair);

    CHECK(multiple && EC_POINT_copy(multiple, g) && EC_POINT_invert(pair->group, multiple, NULL));
    tauec_point *minus_g = new_point(pair, ctx, multiple);

    CHECK(EC_POINT_set_to_infinity(pair->group, multiple));
    for (unsigned step = 0; step <= 2U << SWEPT_WIDTH; step++) {
        for (int sign = 0; sign < 2; sign++) {
            CHECK_ON(pair, ctx, multiplies(pair, ctx, k, NULL, multiple));
            CHECK(EC_POINT_invert(pair->group, multiple, pair->numbers));
            CHECK_ON(pair, ctx, multiplies(pair, ctx, k, minus_g, multiple));
            CHECK(BN_sub(k, pair->order, k));
        }
        CHECK(BN_add_word(k, 1));
        CHECK(EC_POINT_add(pair->group, multiple, multiple, g, pair->numbers));
    }
    tauec_point_free(minus_g);
    EC_POINT_free(multiple);
}

/* A field element full of carries. In a prime field, half the time it is its Montgomery form that
 * has them. */
static BIGNUM *edgy_coordinate(stock_pair *pair)
{
    unsigned bits = tauec_curve_field_bits(pair->curve);
    BIGNUM *x = random_bits(pair, bits, true), *radix = new_number(pair);
    const BIGNUM *p = EC_GROUP_get0_field(pair->group);

    if (tauec_curve_field_type(pair->curve) == TAUEC_FIELD_BINARY)
        return x;
    CHECK(BN_set_bit(radix, random_below(pair, 2) ? (int)(bits + 63) / 64 * 64 : 0));
    CHECK(BN_mod_inverse(radix, radix, p, pair->numbers));
    BN_set_negative(x, (int)random_below(pair, 2));
    CHECK(BN_mod_mul(x, x, radix, p, pair->numbers));
    return x;
}

static bool converts(const stock_pair *pair, tauec_ctx *ctx, bytes in, tauec_point_form form,
                     const EC_POINT *expected)
{
    bytes out;

    if (tauec_point_convert(ctx, OUT(out), pair->curve, IN(in), form) != TAUEC_OK)
        return !expected;
    return expected && same_bytes(out, point_bytes(pair, expected, form));
}

/* Returns the point with this x and a random bit, or NULL if tauec and stock both find none. */
static EC_POINT *check_decompression(stock_pair *pair, const BIGNUM *x)
{
    bytes in = number_bytes(x, 1 + tauec_curve_field_bytes(pair->curve));
    EC_POINT *p = EC_POINT_new(pair->group);

    in.data[0] = TAUEC_POINT_COMPRESSED | (uint8_t)random_below(pair, 2);
    CHECK(p);
    if (!EC_POINT_oct2point(pair->group, p, IN(in), pair->numbers)) {
        EC_POINT_free(p);
        p = NULL;
    }
    for (size_t i = 0; i < pair->context_count; i++) {
        tauec_ctx *ctx = pair->contexts[i];

        CHECK_ON(pair, ctx, converts(pair, ctx, in, TAUEC_POINT_UNCOMPRESSED, p));
        if (p) {
            bytes hybrid = point_bytes(pair, p, TAUEC_POINT_HYBRID);

            CHECK_ON(pair, ctx, converts(pair, ctx, hybrid, TAUEC_POINT_COMPRESSED, p));
        }
    }
    return p;
}

/* Returns whether p, which is on the curve, is a valid key. */
static bool check_validation(stock_pair *pair, const EC_POINT *p)
{
    bytes in = point_bytes(pair, p, TAUEC_POINT_UNCOMPRESSED);
    EC_POINT *np = stock_mul(pair, NULL, p, pair->order);
    EC_POINT *four_p = EC_POINT_new(pair->group);

    CHECK(four_p && EC_POINT_dbl(pair->group, four_p, p, pair->numbers) &&
          EC_POINT_dbl(pair->group, four_p, four_p, pair->numbers));
    bool valid =
        EC_POINT_is_at_infinity(pair->group, np) && !EC_POINT_is_at_infinity(pair->group, four_p);

    for (size_t i = 0; i < pair->context_count; i++) {
        tauec_ctx *ctx = pair->contexts[i];
        tauec_pubkey *key;
        tauec_status status = tauec_pubkey_from_bytes(ctx, &key, pair->curve, IN(in));

        CHECK_ON(pair, ctx, status == (valid ? TAUEC_OK : TAUEC_ERR_POINT_NOT_IN_SUBGROUP));
        tauec_pubkey_free(key);
    }
    EC_POINT_free(np);
    EC_POINT_free(four_p);
    return valid;
}

/* Tries coordinates until one belongs to a valid key, which is then multiplied. */
static void use_edgy_coordinates(stock_pair *pair)
{
    bool valid = false;

    for (int tries = 0; tries < 8 && !valid; tries++) {
        EC_POINT *p = check_decompression(pair, edgy_coordinate(pair));

        valid = p && check_validation(pair, p);
        if (valid && has_prime_order(pair->curve))
            check_products(pair, p);
        EC_POINT_free(p);
    }
}

TEST(multiplication)
{
    on_curves(has_prime_order, multiply_random_point);
}

TEST(scalars_near_zero_and_the_order)
{
    on_curves(has_prime_order, sweep_scalars);
}

TEST(carry_edge_coordinates)
{
    on_curves(NULL, use_edgy_coordinates);
}
