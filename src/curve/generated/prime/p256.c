/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#define INSTANCE p256
#define GFP_WORDS 4
#define GFP_REDUCTION GFP_P256
#define GFP_ADX_HEADER "field/generated/adx/p256.h"

#include "curve/prime/instance_impl.h"
