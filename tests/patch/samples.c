#include "samples.h"

#include <openssl/err.h>
#include <openssl/objects.h>

#include "switch.h"

static void make_scalars(BIGNUM **k, const BIGNUM *order)
{
    int width = (BN_num_bits(order) + 63) / 64 * 64;

    for (int i = 0; i < K_COUNT; i++)
        REQUIRE(k[i] = BN_new());
    REQUIRE(BN_rand_range(k[K_RANDOM], order) && BN_rand_range(k[K_OTHER], order));
    REQUIRE(BN_one(k[K_ONE]) && BN_copy(k[K_ORDER], order));
    REQUIRE(BN_sub(k[K_BELOW_ORDER], order, k[K_ONE]) && BN_add(k[K_ABOVE_ORDER], order, k[K_ONE]));
    REQUIRE(BN_set_bit(k[K_TOO_WIDE], width) && BN_sub(k[K_WIDEST], k[K_TOO_WIDE], k[K_ONE]));
    REQUIRE(BN_sub(k[K_NEGATIVE], k[K_ZERO], k[K_RANDOM]));
}

static void make_outsider(const EC_GROUP *group, EC_POINT *p)
{
    const BIGNUM *order = EC_GROUP_get0_order(group);
    EC_POINT *product = EC_POINT_new(group);
    BIGNUM *x = BN_new();

    REQUIRE(product && x);
    do {
        REQUIRE(BN_rand(x, EC_GROUP_get_degree(group), BN_RAND_TOP_ANY, BN_RAND_BOTTOM_ANY));
    } while (!EC_POINT_set_compressed_coordinates(group, p, x, 0, NULL) ||
             !EC_POINT_mul(group, product, NULL, p, order, NULL) ||
             EC_POINT_is_at_infinity(group, product));
    EC_POINT_free(product);
    BN_free(x);
}

static void make_points(EC_POINT **p, const EC_GROUP *group, BIGNUM *const *k)
{
    for (int i = 0; i < P_COUNT; i++)
        REQUIRE(p[i] = EC_POINT_new(group));
    REQUIRE(EC_POINT_mul(group, p[P_RANDOM], k[K_OTHER], NULL, NULL, NULL));
    REQUIRE(EC_POINT_copy(p[P_GENERATOR], EC_GROUP_get0_generator(group)));
    REQUIRE(EC_POINT_copy(p[P_MINUS_GENERATOR], p[P_GENERATOR]));
    REQUIRE(EC_POINT_invert(group, p[P_MINUS_GENERATOR], NULL));
    REQUIRE(EC_POINT_set_to_infinity(group, p[P_INFINITY]));
    REQUIRE(EC_POINT_set_compressed_coordinates(group, p[P_ORDER_TWO], k[K_ZERO], 0, NULL));
    REQUIRE(EC_POINT_add(group, p[P_RANDOM_PLUS_ORDER_TWO], p[P_RANDOM], p[P_ORDER_TWO], NULL));
    make_outsider(group, p[P_OUTSIDE]);
    /* OpenSSL reports the error, but keeps the coordinates. */
    REQUIRE(!EC_POINT_set_affine_coordinates(group, p[P_OFF_CURVE], k[K_RANDOM], k[K_ONE], NULL));
    REQUIRE(!EC_POINT_is_at_infinity(group, p[P_OFF_CURVE]));
    ERR_clear_error();
}

void samples_init(samples *s, int nid)
{
    hooks_are_on = false;
    s->name = OBJ_nid2sn(nid);
    REQUIRE(s->group = EC_GROUP_new_by_curve_name(nid));
    make_scalars(s->k, EC_GROUP_get0_order(s->group));
    make_points(s->p, s->group, s->k);
}

void samples_release(samples *s)
{
    for (int i = 0; i < K_COUNT; i++)
        BN_free(s->k[i]);
    for (int i = 0; i < P_COUNT; i++)
        EC_POINT_free(s->p[i]);
    EC_GROUP_free(s->group);
}
