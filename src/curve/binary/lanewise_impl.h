/* The formulas that act on every lane alike, so that one lane and two can share them. Costs count
 * products M and squares S. */
#ifndef TAUEC_CURVE_BINARY_LANEWISE_IMPL_H
#define TAUEC_CURVE_BINARY_LANEWISE_IMPL_H

#include "field/gf2m_impl.h"

typedef struct __attribute__((may_alias)) {
    fe x, y, z;
} point;

/* (X, Y, Z) -> (X^2, Y^2, Z^2), `count` times, in either coordinate system. 3S each. */
TAUEC_INLINE void point_square(point *r, unsigned count)
{
    for (; count > 0; count--) {
        fe_sqr(&r->x, &r->x);
        fe_sqr(&r->y, &r->y);
        fe_sqr(&r->z, &r->z);
    }
}

/* r = r + (x, l, z) in the coordinates of "curve/binary/lambda_impl.h", where z = NULL stands
 * for 1. With U = X z, V = x Z, A = L z + l Z and B = (U + V)^2:
 *
 *     X' = AU AV,   L' = (AV + B)^2 + ABz (L + Z),   Z' = ABz Z.
 *
 * 11M + 2S, or 8M + 2S if z = 1. Equal summands have A = B = 0, and opposite ones B = 0 alone. */
TAUEC_INLINE void lambda_sum(point *r, const fe *x, const fe *l, const fe *z)
{
    fe u, lz, v, a, b, ab;

    fe_copy(&u, &r->x);
    fe_copy(&lz, &r->y);
    if (z != NULL) {
        fe_mul(&u, &u, z);
        fe_mul(&lz, &lz, z);
    }
    fe_mul(&v, x, &r->z);
    fe_mul(&a, l, &r->z);
    fe_add(&b, &u, &v);
    fe_sqr(&b, &b);
    fe_add(&a, &a, &lz);
    fe_mul(&v, &a, &v);
    fe_mul(&u, &a, &u);
    fe_mul(&ab, &a, &b);
    if (z != NULL)
        fe_mul(&ab, &ab, z);
    fe_mul(&r->x, &u, &v);
    fe_add(&v, &v, &b);
    fe_add(&u, &r->y, &r->z);
    fe_mul(&r->z, &ab, &r->z);
    fe_mul_add_sqr(&r->y, &ab, &u, &v);
}

#endif
