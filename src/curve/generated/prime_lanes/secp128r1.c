/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE secp128r1
#define GFP_BITS 128
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 5
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1ffffbff) X(0xfff)
#define GFP_ONE(X) X(0x20000) X(0x0) X(0x0) X(0x8000000) X(0x0)
#define GFP_RR(X) X(0x90) X(0x220) X(0x800) X(0x26000) X(0x0)
#define GFP_EIGHT_P(X) X(0x3ffffff8) X(0x3ffffffe) X(0x3ffffffe) X(0x3fffdffe) X(0x7ffe)
#define GFP_DIGITS(X) X(-1) X(0) X(0) X(-1024) X(4096)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 3
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0xfffffffffffff) X(0xfdfffffffffff) X(0xffffff)
#define GFP_ONE(X) X(0x10000000) X(0x0) X(0x200000)
#define GFP_RR(X) X(0x24000000) X(0x8000000110) X(0x4c0000)
#define GFP_SCALE(X) X(0x1) X(0x200000000000) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x2000000) X(0x10) X(0x40000)
#define GFP_DIGITS(X) X(-1) X(-35184372088832) X(16777216)
#endif

#include "curve/prime/lanes_impl.h"
