/* Arithmetic modulo every odd group order and every field's prime, against BIGNUM. */
#include "bignum.h"
#include "curve/curve.h"
#include "harness.h"

#define ROUNDS 100

static const tauec_int zero = {{0}};

static void on_every_modulus(void check(const tauec_modulus *m), int rounds)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        for (int i = 0; i < rounds && curve->same == curve; i++) {
            check(&curve->order);
            if (!curve->binary)
                check(&curve->field);
        }
    }
}

typedef void operation(const tauec_modulus *m, tauec_int *r, const tauec_int *a,
                       const tauec_int *b);

static void check_operation(const tauec_modulus *m, operation *ours, bignum_operation *theirs,
                            tauec_int a, tauec_int b)
{
    tauec_int expected = reference(theirs, a, b, m), r = edge_words(m), first = a, second = b;

    ours(m, &r, &a, &b);
    ours(m, &first, &first, &b);
    ours(m, &second, &a, &second);
    CHECK(ints_equal(r, expected) && ints_equal(first, expected) && ints_equal(second, expected));
}

/* Once with edges for operands, and once with an edge for the result. */
static void check_ring(const tauec_modulus *m)
{
    tauec_int a = edge_residue(m), b = edge_residue(m), r;

    check_operation(m, tauec_mod_add, BN_mod_add, a, b);
    check_operation(m, tauec_mod_add, BN_mod_add, a, reference(BN_mod_sub, b, a, m));
    check_operation(m, tauec_mod_sub, BN_mod_sub, a, b);
    check_operation(m, tauec_mod_sub, BN_mod_sub, reference(BN_mod_add, a, b, m), b);
    check_operation(m, tauec_mod_mul, BN_mod_mul, a, b);
    tauec_mod_inv(m, &r, &a);
    check_operation(m, tauec_mod_mul, BN_mod_mul, a, reference(BN_mod_mul, b, r, m));
    tauec_mod_neg(m, &r, &a);
    CHECK(ints_equal(r, reference(BN_mod_sub, zero, a, m)));
}

TEST(sums_and_products)
{
    on_every_modulus(check_ring, ROUNDS);
}

static void check_reductions(const tauec_modulus *m)
{
    tauec_int a = edge_words(m), r;

    tauec_mod_reduce(m, &r, &a);
    CHECK(ints_equal(r, reference(BN_mod_add, a, zero, m)));
    for (unsigned bits = 64 * TAUEC_WORDS; bits-- > m->bits - 2;) {
        a.w[bits / 64] &= ~((uint64_t)1 << bits % 64);
        if (bits > m->bits + 20)
            continue;
        r = a;
        tauec_mod_reduce_bits(m, &r, &r, bits);
        CHECK(ints_equal(r, reference(BN_mod_add, a, zero, m)));
    }
    tauec_mod_reduce_bits(m, &r, &m->value, m->bits);
    CHECK(ints_equal(r, zero));
}

TEST(reductions)
{
    on_every_modulus(check_reductions, ROUNDS / 4);
}

static void check_lengths(const tauec_modulus *m)
{
    uint8_t random[3 * TAUEC_INT_BYTES + 1], ones[sizeof random];
    tauec_int r;

    test_random_bytes(random, sizeof random);
    memset(ones, 0xff, sizeof ones);
    for (size_t len = 0; len <= (size_t)3 * 8 * m->words + 1; len++) {
        tauec_mod_from_bytes(m, &r, random, len);
        CHECK(ints_equal(r, reference_from_bytes(random, len, m)));
        tauec_mod_from_bytes(m, &r, ones, len);
        CHECK(ints_equal(r, reference_from_bytes(ones, len, m)));
    }
}

TEST(bytes_of_every_length)
{
    on_every_modulus(check_lengths, 1);
}

/* Both ways round, so that an edge is once the operand and once the result. */
static void check_inverses(const tauec_modulus *m)
{
    tauec_int pair[2] = {edge_residue(m)}, r;

    pair[1] = reference_inverse(pair[0], m);
    for (int i = 0; i < 2; i++) {
        tauec_mod_inv(m, &r, &pair[i]);
        CHECK(ints_equal(r, pair[1 - i]));
        r = pair[i];
        tauec_mod_inv_vartime(m, &r, &r);
        CHECK(ints_equal(r, pair[1 - i]));
    }
}

TEST(inverses)
{
    on_every_modulus(check_inverses, ROUNDS);
}

static void check_shared_inversion(const tauec_modulus *m)
{
    tauec_int a[5], r[5];

    for (size_t count = 0; count < 5; count++) {
        do
            a[count] = edge_residue(m);
        while (ints_equal(a[count], zero));
        r[count] = a[count];
        tauec_mod_inv_many(m, r, a, count, count % 2 == 0);
        CHECK(ints_equal(r[count], a[count]));
        for (size_t i = 0; i < count; i++)
            CHECK(ints_equal(r[i], reference_inverse(a[i], m)));
    }
}

TEST(shared_inversion)
{
    on_every_modulus(check_shared_inversion, 1);
}
