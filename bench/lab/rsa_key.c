#include "lab/rsa_key.h"

#include <openssl/core_names.h>
#include <openssl/rsa.h>

/* With k = bits/2, the primes are the first above 6 2^(k-3) and 7 2^(k-3) that suit e = 65537. */
static const struct rsa_size {
    unsigned curve_bits, bits;
    unsigned above[2];
} sizes[] = {
    {160, 1024, {761, 15}},  {224, 2048, {1037, 309}},   {256, 3072, {1837, 3069}},
    {384, 7680, {361, 275}}, {512, 15360, {2005, 8277}},
};

static const struct rsa_size *size_for(const tauec_curve *curve)
{
    unsigned bits = curve->field_bits == 521 ? 512 : curve->field_bits;

    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++)
        if (!curve->binary && sizes[i].curve_bits == bits)
            return &sizes[i];
    return NULL;
}

unsigned lab_rsa_bits(const tauec_curve *curve)
{
    const struct rsa_size *size = size_for(curve);

    return size ? size->bits : 0;
}

enum {
    N,
    E,
    D,
    P,
    Q,
    DP,
    DQ,
    QINV,
    PARTS,
    P_LESS_1 = PARTS,
    Q_LESS_1,
    PHI,
    NUMBERS
};

static bool compute_parts(BIGNUM **v, const struct rsa_size *size, BN_CTX *scratch)
{
    for (unsigned i = 0; i < 2; i++)
        if (!BN_set_word(v[P + i], 6 + i) ||
            !BN_lshift(v[P + i], v[P + i], (int)size->bits / 2 - 3) ||
            !BN_add_word(v[P + i], size->above[i]) ||
            !BN_sub(v[P_LESS_1 + i], v[P + i], BN_value_one()))
            return false;
    return BN_set_word(v[E], RSA_F4) && BN_mul(v[N], v[P], v[Q], scratch) &&
           BN_mul(v[PHI], v[P_LESS_1], v[Q_LESS_1], scratch) &&
           BN_mod_inverse(v[D], v[E], v[PHI], scratch) &&
           BN_mod(v[DP], v[D], v[P_LESS_1], scratch) && BN_mod(v[DQ], v[D], v[Q_LESS_1], scratch) &&
           BN_mod_inverse(v[QINV], v[Q], v[P], scratch);
}

EVP_PKEY *lab_rsa_key(const bench_setup *setup)
{
    static const char *const names[PARTS] = {
        OSSL_PKEY_PARAM_RSA_N,         OSSL_PKEY_PARAM_RSA_E,
        OSSL_PKEY_PARAM_RSA_D,         OSSL_PKEY_PARAM_RSA_FACTOR1,
        OSSL_PKEY_PARAM_RSA_FACTOR2,   OSSL_PKEY_PARAM_RSA_EXPONENT1,
        OSSL_PKEY_PARAM_RSA_EXPONENT2, OSSL_PKEY_PARAM_RSA_COEFFICIENT1};
    BN_CTX *scratch = bench_keep_scratch(setup->arena, BN_CTX_new());
    OSSL_PARAM_BLD *builder = bench_keep_builder(setup->arena, OSSL_PARAM_BLD_new());
    BIGNUM *v[NUMBERS];

    for (size_t i = 0; i < NUMBERS; i++)
        if (!(v[i] = bench_keep_number(setup->arena, BN_new())))
            return NULL;
    if (!scratch || !builder || !compute_parts(v, size_for(setup->curve), scratch))
        return NULL;
    for (size_t i = 0; i < PARTS; i++)
        if (!OSSL_PARAM_BLD_push_BN(builder, names[i], v[i]))
            return NULL;
    return bench_evp_import(setup, "RSA", builder);
}
