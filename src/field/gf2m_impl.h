/* GF(2^m) for one field and one back end. The includer has included that field's generated
 * header, which gives FE_BITS, the field's constants and fe_reduce_product.
 *
 * An element is any polynomial that fits FE_WORDS words, so most have several representatives, and
 * only fe_canonical reduces below x^m. Where FE_WORDS is odd, the last vec's high word is
 * meaningless. Everything is constant-time, and results may alias operands. */
#ifndef TAUEC_FIELD_GF2M_IMPL_H
#define TAUEC_FIELD_GF2M_IMPL_H

#include "field/int.h"
#include "field/vec.h"

#define FE_WORDS ((FE_BITS + 63) / 64)
#define FE_VECS ((FE_WORDS + 1) / 2)

/* FE_HOT marks a formula that runs in an inner loop. Inlining its products pays in small fields,
 * but takes minutes to compile under AddressSanitizer or with AVX-512 emulated. */
#if defined(__SANITIZE_ADDRESS__) || (defined(TAUEC_EMULATE) && VEC_LANES > 2)
#define FE_INLINED 0
#else
#define FE_INLINED (VEC_SIMD && FE_WORDS <= 4)
#endif
#if FE_INLINED
#define FE_FLATTEN __attribute__((flatten))
#else
#define FE_FLATTEN
#endif
#define FE_HOT static FE_FLATTEN

typedef struct __attribute__((may_alias)) {
    vec v[FE_VECS];
} fe;

/* An unreduced sum of products: the sum of t[i] x^(64i). Neighbours overlap by a word. */
typedef struct {
    vec t[2 * FE_WORDS - 1];
} fe_product;

TAUEC_INLINE void fe_set_word(fe *r, uint64_t word)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_of(i == 0 ? word : 0, 0);
}

/* An assignment may copy wide vecs in halves, which stalls the next load of a whole one. */
TAUEC_INLINE void fe_copy(fe *r, const fe *a)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = a->v[i];
}

/* Reads FE_WORDS words into every lane. */
TAUEC_INLINE void fe_from_words(fe *r, const uint64_t *w)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_WORDS; i += 2)
        r->v[i / 2] = vec_of(w[i], i + 1 < FE_WORDS ? w[i + 1] : 0);
}

TAUEC_INLINE void fe_add(fe *r, const fe *a, const fe *b)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_xor(a->v[i], b->v[i]);
}

/* r = a + b where mask is all ones, and a where it is zero. */
TAUEC_INLINE void fe_add_where(fe *r, const fe *a, const fe *b, vec mask)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_xor(a->v[i], vec_and(b->v[i], mask));
}

TAUEC_INLINE void fe_add_if(fe *r, const fe *a, const fe *b, tauec_mask mask)
{
    fe_add_where(r, a, b, vec_of(mask, mask));
}

/* r = a + the lowest bit of `bit`. */
TAUEC_INLINE void fe_add_bit(fe *r, const fe *a, uint64_t bit)
{
    fe b;

    fe_set_word(&b, bit & 1);
    fe_add(r, a, &b);
}

TAUEC_INLINE void fe_swap_if(fe *a, fe *b, tauec_mask mask)
{
    fe difference;

    fe_add(&difference, a, b);
    fe_add_if(a, a, &difference, mask);
    fe_add_if(b, b, &difference, mask);
}

/* The 2n - 1 coefficients of the product of two polynomials of n coefficients, which are the low
 * or the high words of a and b. Karatsuba's identity on every pair, a_i b_j + a_j b_i =
 * (a_i + a_j)(b_i + b_j) + a_i b_i + a_j b_j, makes it n(n + 1)/2 products. */
TAUEC_INLINE void fe_mul_words(vec *r, const vec *a, const vec *b, int n, bool high)
{
    vec diagonal[FE_VECS], diagonals = vec_zero();

    TAUEC_UNROLLED_FOR (int k = 0; k < 2 * n - 1; k++) {
        if (k < n)
            diagonal[k] = high ? vec_mul_hi(a[k], b[k]) : vec_mul_lo(a[k], b[k]);
        diagonals = vec_xor(diagonals, diagonal[k < n ? k : k - n]);
        r[k] = k == 2 * n - 2 ? diagonal[n - 1] : diagonals;
    }
    TAUEC_UNROLLED_FOR (int j = 1; j < n; j++) {
        TAUEC_UNROLLED_FOR (int i = 0; i < j; i++) {
            vec x = vec_xor(a[i], a[j]), y = vec_xor(b[i], b[j]);

            r[i + j] = vec_xor(r[i + j], high ? vec_mul_hi(x, y) : vec_mul_lo(x, y));
        }
    }
}

/* p = ab, by one more Karatsuba step, between the even and the odd words, which needs no shuffle.
 * For 2, 3, 4, 5, 6, 7 and 9 words it takes 3, 6, 9, 14, 18, 25 and 39 products, once the compiler
 * has seen that a last word without a partner gives the same product twice. */
