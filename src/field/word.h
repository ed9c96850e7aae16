/* 64-bit words: masks, carries and products, none of which branches on its operands. */
#ifndef TAUEC_FIELD_WORD_H
#define TAUEC_FIELD_WORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "field/assumptions.h"

#define TAUEC_INLINE static inline __attribute__((always_inline))
#define TAUEC_NOINLINE static __attribute__((noinline, unused))

/* A loop whose bounds are constants once its function is inlined, and which must then vanish. */
#ifdef __clang__
#define TAUEC_UNROLLED_FOR _Pragma("clang loop unroll(full)") for
#else
#define TAUEC_UNROLLED_FOR _Pragma("GCC unroll 64") for
#endif

/* A truth value that may be secret: all ones or all zeros. */
typedef uint64_t tauec_mask;

#define TAUEC_TRUE (~(tauec_mask)0)
#define TAUEC_FALSE ((tauec_mask)0)

/* Returns x, hiding its origin so that the compiler cannot turn masking back into a branch. */
TAUEC_INLINE uint64_t tauec_barrier(uint64_t x)
{
    __asm__("" : "+r"(x));
    return x;
}

/* The mask of x's lowest bit. */
TAUEC_INLINE tauec_mask tauec_mask_odd(uint64_t x)
{
    return tauec_barrier(0 - (x & 1));
}

/* The mask of x's highest bit. */
TAUEC_INLINE tauec_mask tauec_mask_negative(uint64_t x)
{
    return tauec_barrier(0 - (x >> 63));
}

TAUEC_INLINE tauec_mask tauec_mask_zero(uint64_t x)
{
    return tauec_mask_negative(~x & (x - 1));
}

/* mask ? a : b */
TAUEC_INLINE uint64_t tauec_select(tauec_mask mask, uint64_t a, uint64_t b)
{
    return b ^ (mask & (a ^ b));
}

/* Returns a + b + *carry and leaves the carry out, 0 or 1, in *carry. */
TAUEC_INLINE uint64_t tauec_add_carry(uint64_t a, uint64_t b, uint64_t *carry)
{
#ifdef __SIZEOF_INT128__
    __uint128_t sum = (__uint128_t)a + b + *carry;

    *carry = (uint64_t)(sum >> 64);
    return (uint64_t)sum;
#else
    uint64_t sum = a + b + *carry;

    *carry = ((a & b) | ((a | b) & ~sum)) >> 63;
    return sum;
#endif
}

/* Returns a - b - *borrow and leaves the borrow out, 0 or 1, in *borrow. */
TAUEC_INLINE uint64_t tauec_sub_borrow(uint64_t a, uint64_t b, uint64_t *borrow)
{
    uint64_t difference = a - b - *borrow;

    *borrow = ((~a & b) | (~(a ^ b) & difference)) >> 63;
    return difference;
}

/* Returns the low word of a * b + c + *carry and leaves the high word in *carry. */
TAUEC_INLINE uint64_t tauec_mul_add(uint64_t a, uint64_t b, uint64_t c, uint64_t *carry)
{
#ifdef __SIZEOF_INT128__
    __uint128_t t = (__uint128_t)a * b + c + *carry;

    *carry = (uint64_t)(t >> 64);
    return (uint64_t)t;
#else
    uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
    uint64_t low = a0 * b0 + (uint32_t)c + (uint32_t)*carry;
    uint64_t cross = a1 * b0 + (low >> 32) + (c >> 32);
    uint64_t middle = a0 * b1 + (uint32_t)cross + (*carry >> 32);

    *carry = a1 * b1 + (cross >> 32) + (middle >> 32);
    return middle << 32 | (uint32_t)low;
#endif
}

/* Zeroes memory in a way that the compiler may not remove. */
TAUEC_INLINE void tauec_wipe(void *p, size_t len)
{
    __builtin_memset(p, 0, len);
    __asm__ volatile("" : : "r"(p) : "memory");
}

#endif
