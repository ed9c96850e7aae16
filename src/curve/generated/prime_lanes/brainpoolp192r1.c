/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE brainpoolp192r1
#define GFP_BITS 192
#define GFP_RECIPROCAL 336

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 7
#define GFP_INVERSE 0x16a2c2d9
#define GFP_P(X) X(0x1a86297) X(0x1e723b6f) X(0x14636de3) X(0x68c6127) X(0x36cda7a) X(0x1a0ec995) X(0x30c0b)
#define GFP_ONE(X) X(0x17f4ce80) X(0x108ff1f4) X(0xbfe2682) X(0x1e03dfcf) X(0x909fcd9) X(0x4bb6260) X(0x183f3)
#define GFP_RR(X) X(0xb515a6f) X(0xa1245b2) X(0xeae244b) X(0x137e052b) X(0x1510e8c5) X(0x1dcf21bc) X(0xe35f)
#define GFP_EIGHT_P(X) X(0x2d4314b8) X(0x3391db77) X(0x231b6f1e) X(0x3463093c) X(0x3b66d3d0) X(0x30764ca7) X(0x18605d)
#define GFP_DIGITS(X) X(27812503) X(-26068113) X(-194810396) X(109863208) X(57465466) X(-99694187) X(199692)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 4
#define GFP_INVERSE 0x496db56a2c2d9
#define GFP_P(X) X(0xe476de1a86297) X(0x3093d18db78fc) X(0x32a36cda7a346) X(0xc302f41d9)
#define GFP_ONE(X) X(0x99862c5bc0927) X(0x244cb7c57fd52) X(0x898ddece14f21) X(0xb26ce11cf)
#define GFP_RR(X) X(0x3b3449766f83a) X(0xcad8f34d07a30) X(0x6206ecc42ec55) X(0x5e7e4ea09)
#define GFP_SCALE(X) X(0x1b8921e579d69) X(0xcf6c2e7248703) X(0xcd5c932585cb9) X(0x3cfd0be26)
#define GFP_INVERSE_SCALE(X) X(0xa6e00e08b0661) X(0xc9504d7dd8062) X(0x36eb2498fa144) X(0xc251957e8)
#define GFP_DIGITS(X) X(4019186936865431) X(854582944823548) X(890839797048134) X(52348010969)
#endif

#include "curve/prime/lanes_impl.h"
