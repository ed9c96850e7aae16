/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE secp112r1
#define GFP_BITS 112
#define GFP_RECIPROCAL 298

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 5
#define GFP_INVERSE 0x1555b8dd
#define GFP_P(X) X(0x1ead208b) X(0x133403b5) X(0xfd8b8d7) X(0x1b6f855) X(0x0)
#define GFP_ONE(X) X(0x60000) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x0) X(0x120) X(0x0) X(0x0) X(0x0)
#define GFP_EIGHT_P(X) X(0x35690458) X(0x39a01dae) X(0x3ec5c6bb) X(0x2db7c2aa) X(0xffffffffffffffff)
#define GFP_DIGITS(X) X(-22208373) X(-214694986) X(265861336) X(28768341) X(0)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 3
#define GFP_INVERSE 0x555555555b8dd
#define GFP_P(X) X(0x68076bead208b) X(0x7c2abf62e35e6) X(0xdb)
#define GFP_ONE(X) X(0x30000000) X(0x0) X(0x0)
#define GFP_RR(X) X(0x0) X(0x90) X(0x0)
#define GFP_SCALE(X) X(0x3) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x0) X(0x30) X(0x0)
#define GFP_DIGITS(X) X(1830097353777291) X(2184368662394342) X(219)
#endif

#include "curve/prime/lanes_impl.h"
