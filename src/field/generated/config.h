/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_CONFIG_H
#define TAUEC_FIELD_CONFIG_H

#define TAUEC_CURVE_COUNT 82
#define TAUEC_WORDS 9 /* 64-bit words in the widest field element or scalar */

#endif
