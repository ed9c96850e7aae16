/* Residues of n words modulo an odd m, in plain C.
 * n is a constant at every call. Everything is constant-time, and results may alias operands
 * unless they are wide, which means 2n words long. */
#ifndef TAUEC_FIELD_RESIDUE_H
#define TAUEC_FIELD_RESIDUE_H

#include "field/portable/words.h"

#define WIDE_WORDS (2 * TAUEC_WORDS)

/* Word by word, which leaves the compiler free to keep either side in registers. */
TAUEC_INLINE void residue_copy(uint64_t *r, const uint64_t *a, int n)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        r[i] = a[i];
}

/* r = t = t mod m, for a t below 2m that has `carry` for its bit 64n. r is not t. */
TAUEC_INLINE void residue_trim(uint64_t *r, uint64_t *t, tauec_mask carry, const uint64_t *m, int n)
{
    residue_copy(r, t, n);
    words_trim(t, r, carry, m, n);
    residue_copy(r, t, n);
}

TAUEC_INLINE void residue_add(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m,
                              int n)
{
    uint64_t t[TAUEC_WORDS];

    residue_copy(t, a, n);
    residue_trim(r, t, words_add(t, b, n), m, n);
}

TAUEC_INLINE void residue_sub(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m,
                              int n)
{
    uint64_t t[TAUEC_WORDS];

    residue_copy(t, a, n);
    words_add_if(t, m, words_sub(t, b, n), n);
    residue_copy(r, t, n);
}

/* r = a/2 */
TAUEC_INLINE void residue_half(uint64_t *r, const uint64_t *a, const uint64_t *m, int n)
{
    uint64_t t[TAUEC_WORDS + 1];

    residue_copy(t, a, n);
    t[n] = words_add_if(t, m, tauec_mask_odd(t[0]), n);
    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        r[i] = (t[i] >> 1) + (t[i + 1] << 63);
}

TAUEC_INLINE void residue_product(uint64_t *wide, const uint64_t *a, const uint64_t *b, int n)
{
    wide[n] = words_mul(wide, a, b[0], n);
    TAUEC_UNROLLED_FOR (int i = 1; i < n; i++)
        wide[n + i] = words_mul_add(&wide[i], a, b[i], n);
}

/* Each product of two different words is taken once, and doubled. */
TAUEC_INLINE void residue_square(uint64_t *wide, const uint64_t *a, int n)
{
    wide[0] = wide[2 * n - 1] = 0;
    wide[n] = words_mul(&wide[1], &a[1], a[0], n - 1);
    TAUEC_UNROLLED_FOR (int i = 1; i < n - 1; i++)
        wide[n + i] = words_mul_add(&wide[2 * i + 1], &a[i + 1], a[i], n - 1 - i);
    words_add_squares(wide, a, n);
}

/* Montgomery's reduction: r = wide / 2^(64n) mod m, where wide's high half is below m and
 * `inverse` is -1/m mod 2^64. Multiples of m clear the low half, leaving at most m of it. */
TAUEC_INLINE void residue_montgomery(uint64_t *r, const uint64_t *wide, const uint64_t *m,
                                     uint64_t inverse, int n)
{
    uint64_t t[WIDE_WORDS], high[TAUEC_WORDS];

    residue_copy(t, wide, n);
    residue_copy(high, &wide[n], n);
    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        t[n + i] = words_mul_add(&t[i], m, t[i] * inverse, n);
    residue_trim(r, &t[n], words_add(&t[n], high, n), m, n);
}

#endif
