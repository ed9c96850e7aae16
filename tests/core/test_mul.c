/* Every way to multiply agrees with doubling and adding, which shares no formula with the others
 * on a binary curve, and which the portable back end must reproduce. */
#include "check.h"
#include "curve/table.h"

static void test_scalar(const tauec_group *g, const tauec_int *k, const tauec_affine *p,
                        const tauec_table *comb)
{
    tauec_affine expected = plain_product(g, k, p), r;
    tauec_int x;

    CHECK(expected.infinity == tauec_int_is_zero(k));
    tauec_mul(g, &r, k, p, NULL);
    CHECK(same_point(&r, &expected));
    tauec_mul(g, &r, k, p, comb);
    CHECK(same_point(&r, &expected));
    CHECK(tauec_mul_x(g, &x, k, p, false) == expected.infinity);
    CHECK(tauec_int_equal(&x, &expected.x));
}

/* With a composite order n, a point's own order q may be n/2 or n/4, and then the scalars around
 * each multiple of q make additions exceptional. */
static void test_shorter_order(const tauec_group *g)
{
    const tauec_curve *c = g->curve;
    unsigned twos = (unsigned)__builtin_ctzll(c->order.value.w[0]);
    tauec_affine p = plain_product(g, &(tauec_int){{1U << twos}}, &c->generator), expected, r;
    tauec_table *comb = new_table(g, TAUEC_TABLE_COMB, &p);
    tauec_int q, k;

    tauec_int_shift_right(&q, &c->order.value, twos);
    for (uint64_t i = 0; i < 64; i++) {
        tauec_int_add(&k, &q, &(tauec_int){{i}});
        tauec_int_sub(&k, &k, &(tauec_int){{32}});
        expected = plain_product(g, &k, &p);
        tauec_mul(g, &r, &k, &p, NULL);
        CHECK(same_point(&r, &expected));
        tauec_mul(g, &r, &k, &p, comb);
        CHECK(same_point(&r, &expected));
    }
    free_memory(comb);
}

/* Lanes sum the halves of a comb apart. Where the order is u + l, with u a multiple of the
 * upper half's first power and l below it, the scalar 2l can make the two halves equal. */
static void test_equal_halves(const tauec_group *g, const tauec_table *comb)
{
    const tauec_curve *c = g->curve;
    tauec_rows rows = tauec_comb_rows(g);
    tauec_int k = c->order.value;

    const unsigned lower_rows =
        g->spread_ops != NULL ? (rows.rows + 3) / 4 * 2 : (rows.rows + 1) / 2;

    for (unsigned bit = lower_rows * rows.step; bit < c->order.bits; bit++)
        k.w[bit / 64] &= ~((uint64_t)1 << bit % 64);
    tauec_int_add(&k, &k, &k);
    test_scalar(g, &k, &c->generator, comb);
}

/* A long run of Frobenius maps may take a short cut. All m of them are the identity. */
static void test_long_shifts(const tauec_group *g, const tauec_affine *p)
{
    const tauec_curve *c = g->curve;
    tauec_coordinates s = tauec_best_coordinates(g);
    tauec_proj shifted;
    tauec_affine r;

    for (unsigned first = c->field_bits / 2; first <= c->field_bits / 2 + 8; first++) {
        s.ops->from_affine(c, &shifted, p);
        tauec_shift(&s, &shifted, first);
        tauec_shift(&s, &shifted, 3 * c->field_bits - first);
        s.ops->to_affine(c, &r, &shifted);
        CHECK(same_point(&r, p));
    }
}

void test_products(const tauec_group *g, bool with_stack)
{
    const tauec_curve *c = g->curve;
    static const uint64_t small[] = {0, 1, 2, 30};
    tauec_group portable;
    tauec_affine p, q;
    tauec_int k;

    tauec_group_init(&portable, c, 0);
    random_scalar(c, &k);
    p = plain_product(g, &k, &c->generator);
    q = plain_product(&portable, &k, &c->generator);
    CHECK(same_point(&p, &q) && tauec_on_curve_vartime(g, &p));
    CHECK(plain_product(g, &c->order.value, &p).infinity);

    q = plain_product(g, &k, &p);
    q = plain_product(g, &(tauec_int){{c->cofactor}}, &q);
    CHECK(!tauec_mul_x(g, &k, &k, &p, true) && tauec_int_equal(&k, &q.x));

    tauec_table *comb = new_table(g, TAUEC_TABLE_COMB, &c->generator);

    for (size_t i = 0; i < 4; i++) {
        k = (tauec_int){{small[i]}};
        test_scalar(g, &k, &c->generator, comb);
        if (i > 0) {
            tauec_int_sub(&k, &c->order.value, &k);
            test_scalar(g, &k, &c->generator, comb);
        }
        random_scalar(c, &k);
        test_scalar(g, &k, &c->generator, comb);
    }
    tauec_int_shift_right(&k, &c->order.value, 1); /* of order two, if the order is even */
    test_scalar(g, &k, &c->generator, comb);
    test_equal_halves(g, comb);
    if (with_stack)
        test_wiping(g, comb);
    free_memory(comb);
    if (c->composite)
        test_shorter_order(g);
    if (c->koblitz != NULL)
        test_long_shifts(g, &p);

    CHECK(tauec_table_size(g, TAUEC_TABLE_COMB) + 2 * tauec_table_size(g, TAUEC_TABLE_WNAF) +
              tauec_table_size(g, TAUEC_TABLE_ROOTS) <=
          1000000);
}

void test_compression(const tauec_group *g)
{
    enum {
        COUNT = 8
    };
    const tauec_curve *c = g->curve;
    tauec_table *roots = new_table(g, TAUEC_TABLE_ROOTS, NULL);
    tauec_affine many[COUNT] = {[1] = c->generator}, one[COUNT];
    uint8_t bits[COUNT] = {0, (uint8_t)tauec_y_bit(g, &c->generator)};

    for (size_t i = 0; i < COUNT; i++) {
        if (i > 1) {
            random_bits(&many[i].x, c->field_bits);
            bits[i] = i % 2;
        }
        if (!tauec_decompress_vartime(g, &one[i], &many[i].x, bits[i], NULL)) {
            one[i] = (tauec_affine){.infinity = TAUEC_TRUE};
            continue;
        }

        bool inside = plain_product(g, &c->order.value, &one[i]).infinity &&
                      !plain_product(g, &(tauec_int){{4}}, &one[i]).infinity;

        CHECK(tauec_on_curve_vartime(g, &one[i]));
        CHECK(tauec_y_bit(g, &one[i]) == bits[i] || tauec_int_is_zero(&one[i].x));
        CHECK(tauec_in_subgroup_vartime(g, &one[i], NULL) == inside);
        CHECK(tauec_in_subgroup_vartime(g, &one[i], roots) == inside);
    }
    CHECK(same_point(&one[1], &c->generator));
    tauec_decompress_many_vartime(g, many, bits, COUNT, roots);
    for (size_t i = 0; i < COUNT; i++)
        CHECK(same_point(&many[i], &one[i]));
    free_memory(roots);
}
