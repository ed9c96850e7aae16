/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE wtls8
#define GFP_BITS 112
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 5
#define GFP_INVERSE 0x8763a29
#define GFP_P(X) X(0x1ffffde7) X(0x1fffffff) X(0x1fffffff) X(0x1ffffff) X(0x0)
#define GFP_ONE(X) X(0x0) X(0x2190) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x0) X(0x0) X(0x4667100) X(0x0) X(0x0)
#define GFP_EIGHT_P(X) X(0x3fffef38) X(0x3ffffffe) X(0x3ffffffe) X(0x2ffffffe) X(0xffffffffffffffff)
#define GFP_DIGITS(X) X(-537) X(0) X(0) X(33554432) X(0)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 3
#define GFP_INVERSE 0xd77a848763a29
#define GFP_P(X) X(0xffffffffffde7) X(0xfffffffffffff) X(0xff)
#define GFP_ONE(X) X(0x1900000000000) X(0x2) X(0x0)
#define GFP_RR(X) X(0x0) X(0x6671000000000) X(0x4)
#define GFP_SCALE(X) X(0x2190000) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x0) X(0x21900000) X(0x0)
#define GFP_DIGITS(X) X(-537) X(0) X(256)
#endif

#include "curve/prime/lanes_impl.h"
