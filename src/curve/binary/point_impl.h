/* What the two coordinate systems of y^2 + xy = x^3 + ax^2 + b share. Both have x = X/Z, and differ
 * in their second coordinate. */
#ifndef TAUEC_CURVE_BINARY_POINT_IMPL_H
#define TAUEC_CURVE_BINARY_POINT_IMPL_H

#include "curve/binary/arith.h"
#include "curve/binary/coefficient_impl.h"
#include "curve/binary/lanewise_impl.h"
#include "field/gf2m_invert_impl.h"

#define ENTRY_WORDS (4 * FE_VECS)
#include "curve/lookup_impl.h"

typedef struct __attribute__((may_alias)) {
    fe x, y;
} entry;

static __attribute__((flatten)) void point_frobenius(const tauec_curve *c, tauec_proj *r,
                                                     unsigned count)
{
    point p = *(point *)r;

    (void)c;
    point_square(&p, count);
    *(point *)r = p;
}

static tauec_mask point_x_is_zero(const tauec_curve *c, const tauec_proj *p)
{
    (void)c;
    return fe_is_zero(&((const point *)p)->x);
}

static tauec_mask point_z_is_zero(const tauec_curve *c, const tauec_proj *p)
{
    (void)c;
    return fe_is_zero(&((const point *)p)->z);
}

static bool point_has_x(const tauec_curve *c, const tauec_proj *p, const tauec_int *x)
{
    fe t;

    (void)c;
    fe_from_words(&t, x->w);
    fe_mul(&t, &t, &((const point *)p)->z);
    fe_add(&t, &t, &((const point *)p)->x);
    return fe_is_zero(&t) != 0;
}

/* r[i] = (X/Z, Y/Z) of p[i], or (X/Z, Y/Z^2), by Montgomery's simultaneous inversion: invert the
 * product of every Z, and then remove one factor at a time, starting with the last. A lone Z = 0
 * gives (0, 0). */
static void point_divide(entry *r, const tauec_proj *p, size_t count, bool z_squared)
{
    fe inverse = ((const point *)p)->z, z_inverse;

    for (size_t i = 1; i < count; i++) {
        r[i].x = inverse;
        fe_mul(&inverse, &inverse, &((const point *)&p[i])->z);
    }
    fe_invert(&inverse, &inverse);
    for (size_t i = count; i-- > 0;) {
        const point *q = (const point *)&p[i];

        z_inverse = inverse;
        if (i > 0) {
            fe_mul(&z_inverse, &inverse, &r[i].x);
            fe_mul(&inverse, &inverse, &q->z);
        }
        fe_mul(&r[i].x, &q->x, &z_inverse);
        if (z_squared)
            fe_sqr(&z_inverse, &z_inverse);
        fe_mul(&r[i].y, &q->y, &z_inverse);
    }
}

/* r = the standard coordinates xy, which came from p. Wipes xy. */
static void point_export(tauec_affine *r, entry *xy, const tauec_proj *p)
{
    fe_to_int(&r->x, &xy->x);
    fe_to_int(&r->y, &xy->y);
    r->infinity = fe_is_zero(&((const point *)p)->z);
    tauec_wipe(xy, sizeof *xy);
}

#endif
