/* GF(2^m) on limbs, with the interface that the point formulas expect. The includer defines
 * FE_BITS, FE_EXPONENTS (those of the polynomial below m), FE_TRACE_MASK and FE_TRACE_ONE. Elements
 * are fully reduced, and results may alias operands. */
#ifndef TAUEC_FIELD_GF2M_IMPL_H
#define TAUEC_FIELD_GF2M_IMPL_H

#include "field/limbs.h"

#define FE_HOT static
#define FE_LIMBS ((FE_BITS + TAUEC_LIMB_BITS - 1) / TAUEC_LIMB_BITS)

/* A last limb of a few bits is cheaper to multiply bit by bit. */
#define FE_SPARE_BITS (FE_BITS % TAUEC_LIMB_BITS <= 4 ? FE_BITS % TAUEC_LIMB_BITS : 0)
#define FE_WHOLE_LIMBS (FE_LIMBS - (FE_SPARE_BITS > 0))

/* Unrolling the products pays while there are few of them. */
#if FE_BITS < 6 * TAUEC_LIMB_BITS
#define KARATSUBA_FOR TAUEC_UNROLLED_FOR
#else
#define KARATSUBA_FOR for
#endif

/* The limbs past FE_LIMBS mean nothing. */
typedef struct __attribute__((may_alias)) {
    tauec_limb limb[TAUEC_LIMBS];
} fe;

static void fe_from_words(fe *r, const uint64_t *words)
{
    *r = *(const fe *)words;
}

static void fe_to_int(tauec_int *r, const fe *a)
{
    *r = (tauec_int){{0}};
    __builtin_memcpy(r, a, FE_LIMBS * sizeof(tauec_limb));
}

static void fe_set_word(fe *r, tauec_limb word)
{
    *r = (fe){{word}};
}

static void fe_copy(fe *r, const fe *a)
{
    *r = *a;
}

#define fe_canonical fe_copy
#define fe_word(a, i) ((a)->limb[i])

static tauec_mask fe_is_zero(const fe *a)
{
    return tauec_limbs_are_zero(a->limb, FE_LIMBS);
}

static void fe_add(fe *r, const fe *a, const fe *b)
{
    TAUEC_UNROLLED_FOR (unsigned i = 0; i < FE_LIMBS; i++)
        r->limb[i] = a->limb[i] ^ b->limb[i];
}

static void fe_add_if(fe *r, const fe *a, const fe *b, tauec_mask mask)
{
    for (unsigned i = 0; i < FE_LIMBS; i++)
        r->limb[i] = a->limb[i] ^ (b->limb[i] & mask);
}

static void fe_add_bit(fe *r, const fe *a, tauec_mask mask)
{
    *r = *a;
    r->limb[0] ^= mask & 1;
}

/* t += limb x^position */
TAUEC_INLINE void add_shifted(tauec_limb *t, tauec_limb limb, unsigned position)
{
    const unsigned shift = position % TAUEC_LIMB_BITS;

    t[position / TAUEC_LIMB_BITS] ^= limb << shift;
    if (shift != 0)
        t[position / TAUEC_LIMB_BITS + 1] ^= limb >> (TAUEC_LIMB_BITS - shift);
}

/* t += limb x^(m + position), using the polynomial. */
TAUEC_INLINE void fold(tauec_limb *t, tauec_limb limb, unsigned position)
{
    const unsigned exponents[] = {FE_EXPONENTS};

    TAUEC_UNROLLED_FOR (unsigned i = 0; i < sizeof exponents / sizeof *exponents; i++)
        add_shifted(t, limb, position + exponents[i]);
}

/* r = t, a product, which it destroys. Every polynomial has a gap of more than a limb below x^m. */
TAUEC_NOINLINE void fe_reduce(fe *restrict r, tauec_limb *restrict t)
{
    const unsigned used = FE_BITS % TAUEC_LIMB_BITS;

    TAUEC_UNROLLED_FOR (unsigned i = (2 * FE_BITS - 2) / TAUEC_LIMB_BITS; i >= FE_LIMBS; i--)
        fold(t, t[i], TAUEC_LIMB_BITS * i - FE_BITS);
    if (used != 0) {
        fold(t, t[FE_LIMBS - 1] >> used, 0);
        t[FE_LIMBS - 1] &= ((tauec_limb)1 << used) - 1;
    }
    TAUEC_UNROLLED_FOR (unsigned i = 0; i < FE_LIMBS; i++)
        r->limb[i] = t[i];
}

