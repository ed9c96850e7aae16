/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/vec.h"

#define INSTANCE brainpoolp224r1
#define GFP_BITS 224
#define GFP_RECIPROCAL 303

#if VEC_MULTIPLIER_BITS == 32
#define LIMB_BITS 29
#define FE_VECS 8
#define GFP_INVERSE 0x149c101
#define GFP_P(X) X(0x1ec8c0ff) X(0x1ed44fab) X(0x7c1d5e5) X(0x3af0f61) X(0x302575d) X(0x1343150c) X(0x12a8990d) X(0x1af826)
#define GFP_ONE(X) X(0x1063922f) X(0x2b5b377) X(0x1193d4d1) X(0x3cccbe7) X(0x103a98ca) X(0x139a16af) X(0xa72d8e6) X(0x144a55)
#define GFP_RR(X) X(0x14fa087e) X(0xda5e87d) X(0x336efb) X(0xe01aacc) X(0x37c8ef) X(0x1271acd1) X(0x17180d42) X(0x8a0a8)
#define GFP_EIGHT_P(X) X(0x364607f8) X(0x36a27d5e) X(0x3e0eaf2e) X(0x3d787b08) X(0x3812bae7) X(0x3a18a85f) X(0x3544c86b) X(0xd7c133)
#define GFP_DIGITS(X) X(-20397825) X(-19640404) X(130143718) X(61804385) X(50485085) X(-213707508) X(-223831794) X(1767463)
#endif

#if VEC_MULTIPLIER_BITS == 52
#define LIMB_BITS 52
#define FE_VECS 5
#define GFP_INVERSE 0xd216ae149c101
#define GFP_P(X) X(0xa89f57ec8c0ff) X(0x87b09f075797d) X(0xa18302575d1d7) X(0x34aa264366862) X(0xd7c1)
#define GFP_ONE(X) X(0x3363615102778) X(0xb846f7fde0a95) X(0x4b54e2edff56c) X(0xbbc091dff0166) X(0xd556)
#define GFP_RR(X) X(0x4382fb5a8c33) X(0xee62228ec8bb4) X(0x1064d00812056) X(0x5f9905ea0fbd8) X(0x41c3)
#define GFP_SCALE(X) X(0x2785e20b562f7) X(0x8f5cbf0389d68) X(0xb576cf5a8e842) X(0x6111c3fb2447) X(0x7936)
#define GFP_INVERSE_SCALE(X) X(0x54dfee33f288f) X(0x91162e6fe8af6) X(0x3ea10bc180b2a) X(0xa610e00bff89d) X(0xb119)
#define GFP_DIGITS(X) X(2966437254185215) X(2387082432838013) X(2841344833081815) X(926486256576610) X(55233)
#endif

#include "curve/prime/lanes_impl.h"
