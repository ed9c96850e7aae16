/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#define INSTANCE p6
#define GFP_WORDS 6
#define GFP_REDUCTION GFP_MONTGOMERY
#define GFP_ADX_HEADER "field/generated/adx/p6.h"

#include "curve/prime/instance_impl.h"
