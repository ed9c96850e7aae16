/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE secp160k1
#define GFP_BITS 160
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 6
#define GFP_INVERSE 0x14ab2745
#define GFP_P(X) X(0x1fffac73) X(0x1ffffff7) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x7fff)
#define GFP_ONE(X) X(0x14e34000) X(0x20000) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x10000000) X(0xda25dd4) X(0x29c68) X(0x20) X(0x0) X(0x0)
#define GFP_EIGHT_P(X) X(0x3ffd6398) X(0x3fffffbe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3fffe)
#define GFP_DIGITS(X) X(-21389) X(-8) X(0) X(0) X(0) X(32768)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 4
#define GFP_INVERSE 0x361d4b4ab2745
#define GFP_P(X) X(0xffffeffffac73) X(0xfffffffffffff) X(0xfffffffffffff) X(0xf)
#define GFP_ONE(X) X(0xd000000000000) X(0x10000538) X(0x0) X(0x0)
#define GFP_RR(X) X(0x10000538d) X(0xa900000000000) X(0xa71a1b44bb) X(0x0)
#define GFP_SCALE(X) X(0x538d00000000) X(0x1000) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x0) X(0x10000538d000) X(0x0) X(0x0)
#define GFP_DIGITS(X) X(-4294988685) X(0) X(0) X(16)
#endif

#include "curve/prime/lanes_impl.h"
