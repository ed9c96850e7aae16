/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#define INSTANCE secp521r1
#define GFP_WORDS 9
#define GFP_REDUCTION reduce_mersenne

#include "curve/prime/instance_impl.h"
