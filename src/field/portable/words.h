/* Carry chains over n words, in plain C.
 * n is a constant at every call, and t overlaps no other operand. */
#ifndef TAUEC_FIELD_PORTABLE_WORDS_H
#define TAUEC_FIELD_PORTABLE_WORDS_H

#include "field/int.h"

/* t += a & mask. Returns the mask of the carry. */
TAUEC_INLINE tauec_mask words_add_if(uint64_t *t, const uint64_t *a, tauec_mask mask, int n)
{
    uint64_t carry = 0;

    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        t[i] = tauec_add_carry(t[i], a[i] & mask, &carry);
    return tauec_mask_odd(carry);
}

/* t += a. Returns the mask of the carry. */
TAUEC_INLINE tauec_mask words_add(uint64_t *t, const uint64_t *a, int n)
{
    return words_add_if(t, a, TAUEC_TRUE, n);
}

/* t -= a. Returns the mask of the borrow. */
TAUEC_INLINE tauec_mask words_sub(uint64_t *t, const uint64_t *a, int n)
{
    uint64_t borrow = 0;

    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        t[i] = tauec_sub_borrow(t[i], a[i], &borrow);
    return tauec_mask_odd(borrow);
}

/* Given r = t, makes t = r mod m, where r, with `carry` for its bit 64n, is below 2m. */
TAUEC_INLINE void words_trim(uint64_t *t, const uint64_t *r, tauec_mask carry, const uint64_t *m,
                             int n)
{
    tauec_mask keep = words_sub(t, m, n) & ~carry;

    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        t[i] = tauec_select(keep, r[i], t[i]);
}

/* t += ax. Returns the word that is carried out. */
TAUEC_INLINE uint64_t words_mul_add(uint64_t *t, const uint64_t *a, uint64_t x, int n)
{
    uint64_t carry = 0;

    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        t[i] = tauec_mul_add(a[i], x, t[i], &carry);
    return carry;
}

/* t = ax. Returns the word that is carried out. */
TAUEC_INLINE uint64_t words_mul(uint64_t *t, const uint64_t *a, uint64_t x, int n)
{
    uint64_t carry = 0;

    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++)
        t[i] = tauec_mul_add(a[i], x, 0, &carry);
    return carry;
}

/* t = 2t + the sum of a[i]^2 2^(128i), where t has 2n words and the result fits. */
TAUEC_INLINE void words_add_squares(uint64_t *t, const uint64_t *a, int n)
{
    uint64_t carry = 0, shifted_out = 0;

    TAUEC_UNROLLED_FOR (int i = 0; i < n; i++, t += 2) {
        uint64_t low = t[0] << 1 | shifted_out, high = t[1] << 1 | t[0] >> 63, square_high = carry;

        shifted_out = t[1] >> 63;
        t[0] = tauec_mul_add(a[i], a[i], low, &square_high);
        carry = 0;
        t[1] = tauec_add_carry(high, square_high, &carry);
    }
}

#endif
