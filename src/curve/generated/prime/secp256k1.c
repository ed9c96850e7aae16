/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#define INSTANCE secp256k1
#define GFP_WORDS 4
#define GFP_REDUCTION GFP_SECP256K1
#define GFP_ADX_HEADER "field/generated/adx/secp256k1.h"

#include "curve/prime/instance_impl.h"
