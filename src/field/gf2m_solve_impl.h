/* The trace, and roots of z^2 + z = c, for public values in GF(2^m). */
#ifndef TAUEC_FIELD_GF2M_SOLVE_IMPL_H
#define TAUEC_FIELD_GF2M_SOLVE_IMPL_H

#include "field/gf2m_impl.h"

/* The root for every value of every four bits of c. Roots add, since squaring is linear. */
typedef struct {
    fe root[(FE_BITS + 3) / 4][16];
} fe_roots;

/* Tr(a), which is 0 exactly when z^2 + z = a has a root. The mask covers every word's every bit,
 * so a need not be canonical. */
static unsigned fe_trace(const fe *a)
{
    uint64_t sum = 0;

    TAUEC_UNROLLED_FOR (int i = 0; i < FE_WORDS; i++)
        sum ^= fe_word(a, i) & fe_trace_mask[i];
    return (unsigned)__builtin_parityll(sum);
}

static void fe_set_monomial(fe *r, int degree)
{
    uint64_t words[FE_WORDS] = {0};

    words[degree / 64] = (uint64_t)1 << degree % 64;
    fe_from_words(r, words);
}

/* A linear function of c that is a root whenever Tr(c) = 0 (IEEE 1363, A.4.6 and A.4.7). */
static void fe_solve_slowly(fe *r, const fe *c)
{
    fe z, w, trace_one;

    if (FE_BITS % 2) { /* the half-trace: the sum of c^(4^i) for 2i < m */
        z = *c;
        for (int i = 0; i < FE_BITS / 2; i++) {
            fe_sqr(&z, &z);
            fe_sqr(&z, &z);
            fe_add(&z, &z, c);
        }
    } else {
        fe_set_monomial(&trace_one, FE_TRACE_ONE);
        fe_set_word(&z, 0);
        w = trace_one;
        for (int i = 1; i < FE_BITS; i++) {
            fe_sqr(&w, &w);
            fe_mul_add_sqr(&z, &w, c, &z);
            fe_add(&w, &w, &trace_one);
        }
    }
    *r = z;
}

static void fe_roots_fill(fe_roots *roots)
{
    for (int bit = 0; bit < FE_BITS; bit++) {
        fe *row = roots->root[bit / 4], root;
        int known = 1 << bit % 4;

        fe_set_monomial(&root, bit);
        fe_solve_slowly(&root, &root);
        fe_set_word(&row[0], 0);
        for (int i = 0; i < known; i++)
            fe_add(&row[known + i], &row[i], &root);
    }
}

/* r = a root of z^2 + z = c, where Tr(c) = 0. The other is r + 1. `roots` may be NULL. */
static void fe_solve_vartime(fe *r, const fe *c, const fe_roots *roots)
{
    tauec_int bits;
    fe z;

    if (roots == NULL) {
        fe_solve_slowly(r, c);
        return;
    }
    fe_to_int(&bits, c);
    fe_set_word(&z, 0);
    for (unsigned i = 0; i < (FE_BITS + 3) / 4; i++)
        fe_add(&z, &z, &roots->root[i][bits.w[i / 16] >> 4 * (i % 16) & 15]);
    *r = z;
}

#endif
