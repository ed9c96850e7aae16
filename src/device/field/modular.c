/* What the protocols use of "field/modular.h", on the code of "field/gfp.h". */
#include "field/gfp.h"

static void field_of(tauec_prime_field *f, const tauec_modulus *m)
{
    f->inverse = (tauec_limb)m->inverse;
    f->limbs = m->words * TAUEC_LIMBS_PER_WORD;
    f->p = m->value;
    f->add = tauec_gfp_add;
    f->sub = tauec_gfp_sub;
    f->reduce = tauec_gfp_montgomery;
}

/* The operation writes the modulus's limbs, and the rest are zero. */
static void apply(tauec_gfp_op *op, const tauec_modulus *m, tauec_int *r, const tauec_int *a,
                  const tauec_int *b)
{
    tauec_int result = {{0}};
    tauec_prime_field f;

    field_of(&f, m);
    op(&f, &result, a, b);
    *r = result;
}

void tauec_mod_add(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    apply(tauec_gfp_add, m, r, a, b);
}

void tauec_mod_sub(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    apply(tauec_gfp_sub, m, r, a, b);
}

void tauec_mod_neg(const tauec_modulus *m, tauec_int *r, const tauec_int *a)
{
    tauec_mod_sub(m, r, &(tauec_int){{0}}, a);
}

/* Montgomery's product needs only one of its operands to be reduced. */
void tauec_mod_mul(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    apply(tauec_gfp_mul, m, r, a, b);
    apply(tauec_gfp_mul, m, r, r, &m->rr);
}

void tauec_mod_inv(const tauec_modulus *m, tauec_int *r, const tauec_int *a)
{
    tauec_prime_field f;

    field_of(&f, m);
    tauec_gfp_invert(&f, r, a);
}

void tauec_mod_inv_vartime(const tauec_modulus *m, tauec_int *r, const tauec_int *a)
{
    tauec_mod_inv(m, r, a);
}

/* Horner's rule in base R. A Montgomery product with R^2 multiplies by R, and one with 1 divides.
 */
void tauec_mod_from_bytes(const tauec_modulus *m, tauec_int *r, const uint8_t *in, size_t len)
{
    const size_t digit_len = 8 * (size_t)m->words;
    tauec_int digit;
    size_t take = len;

    while (take > digit_len)
        take -= digit_len;
    *r = (tauec_int){{0}};
    for (; len > 0; in += take, len -= take, take = digit_len) {
        tauec_int_from_bytes(&digit, in, take);
        apply(tauec_gfp_mul, m, &digit, &digit, &m->rr);
        apply(tauec_gfp_mul, m, &digit, &digit, &(tauec_int){{1}});
        apply(tauec_gfp_mul, m, r, r, &m->rr);
        tauec_mod_add(m, r, r, &digit);
    }
}

void tauec_mod_reduce_bits(const tauec_modulus *m, tauec_int *r, const tauec_int *a, unsigned bits)
{
    uint8_t bytes[TAUEC_INT_BYTES];
    const size_t len = (bits + 7) / 8;

    tauec_int_to_bytes(bytes, len, a);
    tauec_mod_from_bytes(m, r, bytes, len);
}
