/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE brainpoolp256r1
#define GFP_BITS 256
#define GFP_RECIPROCAL 385

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 9
#define GFP_INVERSE 0xefd89b9
#define GFP_P(X) X(0x1f6e5377) X(0x9a40e8) X(0x9880a08) X(0x17ec47aa) X(0x18d726e3) X(0x5484ec1) X(0x6f0f998) X(0x1b743dd5) X(0xa9fb57)
#define GFP_ONE(X) X(0x1b5059b0) X(0x313d450) X(0x167e1e7f) X(0x3b29011) X(0x17a8b54c) X(0x2713baa) X(0x12d13378) X(0x1a346805) X(0x20df86)
#define GFP_RR(X) X(0xcfa250c) X(0x1a0aef44) X(0x1fdcc796) X(0x22b39b2) X(0x1a222ecf) X(0x5f28997) X(0xf3d8346) X(0xc735f5b) X(0x2e71a4)
#define GFP_EIGHT_P(X) X(0x3b729bb8) X(0x24d20746) X(0x2c40503f) X(0x3f623d51) X(0x26b9371c) X(0x2a42760d) X(0x3787ccc0) X(0x3ba1eea8) X(0x54fdabd)
#define GFP_DIGITS(X) X(-9546889) X(10109161) X(159910408) X(-135510102) X(-120117532) X(88624834) X(116455832) X(-76268075) X(11139928)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 5
#define GFP_INVERSE 0x75590cefd89b9
#define GFP_P(X) X(0x3481d1f6e5377) X(0x23d5262028201) X(0xd838d726e3bf6) X(0xa9bc3e660a909) X(0xa9fb57dba1ee)
#define GFP_ONE(X) X(0x13d450da82cd8) X(0xa4046cfc3cfe3) X(0xbaabd45aa60ec) X(0x165a266f02713) X(0x106fc368d1a0)
#define GFP_RR(X) X(0x577a233e8943) X(0x67365fdcc796d) X(0x4cbe888bb3c45) X(0xb6f3d83462f94) X(0xb9c6918e6be)
#define GFP_SCALE(X) X(0xcb7e2e091ac89) X(0xdc2ad9dfd7dfe) X(0x27c728d91c409) X(0x5643c199f56f6) X(0x5604a8245e11)
#define GFP_INVERSE_SCALE(X) X(0x8c33bb147a09) X(0x1c71a9a3a7c30) X(0xd2846e837d2d4) X(0xbbe6288a1c831) X(0x5d00deb17812)
#define GFP_DIGITS(X) X(923714848707447) X(630373994365441) X(3803818230692854) X(2986015453128969) X(186896975897070)
#endif

#include "curve/prime/lanes_impl.h"
