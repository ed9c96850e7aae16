/* Input: a curve, a back end, a method, two scalars after their lengths, and an encoded point.
 *
 * Stock OpenSSL must accept the same points, and compute the same products, sums and secrets. */
#include <openssl/ec.h>

#include "api/context.h"
#include "support.h"

static tauec_ctx *contexts[TAUEC_BACKEND_COUNT];
static EC_GROUP *groups[TAUEC_CURVE_COUNT];
static BN_CTX *numbers;

void set_up(void)
{
    for (unsigned i = 0; i < TAUEC_BACKEND_COUNT; i++)
        REQUIRE_OK(tauec_ctx_new_with_backends(&contexts[i], NULL, NULL,
                                               tauec_backends_detect() & 1U << i));
    for (size_t i = 0; i < TAUEC_CURVE_COUNT; i++)
        groups[i] = EC_GROUP_new_by_curve_name(tauec_curve_nid(tauec_curve_at(i)));
    numbers = BN_CTX_new();
}

void write_seeds(void)
{
    for (uint8_t i = 0; i < TAUEC_CURVE_COUNT; i++) {
        tauec_seckey *key = new_key(tauec_curve_at(i));
        buffer b = {0}, part;

        for (int term = 0; term < 2; term++) {
            REQUIRE_OK(term == 0
                           ? tauec_seckey_to_bytes(OUT(part), key)
                           : tauec_curve_param(tauec_curve_at(i), OUT(part), TAUEC_PARAM_ORDER));
            b.data[b.len++] = (uint8_t)part.len;
            append(&b, IN(part));
        }
        REQUIRE_OK(tauec_pubkey_to_bytes(ctx, OUT(part), tauec_seckey_public(key),
                                         i % 2 ? TAUEC_POINT_COMPRESSED : TAUEC_POINT_HYBRID));
        append(&b, IN(part));
        SEED(b, i, i, i / 2);
        tauec_seckey_free(key);
    }
}

static BIGNUM *reduced(const EC_GROUP *group, tauec_span scalar)
{
    BIGNUM *k = BN_CTX_get(numbers);

    REQUIRE(BN_bin2bn(scalar.data, (int)scalar.len, k) &&
            BN_nnmod(k, k, EC_GROUP_get0_order(group), numbers));
    return k;
}

/* Stock's jG + kP. */
static buffer stock_sum(const EC_GROUP *group, tauec_span j, tauec_span k, const EC_POINT *p)
{
    EC_POINT *sum = EC_POINT_new(group);
    buffer b;

    BN_CTX_start(numbers);
    REQUIRE(EC_POINT_mul(group, sum, reduced(group, j), p, reduced(group, k), numbers));
    BN_CTX_end(numbers);
    b.len = EC_POINT_point2oct(group, sum, POINT_CONVERSION_UNCOMPRESSED, b.data, sizeof b.data,
                               numbers);
    EC_POINT_free(sum);
    return b;
}

static bool stock_decodes(const EC_GROUP *group, EC_POINT *p, tauec_span in)
{
    EC_POINT *multiple = EC_POINT_new(group);
    bool valid = EC_POINT_oct2point(group, p, IN(in), numbers) &&
                 !EC_POINT_is_at_infinity(group, p) &&
                 EC_POINT_mul(group, multiple, NULL, p, EC_GROUP_get0_order(group), numbers) &&
                 EC_POINT_is_at_infinity(group, multiple);

    EC_POINT_free(multiple);
    return valid;
}

static void require_point(const tauec_point *point, const buffer *expected)
{
    buffer b;

    REQUIRE_OK(tauec_point_to_bytes(ctx, OUT(b), point, TAUEC_POINT_UNCOMPRESSED));
    REQUIRE(SAME(b, *expected));
}

static void compare_points(tauec_ctx *on, const tauec_pubkey *key, tauec_span j, tauec_span k,
                           tauec_method method, const buffer *sum, const buffer *product)
{
    tauec_point *p, *r;

    REQUIRE_OK(tauec_point_new(&p, tauec_pubkey_curve(key)));
    REQUIRE_OK(tauec_point_new(&r, tauec_pubkey_curve(key)));
    REQUIRE_OK(tauec_point_from_pubkey(p, key));
    REQUIRE_OK(tauec_point_mul(on, r, IN(k), p));
    require_point(r, product);

    /* jG + kP, first as that and then as 1 (jG) + 0 P + kP. */
    REQUIRE_OK(tauec_point_sum_vartime(on, r, (const uint8_t *[]){j.data, k.data},
                                       (size_t[]){j.len, k.len}, (const tauec_point *[]){NULL, p},
                                       2, method));
    require_point(r, sum);
    REQUIRE_OK(tauec_point_mul(on, r, IN(j), NULL));
    REQUIRE_OK(tauec_point_sum_vartime(on, r, (const uint8_t *[]){(uint8_t[]){1}, NULL, k.data},
                                       (size_t[]){1, 0, k.len}, (const tauec_point *[]){r, p, p}, 3,
                                       method));
    require_point(r, sum);
    tauec_point_free(p);
    tauec_point_free(r);
}

static void compare_secret(tauec_ctx *on, const tauec_pubkey *peer, tauec_span k,
                           const buffer *product)
{
    tauec_seckey *key;
    buffer x;

    if (tauec_seckey_from_bytes(on, &key, tauec_pubkey_curve(peer), IN(k)) != TAUEC_OK)
        return;
    REQUIRE_OK(tauec_ecdh(on, OUT(x), key, peer, 0));
    REQUIRE(product->len == 1 + 2 * x.len && memcmp(x.data, product->data + 1, x.len) == 0);
    tauec_seckey_free(key);
}

void try_input(tauec_span input)
{
    const size_t i = take_byte(&input) % TAUEC_CURVE_COUNT;
    const tauec_curve *curve = tauec_curve_at(i);
    tauec_ctx *on = contexts[take_byte(&input) % TAUEC_BACKEND_COUNT];
    const tauec_method method = take_byte(&input) % 4;
    const tauec_span k = take(&input, take_byte(&input)), j = take(&input, take_byte(&input));
    tauec_pubkey *key;

    /* Stock may lack binary curves, and has no rule for the Oakley curves' points. */
    if (groups[i] == NULL || tauec_curve_is_ecdh_only(curve))
        return;

    EC_POINT *p = EC_POINT_new(groups[i]);
    const bool valid = stock_decodes(groups[i], p, input);

    REQUIRE((tauec_pubkey_from_bytes(on, &key, curve, IN(input)) == TAUEC_OK) == valid);
    if (valid) {
        const buffer sum = stock_sum(groups[i], j, k, p);
        const buffer product = stock_sum(groups[i], (tauec_span){k.data, 0}, k, p);

        compare_points(on, key, j, k, method, &sum, &product);
        compare_secret(on, key, k, &product);
    }
    tauec_pubkey_free(key);
    EC_POINT_free(p);
}
