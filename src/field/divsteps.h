/* Division steps (Bernstein and Yang, "Fast constant-time gcd computation and modular inversion",
 * TCHES 2019), in the variant that starts from delta = 1/2. With f odd, one step is
 *
 *     (delta, f, g) -> (1 - delta, g, (g - f)/2)           if delta > 0 and g is odd,
 *                      (1 + delta, f, (g + (g mod 2) f)/2) otherwise.
 *
 * n steps depend on the low n bits of f and g alone, and act on the pair as a matrix. delta is
 * held as the integer zeta = -(delta + 1/2), which is negative when delta > 0. */
#ifndef TAUEC_FIELD_DIVSTEPS_H
#define TAUEC_FIELD_DIVSTEPS_H

#include "field/word.h"

#define RUN_STEPS 20

/* n steps take (f, g) to (uf + vg, qf + rg) / 2^n. Both |u| + |v| and |q| + |r| are at most 2^n. */
typedef struct {
    int64_t u, v, q, r;
} transition;

TAUEC_INLINE void divstep(int64_t *zeta, int64_t *f, int64_t *g)
{
#ifdef __x86_64__
    int64_t sum, difference, positive, flipped;

    __asm__("lea (%[g],%[f]), %[sum]\n\t"
            "mov %[g], %[difference]\n\t"
            "sub %[f], %[difference]\n\t"
            "mov %[zeta], %[positive]\n\t"
            "shr $63, %[positive]\n\t"
            "mov $-2, %[flipped]\n\t"
            "sub %[zeta], %[flipped]\n\t"
            "dec %[zeta]\n\t"
            "test $1, %b[g]\n\t"
            "cmovz %[g], %[sum]\n\t"
            "test %[g], %[positive]\n\t"
            "cmovnz %[flipped], %[zeta]\n\t"
            "cmovnz %[difference], %[sum]\n\t"
            "cmovnz %[g], %[f]"
            : [zeta] "+&r"(*zeta), [f] "+&r"(*f), [sum] "=&r"(sum), [difference] "=&r"(difference),
              [positive] "=&r"(positive), [flipped] "=&r"(flipped)
            : [g] "r"(*g)
            : "cc");
    *g = sum >> 1;
#else
    int64_t positive = (int64_t)tauec_mask_negative((uint64_t)*zeta);
    int64_t odd = (int64_t)tauec_mask_odd((uint64_t)*g), swap = positive & odd;
    int64_t sum = *g + (((*f ^ positive) - positive) & odd);

    *zeta = (*zeta ^ swap) - 1;
    *f ^= (*f ^ *g) & swap;
    *g = sum >> 1;
#endif
}

/* Reads a row (a, b) from the word x - 2^21 a - 2^42 b, where |x| < 2^20 and -2^20 < a <= 2^20. */
TAUEC_INLINE void unpack_row(int64_t *a, int64_t *b, int64_t word)
{
    int64_t rounded = word + ((int64_t)1 << 20) + ((int64_t)1 << 41);

    *a = ((int64_t)1 << 20) - (rounded >> 21 & 0x1fffff);
    *b = -(rounded >> 42);
}

/* The matrix of RUN_STEPS steps. One word holds the low bits of f and, above them, the matrix's
 * first row; another holds g and the second row; so a step on two words moves all six numbers.
 * The matrix is never singular, which keeps an entry from reaching -2^20 and a sum of the two
 * words from overflowing. */
TAUEC_INLINE transition divsteps_run(int64_t *zeta, uint64_t f, uint64_t g)
{
    int64_t first = (int64_t)(f & 0xfffff) - ((int64_t)1 << 41);
    int64_t second = (int64_t)(g & 0xfffff) - ((int64_t)1 << 62);
    transition t;

    TAUEC_UNROLLED_FOR (int i = 0; i < RUN_STEPS; i++)
        divstep(zeta, &first, &second);
    unpack_row(&t.u, &t.v, first);
    unpack_row(&t.q, &t.r, second);
    return t;
}

/* The matrix of one to three runs, from the low 60 bits of f and g. */
TAUEC_INLINE transition divsteps(int64_t *zeta, uint64_t f, uint64_t g, int runs)
{
    transition all = divsteps_run(zeta, f, g), last = all;

    while (--runs > 0) {
        uint64_t next_f = ((uint64_t)last.u * f + (uint64_t)last.v * g) >> RUN_STEPS;

        g = ((uint64_t)last.q * f + (uint64_t)last.r * g) >> RUN_STEPS;
        f = next_f;
        last = divsteps_run(zeta, f, g);
        all = (transition){last.u * all.u + last.v * all.q, last.u * all.v + last.v * all.r,
                           last.q * all.u + last.r * all.q, last.q * all.v + last.r * all.r};
    }
    return all;
}

#endif