TAUEC_INLINE void fe_product_mul(fe_product *p, const fe *a, const fe *b)
{
    enum {
        PAIRS = FE_WORDS / 2
    };
    vec even[2 * FE_VECS - 1], odd[2 * PAIRS - 1], both[2 * FE_VECS - 1];
    vec a_sums[FE_VECS], b_sums[FE_VECS];

    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++) {
        a_sums[i] = i < PAIRS ? vec_xor(a->v[i], vec_down(a->v[i])) : a->v[i];
        b_sums[i] = i < PAIRS ? vec_xor(b->v[i], vec_down(b->v[i])) : b->v[i];
    }
    fe_mul_words(even, a->v, b->v, FE_VECS, false);
    fe_mul_words(odd, a->v, b->v, PAIRS, true);
    fe_mul_words(both, a_sums, b_sums, FE_VECS, false);

    TAUEC_UNROLLED_FOR (int i = 0; i < 2 * FE_WORDS - 1; i++) {
        int k = i / 2, k_odd = i % 2 ? k : k - 1;
        vec t = k < 2 * FE_VECS - 1 ? even[k] : vec_zero();

        if (k_odd >= 0 && k_odd < 2 * PAIRS - 1)
            t = vec_xor(t, odd[k_odd]);
        p->t[i] = i % 2 ? vec_xor(t, both[k]) : t;
    }
}

/* The square of a's word i. */
TAUEC_INLINE vec fe_sqr_word(const fe *a, int i)
{
    return i % 2 ? vec_sqr_hi(a->v[i / 2]) : vec_sqr_lo(a->v[i / 2]);
}

static inline void fe_mul(fe *r, const fe *a, const fe *b)
{
    fe_product p;

    fe_product_mul(&p, a, b);
    fe_reduce_product(r->v, p.t);
}

static inline void fe_sqr(fe *r, const fe *a)
{
    fe_product p;

    TAUEC_UNROLLED_FOR (int i = 0; i < 2 * FE_WORDS - 1; i++)
        p.t[i] = i % 2 ? vec_zero() : fe_sqr_word(a, i / 2);
    fe_reduce_product(r->v, p.t);
}

/* r = ab + c^2, with one reduction. */
static inline void fe_mul_add_sqr(fe *r, const fe *a, const fe *b, const fe *c)
{
    fe_product p;

    fe_product_mul(&p, a, b);
    TAUEC_UNROLLED_FOR (int i = 0; i < 2 * FE_WORDS - 1; i += 2)
        p.t[i] = vec_xor(p.t[i], fe_sqr_word(c, i / 2));
    fe_reduce_product(r->v, p.t);
}

/* r = ab + cd, with one reduction. In a large field, two more copies of the product cost more. */
static inline void fe_mul_add_mul(fe *r, const fe *a, const fe *b, const fe *c, const fe *d)
{
#if !FE_INLINED
    fe t;

    fe_mul(&t, a, b);
    fe_mul(r, c, d);
    fe_add(r, r, &t);
#else
    fe_product p, q;

    fe_product_mul(&p, a, b);
    fe_product_mul(&q, c, d);
    TAUEC_UNROLLED_FOR (int i = 0; i < 2 * FE_WORDS - 1; i++)
        p.t[i] = vec_xor(p.t[i], q.t[i]);
    fe_reduce_product(r->v, p.t);
#endif
}

/* r = a's one representative below x^m, with any spare word zero. */
TAUEC_INLINE void fe_canonical(fe *r, const fe *a)
{
    const uint64_t below = ((uint64_t)1 << FE_BITS % 64) - 1;
    vec excess = vec_shr(a->v[FE_VECS - 1], FE_BITS % 64);

    fe_copy(r, a);
    r->v[FE_VECS - 1] =
        vec_and(r->v[FE_VECS - 1], FE_WORDS % 2 ? vec_of(below, 0) : vec_of(UINT64_MAX, below));
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_WORDS - 1; i++) {
        if (fe_polynomial[i] == 0)
            continue;

        vec t = FE_WORDS % 2 ? vec_mulc_lo(excess, fe_polynomial[i])
                             : vec_mulc_hi(excess, fe_polynomial[i]);

        r->v[i / 2] = vec_xor(r->v[i / 2], i % 2 ? vec_up(t) : t);
        if (i % 2)
            r->v[i / 2 + 1] = vec_xor(r->v[i / 2 + 1], vec_down(t));
    }
}

/* Word i of the first lane. */
TAUEC_INLINE uint64_t fe_word(const fe *a, int i)
{
    return i % 2 ? vec_hi(a->v[i / 2]) : vec_lo(a->v[i / 2]);
}

/* The next two read the first lane. */

static inline void fe_to_int(tauec_int *r, const fe *a)
{
    fe t;

    fe_canonical(&t, a);
    TAUEC_UNROLLED_FOR (int i = 0; i < TAUEC_WORDS; i++)
        r->w[i] = i < FE_WORDS ? fe_word(&t, i) : 0;
}

static inline tauec_mask fe_is_zero(const fe *a)
{
    uint64_t any = 0;
    fe t;

    fe_canonical(&t, a);
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_WORDS; i++)
        any |= fe_word(&t, i);
    return tauec_mask_zero(any);
}

#endif
