/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE wtls9
#define GFP_BITS 160
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 6
#define GFP_INVERSE 0xeeb6191
#define GFP_P(X) X(0x1ffc808f) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x7fff)
#define GFP_ONE(X) X(0x1fdc4000) X(0x6) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x10000000) X(0x1e0ba7f0) X(0x30) X(0x0) X(0x0) X(0x0)
#define GFP_EIGHT_P(X) X(0x3fe40478) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3fffe)
#define GFP_DIGITS(X) X(-229233) X(0) X(0) X(0) X(0) X(32768)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 4
#define GFP_INVERSE 0x1f1988eeb6191
#define GFP_P(X) X(0xffffffffc808f) X(0xfffffffffffff) X(0xfffffffffffff) X(0xf)
#define GFP_ONE(X) X(0x1000000000000) X(0x37f7) X(0x0) X(0x0)
#define GFP_RR(X) X(0x0) X(0xe100000000000) X(0xc3c174f) X(0x0)
#define GFP_SCALE(X) X(0x37f7100000000) X(0x0) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0x0) X(0x37f71000) X(0x0) X(0x0)
#define GFP_DIGITS(X) X(-229233) X(0) X(0) X(16)
#endif

#include "curve/prime/lanes_impl.h"
