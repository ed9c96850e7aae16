/* Inversion by division steps: Bernstein and Yang, "Fast constant-time gcd computation and modular
 * inversion", CHES 2019. A batch of steps looks at one limb of f and g, and yields a matrix that is
 * then applied to the whole numbers. */
#include "field/gfp.h"

#define BATCH (TAUEC_LIMB_BITS - 2)

/* In two's complement. The magnitudes of a row add up to at most 2^BATCH. */
typedef struct {
    tauec_limb row[2][2];
} matrix;

/* In two's complement, with one limb more than the modulus. */
typedef struct {
    tauec_limb limb[TAUEC_LIMBS + 1];
} signed_number;

/* Returns the new -delta. The matrix takes (f, g) to 2^BATCH times their new values. */
static tauec_limb take_steps(matrix *m, tauec_limb minus_delta, tauec_limb f, tauec_limb g)
{
    tauec_limb u = 1, v = 0, q = 0, r = 1;

    for (unsigned i = 0; i < BATCH; i++) {
        const tauec_mask odd = tauec_mask_odd(g), swap = odd & tauec_mask_negative(minus_delta);

        g += ((f ^ swap) - swap) & odd;
        q += ((u ^ swap) - swap) & odd;
        r += ((v ^ swap) - swap) & odd;
        minus_delta = (minus_delta ^ swap) - swap - 1;
        f += g & swap;
        u = (u + (q & swap)) << 1;
        v = (v + (r & swap)) << 1;
        g >>= 1;
    }
    *m = (matrix){{{u, v}, {q, r}}};
    return minus_delta;
}

/* r = (row . fg)/2^BATCH, which is exact. */
static void apply_exactly(signed_number *r, const tauec_limb row[2], const signed_number fg[2],
                          unsigned n)
{
    tauec_limb *sum = r->limb, term[TAUEC_LIMBS + 1];

    *r = (signed_number){{0}};
    for (unsigned i = 0; i < 2; i++) {
        const tauec_mask negative = tauec_mask_negative(row[i]);

        tauec_limbs_negate_if(term, fg[i].limb, negative, n + 1);
        tauec_limbs_mul_add(sum, term, (row[i] ^ negative) - negative, n + 1);
    }
    for (unsigned i = 0; i < n; i++)
        sum[i] = sum[i] >> BATCH | sum[i + 1] << 2;
    sum[n] = tauec_mask_negative(sum[n]);
}

/* r = (row . de)/2^(BATCH + 2) mod p, by one row of Montgomery's reduction. */
static void apply_modulo(const tauec_prime_field *f, tauec_int *r, const tauec_limb row[2],
                         const tauec_int de[2])
{
    const unsigned n = f->limbs;
    tauec_limb sum[TAUEC_LIMBS + 1] = {0}, carry;

    for (unsigned i = 0; i < 2; i++) {
        const tauec_mask negative = tauec_mask_negative(row[i]);

        tauec_gfp_negate_if(f, r, &de[i], negative);
        sum[n] += tauec_limbs_mul_add(sum, TAUEC_LIMBS_OF(r), (row[i] ^ negative) - negative, n);
    }
    carry = tauec_limbs_mul_add(sum, TAUEC_LIMBS_OF(&f->p), sum[0] * f->inverse, n);
    carry = tauec_limbs_add(sum + n, sum + n, &carry, 1);
    tauec_gfp_reduce_once(f, TAUEC_LIMBS_OF(r), sum + 1, carry);
}

/* After each batch, 4^batches (d, e) a = (f, g) modulo p. In the end f is 1 or -1. */
void tauec_gfp_invert(const tauec_prime_field *f, tauec_int *r, const tauec_int *a)
{
    const unsigned n = f->limbs;
    tauec_limb minus_delta = TAUEC_TRUE;
    signed_number fg[2] = {{{0}}}, next;
    tauec_int de[2] = {{{0}}, {{1}}}, e;
    unsigned batches = 0;
    matrix m;

    __builtin_memcpy(fg[0].limb, &f->p, n * sizeof(tauec_limb));
    __builtin_memcpy(fg[1].limb, a, n * sizeof(tauec_limb));

    /* Theorem 11.2: (49 bits + 57)/17 steps suffice. */
    for (; 17 * BATCH * batches < 49 * TAUEC_LIMB_BITS * n + 57; batches++) {
        signed_number g;

        minus_delta = take_steps(&m, minus_delta, fg[0].limb[0], fg[1].limb[0]);
        apply_exactly(&next, m.row[0], fg, n);
        apply_exactly(&g, m.row[1], fg, n);
        fg[0] = next;
        fg[1] = g;
        apply_modulo(f, r, m.row[0], de);
        apply_modulo(f, &e, m.row[1], de);
        de[0] = *r;
        de[1] = e;
    }
    tauec_gfp_negate_if(f, r, &de[0], fg[0].limb[n]);
    for (unsigned i = 0; i < 2 * batches; i++)
        f->add(f, r, r, r);
}
