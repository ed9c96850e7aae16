/* Arithmetic in lanes whose multiplier takes a sign and has bits to spare. Sums are left as they
 * fall, limb by limb, and the next product carries them. Numbers may be negative, and R >= 32p.
 *
 * A number has weight w if no limb exceeds w 2^LIMB_BITS in absolute value. One that is carried has
 * weight 1, as has the difference of two such, and their sum has weight 2. The weights of a
 * product's factors may multiply to 2. With the digits
 * of p, which have weight 1/2, a column is then below 2.5 FE_VECS 2^(2 LIMB_BITS). That is below
 * 2^63 for up to 12 limbs of 29 bits, or 51 of 28.
 *
 * Beyond "field/lanes.h", a back end supplies these:
 *
 *   vec_mul(a, b)     the product of the low halves of a and b, with their signs
 *   vec_in_order(a)   a, which the compiler may not compute in another order */

#define FE_HAS_THREE_HALVES
#define FE_HAS_MUL_SUB

_Static_assert(5 * FE_VECS < (uint64_t)1 << (64 - 2 * LIMB_BITS), "a column fits its word");

/* A signed word is kept positive by BIAS, since AVX2 has no arithmetic shift of one. A carry out of
 * that word then has CARRIED_BIAS. */
#define BIAS ((uint64_t)1 << 63)
#define CARRIED_BIAS (BIAS >> LIMB_BITS)
#define AS_BIAS(limb) VEC_ALL(BIAS - CARRIED_BIAS),

/* As fe_mul_add takes it. */
static const fe biased_zero = {{GFP_P(AS_BIAS)}};

/* Each limb has borrowed from the next, so that a limb can be subtracted. */
static const fe eight_p = {{GFP_EIGHT_P(AS_VEC)}};

/* sum plus q times one of p's digits. */
TAUEC_INLINE vec add_digit_times(const struct fe_constants *k, vec sum, int digit, vec q)
{
    if (fe_digits[digit] == 0)
        return sum;

    const vec product = vec_mul(q, k->digit_sizes.v[digit]);

    return vec_in_order(fe_digits[digit] > 0 ? sum + product : sum - product);
}

/* Adds the multiple qp that clears a column's low limb, as far as that column goes, and returns q.
 */
TAUEC_INLINE vec clear_column(const struct fe_constants *k, vec *column)
{
    /* The shift that follows drops just what would be subtracted. */
    if (fe_digits[0] == -1)
        return *column & k->mask;

    const vec q = vec_mul(*column, k->inverse) & k->mask;

    *column = add_digit_times(k, *column, 0, q);
    return q;
}

/* r = (ab + qp)/R + addend, a row at a time. Each limb of the addend has BIAS - CARRIED_BIAS added.
 * No column may reach 2^63 in absolute value. Unrolling the rows too would overflow the CPU's cache
 * of decoded instructions. */
TAUEC_NOINLINE void fe_mul_add(fe *r, const fe *a, const fe *b, const fe *addend)
{
    vec columns[FE_VECS], carry = vec_all(CARRIED_BIAS);

    TAUEC_UNROLLED_FOR (int j = 0; j < FE_VECS; j++)
        columns[j] = *(const vec *)in_memory(&biased_zero);
    for (int row = 0; row < FE_VECS; row++) {
        const struct fe_constants *k = fe_constants_in_memory();
        const vec factor = a->v[row];

        /* The compiler would keep b's limbs from row to row, and so spill copies of them. */
        b = in_memory(b);

        vec sum = vec_in_order(columns[0] + carry + vec_mul(factor, b->v[0]));
        const vec q = clear_column(k, &sum);

        carry = sum >> LIMB_BITS;
        TAUEC_UNROLLED_FOR (int j = 1; j < FE_VECS; j++) {
            sum = vec_in_order(columns[j] + vec_mul(factor, b->v[j]));
            columns[j - 1] = add_digit_times(k, sum, j, q);
        }
        columns[FE_VECS - 1] = addend->v[row];
    }
    TAUEC_UNROLLED_FOR (int j = 0; j < FE_VECS - 1; j++) {
        r->v[j] = (columns[j] + carry) & fe_constants_in_memory()->mask;
        carry = (columns[j] + carry) >> LIMB_BITS;
    }
    r->v[FE_VECS - 1] = columns[FE_VECS - 1] + carry - BIAS;
}

TAUEC_INLINE void fe_mul(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    (void)f;
    fe_mul_add(r, a, b, in_memory(&biased_zero));
}

TAUEC_INLINE void fe_sqr(const tauec_prime_field *f, fe *r, const fe *a)
{
    fe_mul(f, r, a, a);
}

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

/* t/p, rounded down and then perhaps one less, from the two last limbs of a t between p and 16p.
 * Its limbs but the last lie between 0 and 2^(LIMB_BITS + 3).
 *
 * Those two give t / 2^(GFP_BITS - 8), too small by under 2, and the reciprocal is too small by
 * under 1 in 256. So the result is short of t/p by under 1 + 2/128 + 16/256 < 1.1. */
TAUEC_INLINE vec estimate_quotient(vec last, vec next_to_last)
{
    enum {
        SPARE = 12 /* so that the second shift is not negative */
    };
    const vec top = (last << SPARE) + (next_to_last >> (LIMB_BITS - SPARE));

    return vec_mul(top >> (GFP_BITS - 8 + SPARE - LIMB_BITS * (FE_VECS - 1)),
                   fe_constants_in_memory()->reciprocal) >>
           16;
}

/* r = ab - c, where c is a sum of up to three carried numbers and has magnitude 7. The product
 * carries qp - c along, which lies between -1.1p and 0. So magnitudes m and n give 1.1 + mn/32. */
TAUEC_NOINLINE void fe_mul_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *b,
                               const fe *c)
{
    const struct fe_constants *k = fe_constants_in_memory();
    const fe *offset = in_memory(&eight_p), *zero = in_memory(&biased_zero);
    const vec q = estimate_quotient(c->v[FE_VECS - 1] + offset->v[FE_VECS - 1],
                                    c->v[FE_VECS - 2] + offset->v[FE_VECS - 2]) -
                  8;
    fe addend;

    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        addend.v[i] = add_digit_times(k, zero->v[0] - c->v[i], i, q);
    fe_mul_add(r, a, b, &addend);
}

TAUEC_INLINE void fe_sqr_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *c)
{
    fe_mul_sub(f, r, a, a, c);
}
