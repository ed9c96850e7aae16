/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE brainpoolp160r1
#define GFP_BITS 160
#define GFP_RECIPROCAL 280

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 6
#define GFP_INVERSE 0xdbcb311
#define GFP_P(X) X(0x1515620f) X(0xd9ec09c) X(0x17f1eb65) X(0xb3b8c1) X(0x4a5f737) X(0x74af)
#define GFP_ONE(X) X(0x1ed7faf4) X(0x13160a0e) X(0x1c7e739a) X(0x16f97e43) X(0xcb0bd49) X(0x6841)
#define GFP_RR(X) X(0x18d82014) X(0xce95a59) X(0xc3e5b44) X(0x1cedb31f) X(0x1416acee) X(0x30e4)
#define GFP_EIGHT_P(X) X(0x28ab1078) X(0x2cf604e4) X(0x3f8f5b2a) X(0x259dc60c) X(0x252fb9b7) X(0x3a578)
#define GFP_DIGITS(X) X(-183148017) X(228507805) X(-135140507) X(11778242) X(77985591) X(29871)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 4
#define GFP_INVERSE 0x22ab3adbcb311
#define GFP_P(X) X(0x3d8139515620f) X(0xdc60dfc7ad95b) X(0x95e4a5f737059) X(0xe)
#define GFP_ONE(X) X(0x33285470650a9) X(0x5d590302100ed) X(0xcfc6d7701d5e4) X(0x5)
#define GFP_RR(X) X(0x4a1f4b0d713b8) X(0x3cd4a2bac55b0) X(0x19a2c362e4dde) X(0x2)
#define GFP_SCALE(X) X(0x286f88eeaaa1d) X(0xe341240d5b541) X(0xa5bade8f32484) X(0x7)
#define GFP_INVERSE_SCALE(X) X(0xd799fcb970600) X(0x69d880e52d8a6) X(0xbd4f9d7208f8a) X(0xd)
#define GFP_DIGITS(X) X(1082003547316751) X(3876938070022491) X(2636948312387673) X(14)
#endif

#include "curve/prime/lanes_impl.h"
