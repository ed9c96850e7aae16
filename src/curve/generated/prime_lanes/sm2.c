/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE sm2
#define GFP_BITS 256
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 9
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0x1fffffff) X(0x1fffffff) X(0x3f) X(0x1ffffe00) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fdfffff) X(0xffffff)
#define GFP_ONE(X) X(0x20) X(0x0) X(0x1ffff800) X(0x3fff) X(0x0) X(0x0) X(0x0) X(0x4000000) X(0x0)
#define GFP_RR(X) X(0xc00) X(0x4000) X(0x1fff0000) X(0x17ffff) X(0x400000) X(0x2000000) X(0x0) X(0x1) X(0x10)
#define GFP_EIGHT_P(X) X(0x3ffffff8) X(0x3ffffffe) X(0x200001fe) X(0x3fffefff) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3efffffe) X(0x7fffffe)
#define GFP_DIGITS(X) X(-1) X(0) X(64) X(-512) X(0) X(0) X(0) X(-2097152) X(16777216)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 5
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0xfffffffffffff) X(0xff00000000fff) X(0xfffffffffffff) X(0xfffffffffffff) X(0xfffffffeffff)
#define GFP_ONE(X) X(0x10) X(0xffffffff0000) X(0x0) X(0x0) X(0x100000)
#define GFP_RR(X) X(0x20000000300) X(0xffffffff00000) X(0x100000002) X(0x200000001000) X(0x4000000)
#define GFP_SCALE(X) X(0x1) X(0xffffffff000) X(0x0) X(0x0) X(0x10000)
#define GFP_INVERSE_SCALE(X) X(0x100) X(0xffffffff00000) X(0x0) X(0x0) X(0x1000000)
#define GFP_DIGITS(X) X(-1) X(-17592186040320) X(0) X(0) X(281474976645120)
#endif

#include "curve/prime/lanes_impl.h"
