/* Binary fields, against multiplication one bit at a time. */
#include "check.h"
#include "curve/binary/arith.h"

/* Horner's rule over b's bits. b may be longer than the field, and a may not. */
static tauec_int slow_mul(const tauec_curve *c, const tauec_int *a, const tauec_int *b)
{
    tauec_int r = {{0}};

    for (unsigned i = (c->field_bits + 63) / 64 * 64; i-- > 0;) {
        tauec_int_add(&r, &r, &r);
        if (tauec_int_bits(&r, c->field_bits, 1))
            tauec_int_xor(&r, &r, &c->field.value);
        if (tauec_int_bits(b, i, 1))
            tauec_int_xor(&r, &r, a);
    }
    return r;
}

static void test_operands(const tauec_group *g, const tauec_int *a, const tauec_int *b)
{
    const tauec_curve *c = g->curve;
    const tauec_int one = {{1}}, reduced = slow_mul(c, &one, a);
    tauec_int x = *a, y = *b, expected = slow_mul(c, &reduced, b);

    g->arith->binary->repeat(TAUEC_FIELD_MUL, &x, &y, 1);
    CHECK(tauec_int_equal(&x, &expected) & tauec_int_equal(&y, &expected));

    x = *a;
    expected = slow_mul(c, &reduced, a);
    g->arith->binary->repeat(TAUEC_FIELD_SQR, &x, &y, 1);
    CHECK(tauec_int_equal(&x, &expected));

    x = *a;
    g->arith->binary->repeat(TAUEC_FIELD_INV, &x, &y, 1);
    y = slow_mul(c, &x, a);
    CHECK(tauec_int_is_zero(&reduced) ? tauec_int_is_zero(&x) : tauec_int_equal(&y, &one));
}

/* Operands fill whole words, as unreduced elements do. */
void test_binary_field(const tauec_group *g)
{
    unsigned m = g->curve->field_bits, bits = (m + 63) / 64 * 64;
    tauec_int edges[6] = {{{0}}, {{1}}, {{2}}, g->curve->field.value}, a, b;

    edges[4].w[(m - 1) / 64] = (uint64_t)1 << (m - 1) % 64;
    for (unsigned i = 0; i < bits / 64; i++)
        edges[5].w[i] = UINT64_MAX;
    for (size_t i = 0; i < 6; i++)
        test_operands(g, &edges[i], &edges[5]);
    for (int i = 0; i < 30; i++) {
        random_bits(&a, bits);
        random_bits(&b, bits);
        test_operands(g, &a, &b);
    }
}
