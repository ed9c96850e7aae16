/* Many independent additions of public points in affine coordinates, one to a lane. With the slope
 * s = (y1 + y2)/(x1 + x2), or the tangent's (x1^2 + y1)/x1:
 *
 *     x3 = s^2 + s + x1 + x2 + a,   y3 = s (x1 + x3) + x3 + y1.
 *
 * All the slopes share one inversion, so that each addition costs 5M + 1S, and Frobenius 2S. */
#ifndef TAUEC_CURVE_BINARY_BATCH_IMPL_H
#define TAUEC_CURVE_BINARY_BATCH_IMPL_H

#include "curve/binary/arith.h"
#include "field/gf2m_lanes_impl.h"

enum {
    BATCH_X = 0,
    BATCH_Y = 2 * FE_VECS
};

/* What an addition keeps while the inversion is pending. */
typedef struct __attribute__((may_alias)) {
    fe x1, y1, x_sum;
    fe numerator; /* times the denominators of all earlier additions */
    fe denominator;
} batch_pending;

_Static_assert(sizeof(batch_pending) == TAUEC_ADDITION_ELEMENTS * sizeof(fe), "scratch size");

/* The addition in a lane of the group that starts at `first`. A spare lane repeats the last. */
TAUEC_INLINE const tauec_addition *batch_lane(const tauec_addition *first, size_t left, size_t lane)
{
    return &first[lane < left ? lane : left - 1];
}

/* Squares x and y as often as each lane asks. */
TAUEC_INLINE void batch_frobenius(fe *x, fe *y, const unsigned count[VEC_LANES])
{
    unsigned first = count[0], last = count[VEC_LANES - 1];

    for (unsigned i = first < last ? first : last; i > 0; i--) {
        fe_sqr(x, x);
        fe_sqr(y, y);
    }
#if VEC_LANES == 2
    if (first != last) {
        fe behind;

        if (first > last)
            fe_first_lanes(&behind, x, y);
        else
            fe_second_lanes(&behind, x, y);
        for (unsigned i = first > last ? first - last : last - first; i > 0; i--)
            fe_sqr(&behind, &behind);
        if (first > last) {
            fe_blend_lanes(x, &behind, x);
            fe_second_lanes(y, &behind, y);
        } else {
            fe_first_lanes(x, x, &behind);
            fe_blend_lanes(y, y, &behind);
        }
    }
#endif
}

/* Where x1 = x2, takes the tangent. That is wrong if the points are opposite, and then the sum is
 * marked as infinity, but its denominator is still not zero and spoils no other addition. */
TAUEC_NOINLINE void batch_tangents(batch_pending *p, const tauec_mask same_x[VEC_LANES],
                                   const tauec_addition *first, size_t left)
{
    tauec_mask same_y[VEC_LANES];
    fe t;

    fe_lanes_are_zero(same_y, &p->numerator);
    for (size_t lane = 0; lane < VEC_LANES; lane++)
        if (same_x[lane] && !same_y[lane])
            *batch_lane(first, left, lane)->infinity = true;
    fe_sqr(&t, &p->x1);
    fe_add(&t, &t, &p->y1);
    fe_add_where(&p->numerator, &p->numerator, &t, vec_of_masks(same_x));
    fe_add_where(&p->denominator, &p->denominator, &p->x1, vec_of_masks(same_x));
}

/* Sets up the slopes of one group of lanes, and multiplies their denominators into `product`. */
FE_HOT void batch_begin(batch_pending *p, fe *product, const tauec_addition *first, size_t left)
{
    const uint64_t *lefts[VEC_LANES], *rights[VEC_LANES];
    tauec_mask negate[VEC_LANES], same_x[VEC_LANES];
    unsigned frobenius[VEC_LANES];
    fe x1, y1, x2, y2;

    TAUEC_UNROLLED_FOR (size_t lane = 0; lane < VEC_LANES; lane++) {
        const tauec_addition *a = batch_lane(first, left, lane);

        lefts[lane] = a->left;
        rights[lane] = a->right;
        frobenius[lane] = a->frobenius;
        negate[lane] = 0 - (tauec_mask)a->negate;
    }
    fe_gather(&x1, lefts, BATCH_X);
    fe_gather(&y1, lefts, BATCH_Y);
    batch_frobenius(&x1, &y1, frobenius);
    fe_copy(&p->x1, &x1);
    fe_copy(&p->y1, &y1);

    fe_gather(&x2, rights, BATCH_X);
    fe_gather(&y2, rights, BATCH_Y);
    fe_add_where(&y2, &y2, &x2, vec_of_masks(negate));
    fe_add(&p->numerator, &y1, &y2);
    fe_add(&x2, &x1, &x2);
    fe_copy(&p->x_sum, &x2);
    fe_copy(&p->denominator, &x2);
    fe_lanes_are_zero(same_x, &x2);
    if (same_x[0] | same_x[VEC_LANES - 1])
        batch_tangents(p, same_x, first, left);

    fe_mul(&p->numerator, &p->numerator, product);
    fe_mul(product, product, &p->denominator);
}

/* Finishes one group. `inverse` is that of the product as batch_begin left it, and becomes that of
 * the product as batch_begin found it. */
FE_HOT void batch_finish(const batch_pending *p, fe *inverse, const fe *a,
                         const tauec_addition *first, size_t left)
{
    uint64_t *sums[VEC_LANES];
    fe slope, x3, y3;

    fe_mul(&slope, &p->numerator, inverse);
    fe_mul(inverse, inverse, &p->denominator);
    fe_sqr(&x3, &slope);
    fe_add(&x3, &x3, &slope);
    fe_add(&x3, &x3, &p->x_sum);
    fe_add(&x3, &x3, a);
    fe_add(&y3, &p->x1, &x3);
    fe_mul(&y3, &y3, &slope);
    fe_add(&y3, &y3, &x3);
    fe_add(&y3, &y3, &p->y1);

    TAUEC_UNROLLED_FOR (size_t lane = 0; lane < VEC_LANES; lane++)
        sums[lane] = batch_lane(first, left, lane)->sum;
    fe_scatter(sums, BATCH_X, &x3);
    fe_scatter(sums, BATCH_Y, &y3);
}

static void batch_add_many(const tauec_curve *c, const tauec_addition *additions, size_t count,
                           uint64_t *scratch)
{
    batch_pending *pending = (batch_pending *)scratch;
    size_t i;
    fe product, a;

    fe_from_words(&a, c->a.w);
    fe_set_word(&product, 1);
    for (i = 0; i < count; i += VEC_LANES)
        batch_begin(&pending[i / VEC_LANES], &product, &additions[i], count - i);
    fe_invert_lanes(&product, &product);
    while (i > 0) {
        i -= VEC_LANES;
        batch_finish(&pending[i / VEC_LANES], &product, &a, &additions[i], count - i);
    }
}

#endif