/* t += the part of ab that involves either one's spare bits. */
TAUEC_INLINE void add_spare_products(tauec_limb *restrict t, const tauec_limb *a,
                                     const tauec_limb *b)
{
    TAUEC_UNROLLED_FOR (int bit = 0; bit < FE_SPARE_BITS; bit++) {
        const tauec_mask in_a = tauec_mask_odd(a[FE_LIMBS - 1] >> bit);
        const tauec_mask in_b = tauec_mask_odd(b[FE_LIMBS - 1] >> bit);

        TAUEC_UNROLLED_FOR (unsigned i = 0; i < FE_LIMBS; i++)
            add_shifted(t, (b[i] & in_a) ^ (i < FE_WHOLE_LIMBS ? a[i] & in_b : 0),
                        TAUEC_LIMB_BITS * (FE_WHOLE_LIMBS + i) + (unsigned)bit);
    }
}

/* Karatsuba's method in one level, with n(n + 1)/2 products of limbs. In the base y of the limbs,
 *
 *     ab = (1 + y + ... + y^(n - 1)) sum a_i b_i y^i + sum over i < j (a_i + a_j)(b_i + b_j)
 * y^(i+j).
 */
TAUEC_NOINLINE void fe_mul(fe *r, const fe *a, const fe *b)
{
    enum {
        N = FE_WHOLE_LIMBS
    };
    const tauec_limb *x = a->limb, *y = b->limb;
    tauec_limb t[2 * FE_LIMBS + 1];

    TAUEC_UNROLLED_FOR (unsigned i = 0; i < 2 * FE_LIMBS + 1; i++)
        t[i] = tauec_barrier(0);
    KARATSUBA_FOR (unsigned i = 0; i < N; i++)
        tauec_limbs_clmul_add(t + i, x[i], y[i]);
    TAUEC_UNROLLED_FOR (unsigned i = 1; i <= N; i++)
        t[i] ^= t[i - 1];
    TAUEC_UNROLLED_FOR (unsigned i = 2 * N - 1; i >= N; i--)
        t[i] = t[N] ^ t[i - N];
    KARATSUBA_FOR (unsigned j = 1; j < N; j++)
        KARATSUBA_FOR (unsigned i = 0; i < j; i++)
            tauec_limbs_clmul_add(t + i + j, x[i] ^ x[j], y[i] ^ y[j]);
    add_spare_products(t, x, y);
    fe_reduce(r, t);
}

/* Puts a zero above each bit of a limb's lower half. */
TAUEC_INLINE tauec_limb spread(tauec_limb half)
{
    if (TAUEC_LIMB_BITS == 32)
        half = (half | half << 8) & (tauec_limb)0x00ff00ff;
    half = (half | half << 4) & (tauec_limb)0x0f0f0f0f;
    half = (half | half << 2) & (tauec_limb)0x33333333;
    return (half | half << 1) & (tauec_limb)0x55555555;
}

TAUEC_NOINLINE void fe_sqr(fe *r, const fe *a)
{
    tauec_limb t[2 * FE_LIMBS];

    for (unsigned i = 0; i < FE_WHOLE_LIMBS; i++) {
        t[2 * i] = spread(a->limb[i] & TAUEC_TRUE >> TAUEC_LIMB_BITS / 2);
        t[2 * i + 1] = spread(a->limb[i] >> TAUEC_LIMB_BITS / 2);
    }
    if (FE_SPARE_BITS > 0)
        t[2 * FE_LIMBS - 2] = spread(a->limb[FE_LIMBS - 1] & 15);
    fe_reduce(r, t);
}

/* r = ab + c^2 */
static void fe_mul_add_sqr(fe *r, const fe *a, const fe *b, const fe *c)
{
    fe square;

    fe_sqr(&square, c);
    fe_mul(r, a, b);
    fe_add(r, r, &square);
}

#endif
