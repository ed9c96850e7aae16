/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE prime192v1
#define GFP_BITS 192
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 7
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0x1fffffff) X(0x1fffffff) X(0x1fffffbf) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x3ffff)
#define GFP_ONE(X) X(0x800) X(0x0) X(0x20000) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x400000) X(0x0) X(0x0) X(0x1) X(0x0) X(0x20) X(0x0)
#define GFP_EIGHT_P(X) X(0x3ffffff8) X(0x3ffffffe) X(0x3ffffdfe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x1ffffe)
#define GFP_DIGITS(X) X(-1) X(0) X(-64) X(0) X(0) X(0) X(262144)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 4
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0xfffffffffffff) X(0xfffffffffefff) X(0xfffffffffffff) X(0xfffffffff)
#define GFP_ONE(X) X(0x10000) X(0x10000000) X(0x0) X(0x0)
#define GFP_RR(X) X(0x100000000) X(0x200000000000) X(0x0) X(0x10)
#define GFP_SCALE(X) X(0x1) X(0x1000) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x100000000) X(0x100000000000) X(0x0) X(0x0)
#define GFP_DIGITS(X) X(-1) X(-4096) X(0) X(68719476736)
#endif

#include "curve/prime/lanes_impl.h"
