/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE brainpoolp320r1
#define GFP_BITS 320
#define GFP_RECIPROCAL 310

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 12
#define GFP_INVERSE 0xa8a9e69
#define GFP_P(X) X(0x11b32e27) X(0x6a0958f) X(0x4fb0a3f) X(0x573d8f1) X(0xdef4f9) X(0x7d37b7a) X(0x197e63f) X(0xbda403c) X(0x17e13c78) X(0x1b5e27d) X(0x14d791c8) X(0x1)
#define GFP_ONE(X) X(0xb18e34a) X(0x86a84ec) X(0x6f0a0cc) X(0x13d2035f) X(0x4cdd807) X(0x15eb708b) X(0x6456eff) X(0xe58bb14) X(0x38bebf8) X(0xe1e844a) X(0x12c5ab4b) X(0x0)
#define GFP_RR(X) X(0xe70e6e3) X(0xe2a9cfc) X(0x176eadbe) X(0x10c2789b) X(0xf65d8d6) X(0xf7bbea8) X(0x99f5f38) X(0x1b397a22) X(0x186ea74f) X(0x18aa587b) X(0xafd06cb) X(0x0)
#define GFP_EIGHT_P(X) X(0x2d997138) X(0x3504ac7b) X(0x27d851f8) X(0x2b9ec788) X(0x26f7a7c8) X(0x3e9bdbcf) X(0x2cbf31f8) X(0x3ed201df) X(0x3f09e3c1) X(0x2daf13ec) X(0x26bc8e3f) X(0xc)
#define GFP_DIGITS(X) X(-239915481) X(111187344) X(83561023) X(91478257) X(14611705) X(131300218) X(26732095) X(198852668) X(-136233864) X(28697214) X(-187199032) X(2)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 7
#define GFP_INVERSE 0xe9ba22a8a9e69
#define GFP_P(X) X(0x412b1f1b32e27) X(0xec7893ec28fcd) X(0x6f40def4f92b9) X(0xe065f98fcfa6f) X(0x7e13c785ed201) X(0x5e472036bc4fb) X(0xd3)
#define GFP_ONE(X) X(0x5629b5b61d749) X(0x9a3e3b7594be6) X(0x43640366a8385) X(0x42036c73b2160) X(0x1ac341ec044e9) X(0x6b7b3ecdf5daa) X(0x8c)
#define GFP_RR(X) X(0xa50bc29c12838) X(0x7a3d9b2483cf3) X(0x8a7c42ba92bcc) X(0xe4d5a06243072) X(0xe72f3ab2a9725) X(0x3094a15b23b84) X(0xd3)
#define GFP_SCALE(X) X(0xbed4e0e4cd1d9) X(0x13876c13d7032) X(0x90bf210b06d46) X(0x1f9a067030590) X(0x81ec387a12dfe) X(0xa1b8dfc943b04) X(0x2c)
#define GFP_INVERSE_SCALE(X) X(0xe9560e6268199) X(0xb5f613661f13c) X(0x3ff233bf32643) X(0x64021a7059b9c) X(0x903349ca78577) X(0x9ffa6625fabd5) X(0x46)
#define GFP_DIGITS(X) X(1146455380405799) X(4160041951334349) X(1957190546985657) X(3947657332324975) X(2217974670742017) X(1658553218352379) X(211)
#endif

#include "curve/prime/lanes_impl.h"
