/* Arithmetic modulo the order, against doubling and adding. */
#include "check.h"

static tauec_int slow_mul(const tauec_modulus *n, const tauec_int *a, const tauec_int *b)
{
    tauec_int r = {{0}};

    for (unsigned i = 64 * TAUEC_WORDS; i-- > 0;) {
        tauec_mod_add(n, &r, &r, &r);
        if (tauec_int_bits(b, i, 1))
            tauec_mod_add(n, &r, &r, a);
    }
    return r;
}

void test_scalars(const tauec_curve *c)
{
    enum {
        COUNT = 8
    };
    const tauec_modulus *n = &c->order;
    const tauec_int one = {{1}};
    tauec_int a[COUNT] = {one}, inverses[COUNT], r, expected, wide;

    tauec_mod_neg(n, &a[1], &one);
    for (size_t i = 2; i < COUNT; i++)
        random_scalar(c, &a[i]);
    tauec_mod_inv_many(n, inverses, a, COUNT, false);

    for (size_t i = 0; i < COUNT; i++) {
        tauec_mod_mul(n, &r, &a[i], &a[COUNT - 1 - i]);
        expected = slow_mul(n, &a[i], &a[COUNT - 1 - i]);
        CHECK(tauec_int_equal(&r, &expected));

        tauec_mod_inv(n, &r, &a[i]);
        expected = slow_mul(n, &r, &a[i]);
        CHECK(tauec_int_equal(&expected, &one) & tauec_int_equal(&r, &inverses[i]));

        random_bits(&wide, 64 * TAUEC_WORDS);
        tauec_mod_reduce(n, &r, &wide);
        expected = slow_mul(n, &one, &wide);
        CHECK(tauec_int_equal(&r, &expected));
    }
}
