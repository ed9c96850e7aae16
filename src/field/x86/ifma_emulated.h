/* The two products of IFMA in plain C, for a vec of any width. */
#ifndef TAUEC_FIELD_X86_IFMA_EMULATED_H
#define TAUEC_FIELD_X86_IFMA_EMULATED_H

/* Unrolling calls to these would gain nothing, and treble the time to compile. */
#undef TAUEC_UNROLLED_FOR
#define TAUEC_UNROLLED_FOR for

#define LOW_BITS(a, count) ((a) & (((uint64_t)1 << (count)) - 1))

TAUEC_NOINLINE vec vec_add_low(vec c, vec a, vec b)
{
    return c + LOW_BITS(a * b, 52);
}

/* By halves of 26 bits, whose products fit a word. */
TAUEC_NOINLINE vec vec_add_high(vec c, vec a, vec b)
{
    const vec a0 = LOW_BITS(a, 26), a1 = LOW_BITS(a >> 26, 26);
    const vec b0 = LOW_BITS(b, 26), b1 = LOW_BITS(b >> 26, 26);

    return c + a1 * b1 + ((a1 * b0 + a0 * b1 + (a0 * b0 >> 26)) >> 26);
}

#endif
