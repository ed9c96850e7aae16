/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE secp224k1
#define GFP_BITS 224
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 8
#define GFP_INVERSE 0x198d139b
#define GFP_P(X) X(0x1fffe56d) X(0x1ffffff7) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffffff) X(0x1fffff)
#define GFP_ONE(X) X(0x1a9300) X(0x800) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x10690000) X(0x9301611) X(0x40000d) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_EIGHT_P(X) X(0x3fff2b68) X(0x3fffffbe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0x3ffffffe) X(0xfffffe)
#define GFP_DIGITS(X) X(-6803) X(-8) X(0) X(0) X(0) X(0) X(0) X(2097152)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 5
#define GFP_INVERSE 0x2a00a198d139b
#define GFP_P(X) X(0xffffeffffe56d) X(0xfffffffffffff) X(0xfffffffffffff) X(0xfffffffffffff) X(0xffff)
#define GFP_ONE(X) X(0x1a93000000000) X(0x10000) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x0) X(0x2c2306900000) X(0x100003526) X(0x0) X(0x0)
#define GFP_SCALE(X) X(0x1a9300000000) X(0x1000) X(0x0) X(0x0) X(0x0)
#define GFP_INVERSE_SCALE(X) X(0xa930000000000) X(0x100001) X(0x0) X(0x0) X(0x0)
#define GFP_DIGITS(X) X(-4294974099) X(0) X(0) X(0) X(65536)
#endif

#include "curve/prime/lanes_impl.h"
