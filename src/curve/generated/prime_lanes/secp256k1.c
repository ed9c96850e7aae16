/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE secp256k1
#define GFP_BITS 256
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 9
#define GFP_INVERSE 0x12253531
#define GFP_P(X) X(0x1ffffc2f) X(0x1ffffff7) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0xffffff)
#define GFP_ONE(X) X(0x7a20) X(0x100) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x1a428400) X(0xf44001) X(0x10000) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_EIGHT_P(X) X(0x3fffe178) X(0x3fffffbe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x7fffffe)
#define GFP_DIGITS(X) X(-977) X(-8) X(0) X(0) X(0) X(0) X(0) X(0) X(16777216)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 5
#define GFP_INVERSE 0x8091dd2253531
#define GFP_P(X) X(0xffffefffffc2f) X(0xfffffffffffff) X(0xfffffffffffff) X(0xfffffffffffff) X(0xffffffffffff)
#define GFP_ONE(X) X(0x1000003d10) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x7a2000e90a100) X(0x100000) X(0x0) X(0x0) X(0x0)
#define GFP_SCALE(X) X(0x1) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x7a2000e90a100) X(0x100000) X(0x0) X(0x0) X(0x0)
#define GFP_DIGITS(X) X(-4294968273) X(0) X(0) X(0) X(281474976710656)
#endif

#include "curve/prime/lanes_impl.h"
