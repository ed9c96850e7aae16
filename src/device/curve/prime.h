/* What the formulas must know about a prime curve. They run on a model of it with a = 0 or a = -3,
 * to which (x, y) -> (u^2 x, u^3 y) maps it. */
#ifndef TAUEC_CURVE_PRIME_H
#define TAUEC_CURVE_PRIME_H

#include "curve/arith.h"
#include "field/gfp.h"

typedef struct {
    tauec_int beta; /* a cube root of 1 */
} tauec_glv;

struct tauec_prime_curve {
    tauec_prime_field field;
    const tauec_glv *glv;   /* NULL unless a = 0 */
    tauec_int a, b;         /* of the model, as field elements */
    tauec_int x_in, y_in;   /* u^2 R^2 and u^3 R^2 */
    tauec_int x_out, y_out; /* 1/u^2 and 1/u^3 */
};

extern const tauec_point_ops tauec_jacobian;

#endif
