/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#include "field/generated/gf2m_176_43.h"

#include "curve/binary/instance_impl.h"
