/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#define INSTANCE sm2
#define GFP_WORDS 4
#define GFP_REDUCTION GFP_SM2
#define GFP_ADX_HEADER "field/generated/adx/sm2.h"

#include "curve/prime/instance_impl.h"
