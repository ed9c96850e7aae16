/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#define INSTANCE p521
#define GFP_WORDS 9
#define GFP_REDUCTION GFP_P521
#define GFP_ADX_HEADER "field/generated/adx/p521.h"

#include "curve/prime/instance_impl.h"
