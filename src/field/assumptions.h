/* What the arithmetic assumes of C, beyond C11 and GNU C's attributes, builtins and inline
 * assembly. It does not assume an int or a size_t of more than 16 bits. */
#ifndef TAUEC_FIELD_ASSUMPTIONS_H
#define TAUEC_FIELD_ASSUMPTIONS_H

#include <stdint.h>

_Static_assert(__CHAR_BIT__ == 8, "a byte has 8 bits");
_Static_assert(sizeof(long) >= 4 && sizeof(long long) == 8, "the builtins' operands fit");

_Static_assert((int8_t)(uint8_t)0x80 == -128 && (int32_t)UINT32_MAX == -1 &&
                   (int64_t)UINT64_MAX == -1,
               "conversion to a signed type wraps");
_Static_assert(-5 >> 1 == -3 && (int32_t)-5 >> 1 == -3 && (int64_t)-5 >> 1 == -3,
               "a right shift extends the sign");

#endif
