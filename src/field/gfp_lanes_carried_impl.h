/* Arithmetic in lanes whose multiplier reads a limb's bits and no more. Every operand and
 * result is carried, with each limb below 2^LIMB_BITS and none negative, and R >= 16p. A column of
 * a product has a sign, and at most 4 FE_VECS halves of products, each below 2^LIMB_BITS.
 *
 * Beyond "field/lanes.h", a back end supplies these:
 *
 *   vec_add_low(c, a, b)    c plus the low half of ab, where a and b count modulo 2^LIMB_BITS
 *   vec_add_high(c, a, b)   c plus the high half
 *   vec_look_up(table, i)   in each lane, word i mod 8 of the table */

#define FE_HAS_THREE_HALVES
#define FE_HAS_MUL_SUB

#define COLUMNS (2 * FE_VECS)

TAUEC_INLINE vec shift_signed(vec a, int bits)
{
    return (vec)((vec_signed)a >> bits);
}

/* r = t, which lies between 0 and R. */
TAUEC_INLINE void fe_carry(fe *r, vec t[FE_VECS])
{
    const vec mask = fe_constants_in_memory()->mask;

    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS - 1; i++) {
        t[i + 1] += shift_signed(t[i], LIMB_BITS);
        r->v[i] = t[i] & mask;
    }
    r->v[FE_VECS - 1] = t[FE_VECS - 1];
}

/* The magnitudes add up. */
TAUEC_INLINE void fe_add(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    vec t[FE_VECS];

    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        t[i] = a->v[i] + b->v[i];
    fe_carry(r, t);
}

#define AS_DOUBLE(limb) VEC_ALL(2 * (uint64_t)(limb)),

/* r = a + 2p - b, where b has magnitude 2. */
TAUEC_INLINE void fe_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    static const fe two_p = {{GFP_P(AS_DOUBLE)}};
    const fe *offset = in_memory(&two_p);
    vec t[FE_VECS];

    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        t[i] = a->v[i] + offset->v[i] - b->v[i];
    fe_carry(r, t);
}

/* Takes and gives magnitude 2. */
TAUEC_INLINE void fe_negate_where(fe *a, vec mask)
{
    static const fe zero;
    fe negative;

    fe_sub(NULL, &negative, &zero, a);
    fe_select(a, mask, &negative, a);
}

/* r = 3a/2. A magnitude m becomes (3m + 1)/2. */
TAUEC_INLINE void fe_three_halves(const tauec_prime_field *f, fe *r, const fe *a)
{
    const struct fe_constants *k = fe_constants_in_memory();
    const vec odd = 0 - (a->v[0] & 1);
    vec even[FE_VECS + 1] = {{0}}, t[FE_VECS];

    (void)f;
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        even[i] = a->v[i] + (k->p.v[i] & odd);
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        t[i] = a->v[i] + (even[i] >> 1) + (even[i + 1] << (LIMB_BITS - 1) & k->mask);
    fe_carry(r, t);
}

/* Products */

/* Adds ab to two neighbouring columns. */
TAUEC_INLINE void add_limb_product(vec t[2], vec a, vec b)
{
    t[0] = vec_add_low(t[0], a, b);
    t[1] = vec_add_high(t[1], a, b);
}

/* Adds the multiple qp that clears t[0], and carries what is left of that column. */
TAUEC_INLINE void clear_column(vec t[FE_VECS + 1])
{
    const struct fe_constants *k = fe_constants_in_memory();
    const vec zero = {0};
    vec q = t[0];

    if (fe_digits[0] != -1)
        q = vec_add_low(zero, q, k->inverse);

    /* The low half of q times the first digit would only round the column, down or up. The high
     * half joins the carry, so that the next column waits for one product and not two. */
    vec carry = shift_signed(t[0] + (fe_digits[0] < 0 ? 0 : LIMB_MASK), LIMB_BITS);

    if (fe_digits[0] > 1)
        carry = vec_add_high(carry, q, k->digit_sizes.v[0]);
    else if (fe_digits[0] < -1)
        carry -= vec_add_high(zero, q, k->digit_sizes.v[0]);
    TAUEC_UNROLLED_FOR (int j = 1; j < FE_VECS; j++) {
        const vec size = k->digit_sizes.v[j];

        if (fe_digits[j] > 0) {
            add_limb_product(&t[j], q, size);
        } else if (fe_digits[j] < 0) {
            t[j] -= vec_add_low(zero, q, size);
            t[j + 1] -= vec_add_high(zero, q, size);
        }
    }
    t[1] += carry;
}

