/* Constant-time inversion in GF(2^m) by division steps: Bernstein and Yang, "Fast constant-time
 * gcd computation and modular inversion", 2019. It needs no table, and is faster than Itoh and
 * Tsujii's m - 1 squarings, each of which waits for the one before. */
#ifndef TAUEC_FIELD_GF2M_INVERT_IMPL_H
#define TAUEC_FIELD_GF2M_INVERT_IMPL_H

#include "field/gf2m_divsteps.h"
#include "field/gf2m_impl.h"

typedef struct {
    vec f_row, g_row;
} fe_matrix;

/* Multiplies a pair of polynomials, held with word i of both in pair[i], by a matrix. Returns the
 * word of each that does not fit. */
TAUEC_INLINE vec fe_matrix_apply(vec *pair, int words, fe_matrix m)
{
    vec carry = vec_zero();

    for (int i = 0; i < words; i++) {
        vec f = vec_xor(vec_mul_lo(m.f_row, pair[i]), vec_mul_hi(m.f_row, pair[i]));
        vec g = vec_xor(vec_mul_lo(m.g_row, pair[i]), vec_mul_hi(m.g_row, pair[i]));

        pair[i] = vec_xor(vec_lows(f, g), carry);
        carry = vec_highs(f, g);
    }
    return carry;
}

/* The matrix of count <= 2 TAUEC_GF2M_DIVSTEPS_MAX steps. */
TAUEC_INLINE fe_matrix fe_divsteps(tauec_gf2m_gcd *state, int count)
{
    tauec_gf2m_transition first = tauec_gf2m_divsteps(state, count / 2);
    tauec_gf2m_transition second = tauec_gf2m_divsteps(state, count - count / 2);
    fe_matrix m = {vec_of((uint32_t)second.f_row, second.f_row >> 32),
                   vec_of((uint32_t)second.g_row, second.g_row >> 32)};
    vec left = vec_of((uint32_t)first.f_row, (uint32_t)first.g_row);
    vec right = vec_of(first.f_row >> 32, first.g_row >> 32);

    fe_matrix_apply(&left, 1, m);
    fe_matrix_apply(&right, 1, m);
    return (fe_matrix){vec_lows(left, right), vec_highs(left, right)};
}

/* r = 1/a, or 0 if a = 0. All lanes of a must be equal.
 *
 * Start with f the field's polynomial and g = a. Delta is the difference between bounds on their
 * degrees, m and m - 1, and each step lowers the bounds' sum by one, so 2m - 1 steps leave f = 1.
 * After t steps, (f, g) x^t = (d, e) a in the field, and d and e have degree at most t. */
TAUEC_NOINLINE void fe_invert(fe *r, const fe *a)
{
    enum {
        STEPS = 2 * FE_BITS - 1,
        ROUND = 2 * TAUEC_GF2M_DIVSTEPS_MAX
    };
    vec fg[FE_WORDS + 1], de[2 * FE_WORDS + 1];
    tauec_gf2m_gcd state = {.minus_delta = UINT64_MAX};
    int de_words = 1;
    fe_product d;
    fe t;

    fe_canonical(&t, a);
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_WORDS; i++)
        fg[i] = vec_of(fe_polynomial[i], fe_word(&t, i));
    for (int i = 0; i <= 2 * FE_WORDS; i++)
        de[i] = vec_of(0, i == 0);

    for (int done = 0; done < STEPS; done += ROUND) {
        state.f = vec_lo(fg[0]);
        state.g = vec_hi(fg[0]);

        fe_matrix m = fe_divsteps(&state, STEPS - done < ROUND ? STEPS - done : ROUND);

        fg[FE_WORDS] = fe_matrix_apply(fg, FE_WORDS, m);
        TAUEC_UNROLLED_FOR (int i = 0; i < FE_WORDS; i++)
            fg[i] = vec_xor(vec_shr(fg[i], ROUND), vec_shl(fg[i + 1], 64 - ROUND));
        de[de_words] = fe_matrix_apply(de, de_words, m);
        if (de_words < 2 * FE_WORDS)
            de_words++;
    }

    TAUEC_UNROLLED_FOR (int i = 0; i < 2 * FE_WORDS - 1; i++)
        d.t[i] = i % 2 ? vec_zero() : vec_lows(de[i], de[i + 1]);
    fe_reduce_product(r->v, d.t);
    fe_from_words(&t, fe_divsteps_correction); /* x^-(2m - 1) */
    fe_mul(r, r, &t);
}

#endif
