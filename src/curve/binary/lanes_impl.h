/* The tauec_lane_ops of one binary field. With the slope s of the line through two points:
 *
 *     x3 = s^2 + s + x1 + x2 + a,   y3 = s (x1 + x3) + x3 + y1. */
#ifndef TAUEC_CURVE_BINARY_LANES_IMPL_H
#define TAUEC_CURVE_BINARY_LANES_IMPL_H

#include "curve/batch/lane_ops.h"
#include "field/gf2m_lanes_impl.h"

#define LANES_HOT FE_HOT
#define lanes_mul fe_mul
#define ENTRIES_PACKED 0

struct tauec_bundle {
    fe x, y;
};

TAUEC_INLINE void lanes_invert_equal(const tauec_curve *c, fe *r, const fe *a)
{
    (void)c;
    fe_invert(r, a);
}

TAUEC_INLINE void bundle_negate_where(tauec_bundle *p, vec mask)
{
    fe_add_where(&p->y, &p->y, &p->x, mask);
}

TAUEC_INLINE void chord(fe *numerator, fe *denominator, const tauec_bundle *p,
                        const tauec_bundle *q)
{
    fe_add(numerator, &p->y, &q->y);
    fe_add(denominator, &p->x, &q->x);
}

TAUEC_INLINE void tangent(const tauec_curve *c, fe *numerator, fe *denominator,
                          const tauec_bundle *p)
{
    (void)c;
    fe_sqr(numerator, &p->x);
    fe_add(numerator, numerator, &p->y);
    fe_copy(denominator, &p->x);
}

TAUEC_INLINE void sum_from_slope(const tauec_curve *c, tauec_bundle *r, const tauec_bundle *p,
                                 const tauec_bundle *q, const fe *slope)
{
    fe t, x3;

    fe_from_words(&x3, c->a.w);
    fe_sqr(&t, slope);
    fe_add(&t, &t, &x3);
    fe_add(&t, &t, slope);
    fe_add(&t, &t, &q->x); /* x1 + x3 */
    fe_add(&x3, &t, &p->x);
    fe_mul(&t, &t, slope);
    fe_add(&t, &t, &x3);
    fe_add(&r->y, &t, &p->y);
    fe_copy(&r->x, &x3);
}

#include "curve/batch/lane_ops_impl.h"

static void bundle_load(const tauec_curve *c, tauec_bundle *r, const tauec_affine *const points[])
{
    (void)c;
    bundle_from_points(r, points);
}

static void bundle_store(const tauec_curve *c, tauec_affine *const points[], const tauec_bundle *p,
                         bool with_y)
{
    (void)c;
    bundle_to_points(points, p, with_y);
}

/* 2S for each power of tau. */
static __attribute__((flatten)) void bundles_frobenius(const tauec_curve *c, tauec_bundle *r,
                                                       const tauec_bundle *p, size_t count,
                                                       unsigned power)
{
    fe x, y;

    (void)c;
    for (size_t i = 0; i < count; i++) {
        fe_copy(&x, &p[i].x);
        fe_copy(&y, &p[i].y);
        for (unsigned j = 0; j < power; j++) {
            fe_sqr(&x, &x);
            fe_sqr(&y, &y);
        }
        fe_copy(&r[i].x, &x);
        fe_copy(&r[i].y, &y);
    }
}

const tauec_lane_ops TAUEC_LANE_OPS(FE_NAME) = {
    SHARED_LANE_OPS,
    .load = bundle_load,
    .store = bundle_store,
    .endomorphism = bundles_frobenius,
};

#endif
