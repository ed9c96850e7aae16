#include "field/int.h"

#include "field/contract.h"

void tauec_int_from_bytes(tauec_int *r, const uint8_t *in, size_t len)
{
    uint64_t *word = r->w;

    TAUEC_ASSERT(len <= TAUEC_INT_BYTES);
    *r = (tauec_int){{0}};
    for (; len >= 8; len -= 8, word++) {
        const uint8_t *p = in + len - 8;

        *word = (uint64_t)p[0] << 56 | (uint64_t)p[1] << 48 | (uint64_t)p[2] << 40 |
                (uint64_t)p[3] << 32 | (uint64_t)p[4] << 24 | (uint64_t)p[5] << 16 |
                (uint64_t)p[6] << 8 | p[7];
    }
    for (size_t i = 0; i < len; i++)
        *word = *word << 8 | in[i];
}

void tauec_int_to_bytes(uint8_t *out, size_t len, const tauec_int *a)
{
    const uint64_t *word = a->w;

    TAUEC_ASSERT(len <= TAUEC_INT_BYTES);
    for (; len >= 8; len -= 8, word++) {
        uint64_t value = *word;

        TAUEC_UNROLLED_FOR (size_t i = 0; i < 8; i++)
            out[len - 8 + i] = (uint8_t)(value >> (56 - 8 * i));
    }
    for (size_t i = 0; i < len; i++)
        out[len - 1 - i] = (uint8_t)(*word >> 8 * i);
}

tauec_mask tauec_int_is_zero(const tauec_int *a)
{
    return tauec_int_fits(a, 0);
}

tauec_mask tauec_int_equal(const tauec_int *a, const tauec_int *b)
{
    uint64_t difference = 0;

    for (size_t i = 0; i < TAUEC_WORDS; i++)
        difference |= a->w[i] ^ b->w[i];
    return tauec_mask_zero(difference);
}

tauec_mask tauec_int_less(const tauec_int *a, const tauec_int *b)
{
    uint64_t borrow = 0;

    for (size_t i = 0; i < TAUEC_WORDS; i++)
        tauec_sub_borrow(a->w[i], b->w[i], &borrow);
    return tauec_mask_odd(borrow);
}

tauec_mask tauec_int_fits(const tauec_int *a, unsigned bits)
{
    uint64_t excess = 0;

    for (size_t i = bits / 64; i < TAUEC_WORDS; i++)
        excess |= a->w[i] >> (i == bits / 64 ? bits % 64 : 0);
    return tauec_mask_zero(excess);
}

tauec_mask tauec_int_add(tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    uint64_t carry = 0;

    for (size_t i = 0; i < TAUEC_WORDS; i++)
        r->w[i] = tauec_add_carry(a->w[i], b->w[i], &carry);
    return tauec_mask_odd(carry);
}

tauec_mask tauec_int_sub(tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    uint64_t borrow = 0;

    for (size_t i = 0; i < TAUEC_WORDS; i++)
        r->w[i] = tauec_sub_borrow(a->w[i], b->w[i], &borrow);
    return tauec_mask_odd(borrow);
}

void tauec_int_mul(tauec_int *high, tauec_int *low, const tauec_int *a, const tauec_int *b,
                   unsigned words)
{
    TAUEC_ASSERT(high != low && high != a && high != b && low != a && low != b);
    *high = *low = (tauec_int){{0}};
    for (unsigned i = 0; i < words; i++) {
        uint64_t carry = 0;

        low->w[i] = tauec_mul_add(a->w[0], b->w[i], high->w[0], &carry);
        for (unsigned j = 1; j < words; j++)
            high->w[j - 1] = tauec_mul_add(a->w[j], b->w[i], high->w[j], &carry);
        high->w[words - 1] = carry;
    }
}

void tauec_int_xor(tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    for (size_t i = 0; i < TAUEC_WORDS; i++)
        r->w[i] = a->w[i] ^ b->w[i];
}

void tauec_int_select(tauec_int *r, tauec_mask mask, const tauec_int *a, const tauec_int *b)
{
    for (size_t i = 0; i < TAUEC_WORDS; i++)
        r->w[i] = tauec_select(mask, a->w[i], b->w[i]);
}

void tauec_int_shift_right(tauec_int *r, const tauec_int *a, unsigned bits)
{
    for (size_t i = 0; i + 1 < TAUEC_WORDS; i++)
        r->w[i] = a->w[i] >> bits | a->w[i + 1] << 1 << (63 - bits);
    r->w[TAUEC_WORDS - 1] = a->w[TAUEC_WORDS - 1] >> bits;
}
