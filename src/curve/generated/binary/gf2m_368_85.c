/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/generated/gf2m_368_85.h"

#include "curve/binary/instance_impl.h"
