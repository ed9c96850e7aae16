/* Carry-less products from integer ones. They are constant-time where the multiplier is. */
#include "field/portable/vec.h"

#define EVERY_FOURTH_BIT UINT64_C(0x1111111111111111)

/* a x^n, for n < 64. */
TAUEC_INLINE vec shifted(uint64_t a, int n)
{
    return vec_of(a << n, a >> 1 >> (63 - n));
}

/* Each operand is cut into four combs of every fourth bit. In the integer product of two combs,
 * each column's sum stays inside its own four bits, so its lowest bit is the carry-less result.
 * That holds for sums up to 15, so a's top four bits are multiplied apart. */
vec tauec_clmul(uint64_t a, uint64_t b)
{
    uint64_t rest = a & UINT64_MAX >> 4;
    vec product = vec_of(0, 0);

    TAUEC_UNROLLED_FOR (int k = 0; k < 4; k++) {
        vec columns = vec_of(0, 0), keep = vec_of(EVERY_FOURTH_BIT << k, EVERY_FOURTH_BIT << k);

        TAUEC_UNROLLED_FOR (int i = 0; i < 4; i++) {
            uint64_t hi = 0;
            uint64_t lo = tauec_mul_add(rest & EVERY_FOURTH_BIT << i,
                                        b & EVERY_FOURTH_BIT << ((k - i) & 3), 0, &hi);

            columns = vec_xor(columns, vec_of(lo, hi));
        }
        product = vec_xor(product, vec_and(columns, keep));
        product = vec_xor(product, shifted(b & tauec_mask_odd(a >> (60 + k)), 60 + k));
    }
    return product;
}

/* Moves bit i of a to bit 2i. */
static uint64_t spread(uint32_t a)
{
    uint64_t x = a;

    x = (x | x << 16) & UINT64_C(0x0000ffff0000ffff);
    x = (x | x << 8) & UINT64_C(0x00ff00ff00ff00ff);
    x = (x | x << 4) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    x = (x | x << 2) & UINT64_C(0x3333333333333333);
    return (x | x << 1) & UINT64_C(0x5555555555555555);
}

vec tauec_clmul_square(uint64_t a)
{
    return vec_of(spread((uint32_t)a), spread((uint32_t)(a >> 32)));
}

vec tauec_clmul_sparse(uint64_t a, uint64_t k)
{
    vec product = vec_of(0, 0);

    for (; k != 0; k &= k - 1)
        product = vec_xor(product, shifted(a, __builtin_ctzll(k)));
    return product;
}
