/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE prime239v1
#define GFP_BITS 239
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 9
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0x1fffffff) X(0x3ffff) X(0x0) X(0x1fffff00) X(0x17ffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x7f)
#define GFP_ONE(X) X(0x400000) X(0x0) X(0x1ffff800) X(0x1fffffff) X(0x1) X(0x100000) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x0) X(0x10000) X(0x0) X(0x1fffffe0) X(0x17fffff) X(0x0) X(0x5000) X(0x0) X(0x0)
#define GFP_EIGHT_P(X) X(0x3ffffff8) X(0x201ffffe) X(0x1fffffff) X(0x3ffff7ff) X(0x3ffffffe) X(0x3ffffffc) X(0x3ffffffe) X(0x3ffffffe) X(0x3fe)
#define GFP_DIGITS(X) X(-1) X(262144) X(0) X(-256) X(-134217728) X(0) X(0) X(0) X(128)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 5
#define GFP_INVERSE 0x800000000001
#define GFP_P(X) X(0x7fffffffffff) X(0xff80000000000) X(0xfff7fffffffff) X(0xfffffffffffff) X(0x7fffffff)
#define GFP_ONE(X) X(0x200000) X(0xfffffffff0000) X(0xfff) X(0x100) X(0x0)
#define GFP_RR(X) X(0x80000000000) X(0xfffc000000000) X(0x5ffffffff) X(0x50000000) X(0x0)
#define GFP_SCALE(X) X(0x20000) X(0xffffffffff000) X(0xff) X(0x10) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x2000000) X(0xffffffff00000) X(0xffff) X(0x1000) X(0x0)
#define GFP_DIGITS(X) X(140737488355327) X(-8796093022208) X(-549755813888) X(0) X(2147483648)
#endif

#include "curve/prime/lanes_impl.h"
