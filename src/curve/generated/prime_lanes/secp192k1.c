/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE secp192k1
#define GFP_BITS 192
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 7
#define GFP_INVERSE 0x1446d879
#define GFP_P(X) X(0x1fffee37) X(0x1ffffff7) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x3ffff)
#define GFP_ONE(X) X(0x8e4800) X(0x4000) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x14400000) X(0x402789f) X(0x10000239) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_EIGHT_P(X) X(0x3fff71b8) X(0x3fffffbe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x1ffffe)
#define GFP_DIGITS(X) X(-4553) X(-8) X(0) X(0) X(0) X(0) X(262144)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 4
#define GFP_INVERSE 0xae55b7446d879
#define GFP_P(X) X(0xffffeffffee37) X(0xfffffffffffff) X(0xfffffffffffff) X(0xfffffffff)
#define GFP_ONE(X) X(0x1000011c90000) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0xc4fd100000000) X(0x100002392013) X(0x0) X(0x0)
#define GFP_SCALE(X) X(0x1000011c9) X(0x0) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x11c900000000) X(0x1000) X(0x0) X(0x0)
#define GFP_DIGITS(X) X(-4294971849) X(0) X(0) X(68719476736)
#endif

#include "curve/prime/lanes_impl.h"
