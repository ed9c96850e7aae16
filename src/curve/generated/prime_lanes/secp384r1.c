/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE secp384r1
#define GFP_BITS 384
#define GFP_RECIPROCAL 256

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 28
#define FE_VECS 14
#define GFP_INVERSE 0x1
#define GFP_P(X) X(0xfffffff) X(0xf) X(0x0) X(0xffff000) X(0xffeffff) X(0xfffffff) X(0xfffffff) X(0xfffffff) X(0xfffffff) X(0xfffffff) X(0xfffffff) X(0xfffffff) X(0xfffffff) X(0xfffff)
#define GFP_EIGHT_P(X) X(0x1ffffff8) X(0x1000007e) X(0xfffffff) X(0x1fff7fff) X(0x1ff7fffe) X(0x1ffffffe) X(0x1ffffffe) X(0x1ffffffe) X(0x1ffffffe) X(0x1ffffffe) X(0x1ffffffe) X(0x1ffffffe) X(0x1ffffffe) X(0x7ffffe)
#define GFP_ONE(X) X(0x100) X(0xffff000) X(0xfffffff) X(0xfffff) X(0x1000000) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x10000) X(0xfe00000) X(0xffffff) X(0x0) X(0x2) X(0x0) X(0xffffe00) X(0xfff) X(0x20000) X(0x100000) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_DIGITS(X) X(-1) X(16) X(0) X(-4096) X(-65536) X(0) X(0) X(0) X(0) X(0) X(0) X(0) X(0) X(1048576)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 8
#define GFP_INVERSE 0x100000001
#define GFP_P(X) X(0xffffffff) X(0xff00000000000) X(0xffffffeffffff) X(0xfffffffffffff) X(0xfffffffffffff) X(0xfffffffffffff) X(0xfffffffffffff) X(0xfffff)
#define GFP_ONE(X) X(0x100000000) X(0xffffffffff000) X(0xffffff) X(0x10) X(0x0) X(0x0) X(0x0) X(0x0)
#define GFP_RR(X) X(0x0) X(0xfe00000001000) X(0xffffff) X(0x20) X(0xfffffffe0000) X(0x20000000) X(0x100) X(0x0)
#define GFP_DIGITS(X) X(4294967295) X(-17592186044416) X(-16777216) X(0) X(0) X(0) X(0) X(1048576)
#endif

#include "curve/prime/lanes_impl.h"
