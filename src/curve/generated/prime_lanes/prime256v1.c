/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE prime256v1
#define GFP_BITS 256
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 9
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1ff) X(0x0) X(0x0) X(0x40000) X(0x1fe00000) X(0xffffff)
#define GFP_ONE(X) X(0x20) X(0x0) X(0x0) X(0x1fffc000) X(0x1fffffff) X(0x1fffffff) X(0x1f7fffff) X(0x3ffffff) X(0x0)
#define GFP_RR(X) X(0xc00) X(0x0) X(0x1fff0000) X(0x1fdfffff) X(0x1fbfffff) X(0x1fffffff) X(0x1fffffff) X(0x1ffffffe) X(0x13)
#define GFP_EIGHT_P(X) X(0x3ffffff8) X(0x3ffffffe) X(0x3ffffffe) X(0x20000ffe) X(0x1fffffff) X(0x1fffffff) X(0x201fffff) X(0x3effffff) X(0x7fffffe)
#define GFP_DIGITS(X) X(-1) X(0) X(0) X(512) X(0) X(0) X(262144) X(-2097152) X(16777216)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 5
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0xfffffffffffff) X(0xfffffffffff) X(0x0) X(0x1000000000) X(0xffffffff0000)
#define GFP_ONE(X) X(0x10) X(0xf000000000000) X(0xfffffffffffff) X(0xffeffffffffff) X(0xfffff)
#define GFP_RR(X) X(0x300) X(0xffffffff00000) X(0xffffefffffffb) X(0xfdfffffffffff) X(0x4ffffff)
#define GFP_SCALE(X) X(0x1) X(0xff00000000000) X(0xfffffffffffff) X(0xfffefffffffff) X(0xffff)
#define GFP_INVERSE_SCALE(X) X(0x100) X(0x0) X(0xfffffffffffff) X(0xfefffffffffff) X(0xffffff)
#define GFP_DIGITS(X) X(-1) X(17592186044416) X(0) X(68719476736) X(281474976645120)
#endif

#include "curve/prime/lanes_impl.h"
