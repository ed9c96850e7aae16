/* Residues of n words modulo an odd m, in plain C. n is a constant at every call.
 * Everything is constant-time, and lets its result alias its operands. */
#ifndef TAUEC_FIELD_PORTABLE_RESIDUE_H
#define TAUEC_FIELD_PORTABLE_RESIDUE_H

#include "field/int.h"

/* r = a + (m & mask), wrapping. Returns the carry. */
TAUEC_INLINE uint64_t residue_add_masked(uint64_t *r, const uint64_t *a, const uint64_t *m,
                                         tauec_mask mask, int n)
{
    uint64_t carry = 0;

    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        r[i] = tauec_add_carry(a[i], m[i] & mask, &carry);
    return carry;
}

/* r = a - b, wrapping. Returns the borrow. */
TAUEC_INLINE uint64_t residue_difference(uint64_t *r, const uint64_t *a, const uint64_t *b, int n)
{
    uint64_t borrow = 0;

    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        r[i] = tauec_sub_borrow(a[i], b[i], &borrow);
    return borrow;
}

/* r = a mod m, where a, with `top` as its word n, is below 2m. */
TAUEC_INLINE void residue_trim(uint64_t *r, const uint64_t *a, uint64_t top, const uint64_t *m,
                               int n)
{
    uint64_t less[TAUEC_WORDS];
    tauec_mask keep = tauec_mask_negative(top - residue_difference(less, a, m, n));

    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        r[i] = tauec_select(keep, a[i], less[i]);
}

TAUEC_INLINE void residue_add(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m,
                              int n)
{
    uint64_t sum[TAUEC_WORDS];

    residue_trim(r, sum, residue_add_masked(sum, a, b, TAUEC_TRUE, n), m, n);
}

TAUEC_INLINE void residue_sub(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m,
                              int n)
{
    uint64_t difference[TAUEC_WORDS];
    tauec_mask negative = tauec_mask_odd(residue_difference(difference, a, b, n));

    residue_add_masked(r, difference, m, negative, n);
}

/* Montgomery's product r = ab / 2^(64n) mod m, for a below m and any b, by operand scanning.
 * `inverse` is -1/m mod 2^64. The running sum t stays below 2m. */
TAUEC_INLINE void residue_montgomery(uint64_t *r, const uint64_t *a, const uint64_t *b,
                                     const uint64_t *m, uint64_t inverse, int n)
{
    uint64_t t[TAUEC_WORDS], top = 0;

    TAUEC_UNROLLED_FOR (int j = 0; j < n; j++)
        t[j] = 0;
    for (int i = 0; i < n; i++) {
        uint64_t product_carry = 0, modulus_carry = 0;
        uint64_t low = tauec_mul_add(a[0], b[i], t[0], &product_carry), q = low * inverse;

        tauec_mul_add(m[0], q, low, &modulus_carry);
        TAUEC_UNROLLED_FOR (int j = 1; j < n; j++) {
            low = tauec_mul_add(a[j], b[i], t[j], &product_carry);
            t[j - 1] = tauec_mul_add(m[j], q, low, &modulus_carry);
        }
        t[n - 1] = tauec_add_carry(product_carry, modulus_carry, &top);
    }
    residue_trim(r, t, top, m, n);
}

#endif
