/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE secp224r1
#define GFP_BITS 224
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 8
#define GFP_INVERSE 0x1fffffff
#define GFP_P(X) X(0x1) X(0x0) X(0x0) X(0x1ffffe00) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffff)
#define GFP_ONE(X) X(0x1fffff00) X(0x1fffffff) X(0x1fffffff) X(0x1ffff) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x10000) X(0x0) X(0x0) X(0x1c000000) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1f)
#define GFP_EIGHT_P(X) X(0x20000008) X(0x1fffffff) X(0x1fffffff) X(0x3fffefff) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0xfffffe)
#define GFP_DIGITS(X) X(1) X(0) X(0) X(-512) X(0) X(0) X(0) X(2097152)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 5
#define GFP_INVERSE 0xfffffffffffff
#define GFP_P(X) X(0x1) X(0xff00000000000) X(0xfffffffffffff) X(0xfffffffffffff) X(0xffff)
#define GFP_ONE(X) X(0xffff000000000) X(0xfffffffffffff) X(0xfffffff) X(0x0) X(0x0)
#define GFP_RR(X) X(0xfff0000000001) X(0xff000000fffff) X(0xffffffff) X(0xfffffffffe000) X(0xffff)
#define GFP_SCALE(X) X(0xfffff00000000) X(0xfffffffffffff) X(0xffffff) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0xfff0000000000) X(0xfffffffffffff) X(0xffffffff) X(0x0) X(0x0)
#define GFP_DIGITS(X) X(1) X(-17592186044416) X(0) X(0) X(65536)
#endif

#include "curve/prime/lanes_impl.h"
