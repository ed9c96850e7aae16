/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE secp160r1
#define GFP_BITS 160
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 6
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0x1fffffff) X(0x1ffffffb) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x7fff)
#define GFP_ONE(X) X(0x4000) X(0x10000) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x10000000) X(0x0) X(0x4) X(0x8) X(0x0) X(0x0)
#define GFP_EIGHT_P(X) X(0x3ffffff8) X(0x3fffffde) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3fffe)
#define GFP_DIGITS(X) X(-1) X(-4) X(0) X(0) X(0) X(32768)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 4
#define GFP_INVERSE 0xfffff80000001
#define GFP_P(X) X(0xfffff7fffffff) X(0xfffffffffffff) X(0xfffffffffffff) X(0xf)
#define GFP_ONE(X) X(0x1000000000000) X(0x8000000) X(0x0) X(0x0)
#define GFP_RR(X) X(0x0) X(0x100000000000) X(0x1000000) X(0x4)
#define GFP_SCALE(X) X(0x100000000) X(0x800) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x0) X(0x80000001000) X(0x0) X(0x0)
#define GFP_DIGITS(X) X(-2147483649) X(0) X(0) X(16)
#endif

#include "curve/prime/lanes_impl.h"