/* Each leaves its product, not yet carried, in the upper half of t, which was zero. */

/* The reduction stays a row behind, so that it never waits for a row. */
TAUEC_INLINE void multiply(vec t[COLUMNS], const fe *a, const fe *b)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++) {
        TAUEC_UNROLLED_FOR (int j = 0; j < FE_VECS; j++)
            add_limb_product(&t[i + j], a->v[i], b->v[j]);
        if (i > 0)
            clear_column(&t[i - 1]);
    }
    clear_column(&t[FE_VECS - 1]);
}

TAUEC_INLINE void square(vec t[COLUMNS], const fe *a)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        TAUEC_UNROLLED_FOR (int j = i + 1; j < FE_VECS; j++)
            add_limb_product(&t[i + j], a->v[i], a->v[j]);
    TAUEC_UNROLLED_FOR (int i = 0; i < COLUMNS; i++)
        t[i] += t[i];
    TAUEC_UNROLLED_FOR (size_t i = 0; i < FE_VECS; i++)
        add_limb_product(&t[2 * i], a->v[i], a->v[i]);
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        clear_column(&t[i]);
}

/* A limb of -qp, by q mod 8. */
#define TIMES(n, limb) ((uint64_t)(n) * (limb))
#define AS_MULTIPLES(x)                                                                            \
    {0, TIMES(-1, x), TIMES(-2, x), TIMES(5, x), TIMES(4, x), TIMES(3, x), TIMES(2, x), x},

/* Takes a t between -4.5p and 3p to between 0 and 1.1p, by subtracting qp.
 *
 * Its two last columns give t / 2^(GFP_BITS - 8) to within 2, and the reciprocal is too small by
 * under 1 in 256. Their product, less MARGIN, is then below 2^16 t/p, by under 2^16/10. */
TAUEC_INLINE void subtract_multiple(vec t[FE_VECS])
{
    enum {
        SPARE = 11, /* so that the second shift is not negative */
        MARGIN = 1 << 11
    };
    static const _Alignas(vec) uint64_t minus_q_p[FE_VECS][8] = {GFP_P(AS_MULTIPLES)};
    const vec last = (t[FE_VECS - 1] << SPARE) + shift_signed(t[FE_VECS - 2], LIMB_BITS - SPARE);
    const vec top = shift_signed(last, GFP_BITS - 8 + SPARE - LIMB_BITS * (FE_VECS - 1));
    const vec q =
        vec_add_low(vec_all((uint64_t)-MARGIN), top, fe_constants_in_memory()->reciprocal) >> 16;

    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        t[i] += vec_look_up((const vec *)minus_q_p[i], q);
}

/* r = t, or t - c if there is a c. */
TAUEC_INLINE void finish_product(fe *r, vec t[FE_VECS], const fe *c)
{
    if (c != NULL) {
        TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
            t[i] -= c->v[i];
        subtract_multiple(t);
    }
    fe_carry(r, t);
}

/* r = ab - c, which must lie between -4.5p and 3p, and gives magnitude 1.1. The limbs of c need
 * only be below 2^56 in absolute value. Without a c it is the product. */
TAUEC_NOINLINE void fe_mul_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *b,
                               const fe *c)
{
    vec t[COLUMNS] = {{0}};

    (void)f;
    multiply(t, a, b);
    finish_product(r, &t[FE_VECS], c);
}

TAUEC_NOINLINE void fe_sqr_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *c)
{
    vec t[COLUMNS] = {{0}};

    (void)f;
    square(t, a);
    finish_product(r, &t[FE_VECS], c);
}

TAUEC_INLINE void fe_mul(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    fe_mul_sub(f, r, a, b, NULL);
}

TAUEC_INLINE void fe_sqr(const tauec_prime_field *f, fe *r, const fe *a)
{
    fe_sqr_sub(f, r, a, NULL);
}
