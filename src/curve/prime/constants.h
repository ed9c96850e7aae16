/* What the formulas must know about a prime curve. scripts/generate writes these. */
#ifndef TAUEC_CURVE_PRIME_CONSTANTS_H
#define TAUEC_CURVE_PRIME_CONSTANTS_H

#include "curve/glv.h"
#include "field/gfp.h"

/* The formulas run on a model of the curve with a = 0 or a = -3, to which (x, y) -> (u^2 x, u^3 y)
 * maps it. Every named curve has one, and most are their own, with u = 1. */
struct tauec_prime_curve {
    tauec_prime_field field;
    const tauec_glv *glv; /* NULL unless a = 0 */
    tauec_int a, b;       /* of the model, as field elements */

    tauec_int u, u_inverse; /* as integers */

    /* One field product with these takes an integer coordinate to the model, or back. */
    tauec_int x_in, y_in;   /* u^2 R^2 and u^3 R^2 */
    tauec_int x_out, y_out; /* 1/u^2 and 1/u^3 */
};

#endif
