/* Limbs and masks as wide as a small processor's registers. Arithmetic on secrets uses nothing
 * wider, because compilers may carry from one register to the next with a branch. */
#ifndef TAUEC_FIELD_WORD_H
#define TAUEC_FIELD_WORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "field/assumptions.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a tauec_int is also an array of limbs");

#define TAUEC_INLINE static inline __attribute__((always_inline))
#define TAUEC_NOINLINE static __attribute__((noinline, unused))

#ifdef __clang__
#define TAUEC_UNROLLED_FOR _Pragma("clang loop unroll(full)") for
#else
#define TAUEC_UNROLLED_FOR _Pragma("GCC unroll 64") for
#endif

#if __SIZEOF_POINTER__ == 2
#define TAUEC_LIMB_BITS 16
typedef uint16_t __attribute__((may_alias)) tauec_limb;
typedef int16_t tauec_signed_limb;
#else
#define TAUEC_LIMB_BITS 32
typedef uint32_t __attribute__((may_alias)) tauec_limb;
typedef int32_t tauec_signed_limb;
#endif

/* A truth value that may be secret: all ones or all zeros. */
typedef tauec_limb tauec_mask;

#define TAUEC_TRUE (~(tauec_mask)0)
#define TAUEC_FALSE ((tauec_mask)0)

/* Returns x, hiding its origin so that the compiler cannot turn masking back into a branch. */
TAUEC_INLINE tauec_limb tauec_barrier(tauec_limb x)
{
    __asm__("" : "+r"(x));
    return x;
}

TAUEC_INLINE tauec_mask tauec_mask_odd(tauec_limb x)
{
    return tauec_barrier(0 - (x & 1));
}

TAUEC_INLINE tauec_mask tauec_mask_negative(tauec_limb x)
{
    return tauec_barrier((tauec_limb)((tauec_signed_limb)x >> (TAUEC_LIMB_BITS - 1)));
}

TAUEC_INLINE tauec_mask tauec_mask_zero(tauec_limb x)
{
    return tauec_mask_negative(~x & tauec_barrier(x - 1));
}

/* Zeroes memory in a way that the compiler may not remove. */
TAUEC_INLINE void tauec_wipe(void *p, size_t len)
{
    __builtin_memset(p, 0, len);
    __asm__ volatile("" : : "r"(p) : "memory");
}

#endif
