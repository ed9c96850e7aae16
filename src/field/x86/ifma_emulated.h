/* The two products of IFMA in plain C, for a vec of any width. */
#ifndef TAUEC_FIELD_X86_IFMA_EMULATED_H
#define TAUEC_FIELD_X86_IFMA_EMULATED_H

TAUEC_NOINLINE vec add_half_product(vec c, vec a, vec b, bool high)
{
    const uint64_t mask = ((uint64_t)1 << 52) - 1;

    for (int i = 0; i < VEC_LANES; i++) {
        __uint128_t product = (__uint128_t)(a[i] & mask) * (b[i] & mask);

        c[i] += (uint64_t)(high ? product >> 52 : product) & mask;
    }
    return c;
}

#define vec_add_low(c, a, b) add_half_product(c, a, b, false)
#define vec_add_high(c, a, b) add_half_product(c, a, b, true)

#endif
