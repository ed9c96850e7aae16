/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#define INSTANCE p4_friendly
#define GFP_WORDS 4
#define GFP_REDUCTION reduce_friendly

#include "curve/prime/instance_impl.h"
