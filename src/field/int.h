/* Fixed-size unsigned integers: the form in which scalars and coordinates pass between layers.
 * Every function is constant-time in the values, and lets its result alias its operands. */
#ifndef TAUEC_FIELD_INT_H
#define TAUEC_FIELD_INT_H

#include "field/generated/config.h"
#include "field/word.h"

#define TAUEC_INT_BYTES ((size_t)8 * TAUEC_WORDS)

/* Least significant word first. In a binary field, bit i is the coefficient of x^i. */
typedef struct {
    uint64_t w[TAUEC_WORDS];
} tauec_int;

/* Reads len big-endian bytes, where len <= TAUEC_INT_BYTES. */
void tauec_int_from_bytes(tauec_int *r, const uint8_t *in, size_t len);

/* Writes the low len bytes of a, big-endian, where len <= TAUEC_INT_BYTES. */
void tauec_int_to_bytes(uint8_t *out, size_t len, const tauec_int *a);

tauec_mask tauec_int_is_zero(const tauec_int *a);
tauec_mask tauec_int_equal(const tauec_int *a, const tauec_int *b);
tauec_mask tauec_int_less(const tauec_int *a, const tauec_int *b);

/* Whether a < 2^bits. */
tauec_mask tauec_int_fits(const tauec_int *a, unsigned bits);

/* r = a + b and r = a - b, wrapping. They return the carry or the borrow. */
tauec_mask tauec_int_add(tauec_int *r, const tauec_int *a, const tauec_int *b);
tauec_mask tauec_int_sub(tauec_int *r, const tauec_int *a, const tauec_int *b);

/* The two halves of ab, for the low `words` words of a and b. Here nothing may alias. */
void tauec_int_mul(tauec_int *high, tauec_int *low, const tauec_int *a, const tauec_int *b,
                   unsigned words);

void tauec_int_xor(tauec_int *r, const tauec_int *a, const tauec_int *b);

/* r = mask ? a : b */
void tauec_int_select(tauec_int *r, tauec_mask mask, const tauec_int *a, const tauec_int *b);

/* r = a >> bits, where bits < 64 is public. */
void tauec_int_shift_right(tauec_int *r, const tauec_int *a, unsigned bits);

/* The count < 64 bits of a from bit `from` on, both public. Bits past the end are zero. */
TAUEC_INLINE uint64_t tauec_int_bits(const tauec_int *a, unsigned from, unsigned count)
{
    unsigned word = from / 64, shift = from % 64;
    uint64_t low = word < TAUEC_WORDS ? a->w[word] : 0;
    uint64_t high = word + 1 < TAUEC_WORDS ? a->w[word + 1] : 0;

    return (low >> shift | high << 1 << (63 - shift)) & (((uint64_t)1 << count) - 1);
}

#endif
