/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#define INSTANCE p8
#define GFP_WORDS 8
#define GFP_REDUCTION GFP_MONTGOMERY
#define GFP_ADX_HEADER "field/generated/adx/p8.h"

#include "curve/prime/instance_impl.h"
