/* Sums in lanes whose multiplier reads a limb's bits and no more. Every result is carried, with
 * each limb below 2^LIMB_BITS and none negative, and R >= 16p. A column of a product has at most 4
 * FE_VECS halves of products, each below 2^52. */

/* r = t mod R, for limbs t[i] below 2^62 in absolute value. */
TAUEC_INLINE void fe_carry(fe *r, const vec *t)
{
    const struct fe_constants *k = fe_constants_in_memory();
    vec carry = vec_all(CARRIED_BIAS);

    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++) {
        const vec limb = t[i] + k->biased_zero.v[0] + carry;

        carry = limb >> LIMB_BITS;
        r->v[i] = limb & k->mask;
    }
}

/* The magnitudes add up, to at most 16. */
TAUEC_INLINE void fe_add(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    vec t[FE_VECS];

    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        t[i] = a->v[i] + b->v[i];
    fe_carry(r, t);
}

/* Takes magnitudes 8 and 7, and gives 1.1. */
TAUEC_NOINLINE void fe_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    vec t[FE_VECS + 1] = {{0}};

    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        t[i] = a->v[i] + fe_constants_in_memory()->eight_p.v[i] - b->v[i];

    const vec q = estimate_quotient(t[FE_VECS - 1], t[FE_VECS - 2]);

    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        add_digit_times(fe_constants_in_memory(), &t[i], i, q, true);
    fe_carry(r, t);
}

TAUEC_INLINE void fe_negate_where(fe *a, vec mask)
{
    static const fe zero;
    fe negative;

    fe_sub(NULL, &negative, &zero, a);
    fe_select(a, mask, &negative, a);
}

/* Takes a magnitude m <= 15, and gives (m + 1)/2. */
TAUEC_INLINE void fe_half(const tauec_prime_field *f, fe *r, const fe *a)
{
    const struct fe_constants *k = fe_constants_in_memory();
    const vec odd = 0 - (a->v[0] & 1);
    vec t[FE_VECS + 1] = {{0}};

    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        t[i] = a->v[i] + (k->p.v[i] & odd);
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        t[i] = (t[i] >> 1) + (t[i + 1] << (LIMB_BITS - 1) & k->mask);
    fe_carry(r, t);
}
