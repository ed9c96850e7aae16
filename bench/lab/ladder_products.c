/* The six products in a step of OpenSSL 3's ladder that have one of the curve's parameters as a
 * factor: two with a, three with 4b, and one with the generator's x. Its assembly code takes only
 * factors that are, in Montgomery form, as many words long as the modulus. */
#include "lab/lab.h"
#include "speed/operations/inputs.h"

BENCH_KEEPER(keep_montgomery, BN_MONT_CTX, BN_MONT_CTX_free)

#define PRODUCTS 6
#define REPEATS 16

typedef struct {
    bench_basis basis;
    BN_CTX *scratch;
    BN_MONT_CTX *field;
    tauec_int values[PRODUCTS];
    BIGNUM *parameters[PRODUCTS], *products[PRODUCTS], *factors[BENCH_POOL];
} multiplier;

static bool is_prime(const tauec_curve *curve)
{
    return !curve->binary;
}

static BIGNUM *new_element(const bench_setup *setup, const tauec_int *value)
{
    bench_bytes bytes = {.len = setup->curve->field_bytes};

    tauec_int_to_bytes(bytes.data, bytes.len, value);
    return bench_new_number(setup, &bytes);
}

static bool load_parameters(const bench_setup *setup, multiplier *m)
{
    const tauec_curve *c = setup->curve;
    tauec_int b4;

    tauec_mod_mul(&c->field, &b4, &c->b, &(tauec_int){{4}});

    const tauec_int *const values[PRODUCTS] = {&c->a, &c->a, &b4, &b4, &b4, &c->generator.x};
    for (size_t j = 0; j < PRODUCTS; j++) {
        m->values[j] = *values[j];
        if (!(m->products[j] = bench_keep_number(setup->arena, BN_new())) ||
            !(m->parameters[j] = new_element(setup, values[j])) ||
            !BN_to_montgomery(m->parameters[j], m->parameters[j], m->field, m->scratch))
            return false;
    }
    return true;
}

static void *prepare(const bench_setup *setup)
{
    multiplier *m = bench_state(setup, sizeof *m);
    const BIGNUM *p = new_element(setup, &setup->curve->field.value);

    if (!m || !p || !(m->scratch = bench_keep_scratch(setup->arena, BN_CTX_new())) ||
        !(m->field = keep_montgomery(setup->arena, BN_MONT_CTX_new())) ||
        !BN_MONT_CTX_set(m->field, p, m->scratch) || !load_parameters(setup, m))
        return NULL;
    for (size_t i = 0; i < BENCH_POOL; i++) {
        tauec_affine point = bench_affine(&m->basis.parties[i].point);

        if (!(m->factors[i] = new_element(setup, &point.x)))
            return NULL;
    }
    return m;
}

static bool multiply(void *state, size_t i)
{
    const multiplier *m = state;
    bool done = true;

    for (unsigned n = 0; n < REPEATS; n++)
        for (size_t j = 0; j < PRODUCTS && done; j++)
            done = BN_mod_mul_montgomery(m->products[j], m->parameters[j], m->factors[i], m->field,
                                         m->scratch);
    return done;
}

static bool check(void *state, size_t i)
{
    const multiplier *m = state;
    const tauec_curve *curve = m->basis.group.curve;
    tauec_int factor = bench_affine(&m->basis.parties[i].point).x;

    for (size_t j = 0; j < PRODUCTS; j++) {
        bench_bytes product = {.len = curve->field_bytes};

        if (BN_bn2binpad(m->products[j], product.data, (int)product.len) < 0)
            return false;

        tauec_int found = bench_integer(&product), expected;
        tauec_mod_mul(&curve->field, &expected, &factor, &m->values[j]);
        if (!tauec_int_equal(&found, &expected))
            return false;
    }
    return true;
}

static const bench_task task = {prepare, multiply, check, .per_call = REPEATS};

const bench_operation lab_anomaly_operations[] = {
    {"ladder-products", "anomaly", "multiply by the parameters, as a step of stock's ladder does",
     is_prime, .library = &task},
    {0},
};
