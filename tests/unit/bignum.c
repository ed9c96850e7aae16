#include "bignum.h"

#include "harness.h"

#include <openssl/err.h>

static BN_CTX *scratch(void)
{
    static BN_CTX *ctx;

    if (ctx == NULL)
        ctx = BN_CTX_new();
    CHECK(ctx != NULL);
    return ctx;
}

static BIGNUM *bignum_from_int(const tauec_int *a)
{
    uint8_t encoded[TAUEC_INT_BYTES];
    BIGNUM *r;

    tauec_int_to_bytes(encoded, sizeof encoded, a);
    r = BN_bin2bn(encoded, sizeof encoded, NULL);
    CHECK(r != NULL);
    return r;
}

/* It frees x. */
static tauec_int int_from_bignum(BIGNUM *x)
{
    uint8_t encoded[TAUEC_INT_BYTES];
    tauec_int r;

    CHECK(BN_bn2binpad(x, encoded, sizeof encoded) > 0);
    tauec_int_from_bytes(&r, encoded, sizeof encoded);
    BN_free(x);
    return r;
}

tauec_int reference(bignum_operation *operation, tauec_int a, tauec_int b, const tauec_modulus *m)
{
    BIGNUM *x = bignum_from_int(&a), *y = bignum_from_int(&b);
    BIGNUM *modulus = bignum_from_int(&m->value);

    CHECK(operation(x, x, y, modulus, scratch()));
    BN_free(y);
    BN_free(modulus);
    return int_from_bignum(x);
}

/* function(a), or a where that is undefined. */
static tauec_int partial(BIGNUM *function(BIGNUM *, const BIGNUM *, const BIGNUM *, BN_CTX *),
                         tauec_int a, const tauec_modulus *m)
{
    BIGNUM *x = bignum_from_int(&a), *modulus = bignum_from_int(&m->value);
    BIGNUM *r = function(NULL, x, modulus, scratch());

    ERR_clear_error();
    BN_free(x);
    BN_free(modulus);
    return r != NULL ? int_from_bignum(r) : a;
}

tauec_int reference_inverse(tauec_int a, const tauec_modulus *m)
{
    return partial(BN_mod_inverse, a, m);
}

tauec_int reference_root(tauec_int a, const tauec_modulus *m)
{
    return partial(BN_mod_sqrt, a, m);
}

tauec_int reference_from_bytes(const uint8_t *in, size_t len, const tauec_modulus *m)
{
    BIGNUM *x = BN_bin2bn(in, (int)len, NULL), *modulus = bignum_from_int(&m->value);

    CHECK(x != NULL && BN_nnmod(x, x, modulus, scratch()));
    BN_free(modulus);
    return int_from_bignum(x);
}

static uint64_t random_word(void)
{
    uint64_t word;

    test_random_bytes((uint8_t *)&word, sizeof word);
    return word;
}

tauec_int edge_words(const tauec_modulus *m)
{
    tauec_int r;

    for (size_t i = 0; i < TAUEC_WORDS; i++) {
        uint64_t own = m->value.w[i], bit = (uint64_t)1 << random_word() % 64;
        uint64_t choices[] = {0,       0,       UINT64_MAX, UINT64_MAX, 1,    bit,
                              0 - bit, bit - 1, own,        own - 1,    ~own, random_word()};

        r.w[i] = choices[random_word() % (sizeof choices / sizeof *choices)];
    }
    return r;
}

tauec_int edge_residue(const tauec_modulus *m)
{
    tauec_int r = {{0}}, offset = {{random_word() % 3}};
    unsigned bit = (unsigned)(random_word() % m->bits);

    switch (random_word() % 6) {
    case 0:
        break;
    case 1:
        tauec_int_shift_right(&r, &m->value, 1);
        break;
    case 2:
        r.w[bit / 64] = (uint64_t)1 << bit % 64;
        break;
    default:
        r = edge_words(m);
        for (unsigned i = m->bits; i < 64 * TAUEC_WORDS; i++)
            r.w[i / 64] &= ~((uint64_t)1 << i % 64);
    }
    r = reference(random_word() % 2 ? BN_mod_add : BN_mod_sub, r, offset, m);
    return random_word() % 4 ? r : reference(BN_mod_sub, (tauec_int){{0}}, r, m);
}

bool ints_equal(tauec_int a, tauec_int b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}
