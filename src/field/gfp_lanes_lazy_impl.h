/* Sums in lanes whose multiplier takes a sign and has bits to spare. They are left as they fall,
 * limb by limb, and the next product carries them. Numbers may be negative, and R >= 32p.
 *
 * A number has weight w if no limb exceeds w 2^LIMB_BITS in absolute value. One that is carried has
 * weight 1, as has the difference of two such, and their sum has weight 2. The weights of a
 * product's factors may multiply to 2. With the digits
 * of p, which have weight 1/2, a column is then below 2.5 FE_VECS 2^(2 LIMB_BITS). That is below
 * 2^63 for up to 12 limbs of 29 bits, or 51 of 28. */

#define FE_HAS_THREE_HALVES
#define FE_HAS_MUL_SUB

_Static_assert(5 * FE_VECS < (uint64_t)1 << (64 - 2 * LIMB_BITS), "a column fits its word");

TAUEC_INLINE void fe_add(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = a->v[i] + b->v[i];
}

TAUEC_INLINE void fe_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = a->v[i] - b->v[i];
}

/* The two's complement, so that a carried number stays so. */
TAUEC_INLINE void fe_negate_where(fe *a, vec mask)
{
    const vec limb_mask = mask & fe_constants_in_memory()->mask;

    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        a->v[i] ^= i < FE_VECS - 1 ? limb_mask : mask;
    a->v[0] -= mask;
}

/* r = 3a/2. Both are carried, and a magnitude m becomes (3m + 1)/2. */
TAUEC_NOINLINE void fe_three_halves(const tauec_prime_field *f, fe *r, const fe *a)
{
    const struct fe_constants *k = fe_constants_in_memory();
    const vec odd = 0 - (a->v[0] & 1);
    vec carry = {0};

    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++) {
        vec limb = a->v[i] + a->v[i] + a->v[i] + (k->p.v[i] & odd);

        limb = (limb << (LIMB_BITS - 1)) + carry + (i == FE_VECS - 1 ? BIAS : 0);
        if (i > 0)
            r->v[i - 1] = limb & k->mask;
        carry = limb >> LIMB_BITS;
    }
    r->v[FE_VECS - 1] = carry - CARRIED_BIAS;
}

/* r = ab - c, where c is a sum of up to three carried numbers and has magnitude 7. The product
 * carries qp - c along, which lies between -1.1p and 0. So magnitudes m and n give 1.1 + mn/32. */
TAUEC_NOINLINE void fe_mul_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *b,
                               const fe *c)
{
    const struct fe_constants *k = fe_constants_in_memory();
    const vec q = estimate_quotient(c->v[FE_VECS - 1] + k->eight_p.v[FE_VECS - 1],
                                    c->v[FE_VECS - 2] + k->eight_p.v[FE_VECS - 2]) -
                  8;
    fe addend;

    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++) {
        vec limb[2] = {k->biased_zero.v[0] - c->v[i]};

        add_digit_times(k, limb, i, q, false);
        addend.v[i] = limb[0];
    }
    fe_mul_add(r, a, b, &addend);
}

TAUEC_INLINE void fe_sqr_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *c)
{
    fe_mul_sub(f, r, a, a, c);
}
