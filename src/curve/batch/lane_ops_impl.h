/* The operations of "curve/batch/lane_ops.h" that are the same on every curve, for any number of
 * lanes. The includer has included its field in lanes, and defined struct tauec_bundle as fe x and
 * y, and these:
 *
 *   lanes_mul(r, a, b)
 *   lanes_invert_equal(c, r, a)                for an a whose lanes are equal
 *   bundle_negate_where(p, mask)
 *   chord(numerator, denominator, p, q)        the slope of the line through p and q
 *   tangent(c, numerator, denominator, p)
 *   sum_from_slope(c, r, p, q, slope)          r may be p or q */

_Static_assert(VEC_LANES <= TAUEC_MAX_LANES && sizeof(tauec_bundle) <= TAUEC_MAX_BUNDLE_SIZE,
               "the limits hold");

/* r = 1/a, where no lane of a is zero. The lanes are multiplied together, as in a butterfly, while
 * each keeps the product of all the others. */
TAUEC_NOINLINE void lanes_invert(const tauec_curve *c, fe *r, const fe *a)
{
    fe all, others, partner;

    fe_copy(&all, a);
    fe_set_one(&others);
    for (unsigned distance = 1; distance < VEC_LANES; distance *= 2) {
        fe_exchange_lanes(&partner, &all, distance);
        lanes_mul(&others, &others, &partner);
        lanes_mul(&all, &all, &partner);
    }
    lanes_invert_equal(c, &all, &all);
    lanes_mul(r, &all, &others);
}

/* Montgomery's simultaneous inversion, for 3M a division. Going forwards, each numerator is
 * multiplied by all earlier denominators. Going back, `running` is the inverse of those and its
 * own. A quotient takes the room of one bundle. */
typedef struct __attribute__((may_alias)) {
    fe numerator, denominator;
} quotient;

TAUEC_INLINE void quotient_begin(quotient *q, fe *running)
{
    lanes_mul(&q->numerator, &q->numerator, running);
    lanes_mul(running, running, &q->denominator);
}

TAUEC_INLINE void quotient_finish(fe *r, const quotient *q, fe *running)
{
    lanes_mul(r, &q->numerator, running);
    lanes_mul(running, running, &q->denominator);
}

static void store_masks(tauec_mask masks[VEC_LANES], vec mask)
{
    for (size_t lane = 0; lane < VEC_LANES; lane++)
        masks[lane] = vec_lane_word(mask, lane, 0);
}

LANES_HOT void finish_sum(const tauec_curve *c, tauec_bundle *r, const tauec_lane_sum *s,
                          const quotient *slope, fe *running)
{
    fe t;

    quotient_finish(&t, slope, running);
    sum_from_slope(c, r, s->left, s->right, &t);
}

/* 5M + S a sum. */
LANES_HOT void bundles_add(const tauec_curve *c, const tauec_lane_sum *sums, size_t count,
                           void *scratch)
{
    quotient *slopes = scratch;
    fe running;

    fe_set_one(&running);
    for (size_t i = 0; i < count; i++) {
        if (sums[i].left == sums[i].right)
            tangent(c, &slopes[i].numerator, &slopes[i].denominator, sums[i].left);
        else
            chord(&slopes[i].numerator, &slopes[i].denominator, sums[i].left, sums[i].right);
        quotient_begin(&slopes[i], &running);
    }
    lanes_invert(c, &running, &running);
    for (size_t i = count; i-- > 0;)
        finish_sum(c, sums[i].sum, &sums[i], &slopes[i], &running);
}

/* Where the x-coordinates are equal it takes the tangent, which for opposite points gives a slope
 * that is of no use, but spoils no other lane. */
static void bundles_add_complete(const tauec_curve *c, const tauec_lane_sum *sums, size_t count,
                                 void *scratch)
{
    quotient *slopes = scratch, doubling;
    tauec_bundle sum;
    fe running;

    fe_set_one(&running);
    for (size_t i = 0; i < count; i++) {
        quotient *slope = &slopes[i];

        chord(&slope->numerator, &slope->denominator, sums[i].left, sums[i].right);
        tangent(c, &doubling.numerator, &doubling.denominator, sums[i].right);

        const vec same_x = fe_zero_lanes(&slope->denominator);

        fe_select(&slope->numerator, same_x, &doubling.numerator, &slope->numerator);
        fe_select(&slope->denominator, same_x, &doubling.denominator, &slope->denominator);
        quotient_begin(slope, &running);
    }
    lanes_invert(c, &running, &running);
    for (size_t i = count; i-- > 0;) {
        const tauec_lane_sum *s = &sums[i];
        const vec none = vec_all(0), was_infinite = vec_of_masks(s->infinity);

        chord(&doubling.numerator, &doubling.denominator, s->left, s->right);

        const vec opposite = vec_select(fe_zero_lanes(&doubling.numerator), none,
                                        fe_zero_lanes(&doubling.denominator));
        const vec takes_right = vec_select(was_infinite, was_infinite, opposite);

        finish_sum(c, &sum, s, &slopes[i], &running);
        fe_select(&s->sum->x, takes_right, &s->right->x, &sum.x);
        fe_select(&s->sum->y, takes_right, &s->right->y, &sum.y);
        store_masks(s->infinity, vec_select(was_infinite, none, opposite));
    }
}

#include "curve/batch/lookup_impl.h"

/* These two take the coordinates as they are. */

static void bundle_from_points(tauec_bundle *r, const tauec_affine *const points[])
{
    const tauec_int *x[VEC_LANES], *y[VEC_LANES];

    for (size_t lane = 0; lane < VEC_LANES; lane++) {
        x[lane] = &points[lane]->x;
        y[lane] = &points[lane]->y;
    }
    fe_from_ints(&r->x, x);
    fe_from_ints(&r->y, y);
}

static void bundle_to_points(tauec_affine *const points[], const tauec_bundle *p, bool with_y)
{
    tauec_int *x[VEC_LANES], *y[VEC_LANES];

    for (size_t lane = 0; lane < VEC_LANES; lane++) {
        x[lane] = &points[lane]->x;
        y[lane] = &points[lane]->y;
    }
    fe_to_ints(x, &p->x);
    if (with_y)
        fe_to_ints(y, &p->y);
}

#define SHARED_LANE_OPS                                                                            \
    .lanes = VEC_LANES, .bundle_size = sizeof(tauec_bundle), .entry_size = 8 * LANE_ENTRY_WORDS,   \
    .to_entries = bundle_to_entries, .lookup = bundle_lookup,                                      \
    .lookup_vartime = bundle_lookup_vartime, .lookup_entry = bundle_lookup_entry,                  \
    .lookup_entry_vartime = bundle_lookup_entry_vartime, .add = bundles_add,                       \
    .add_complete = bundles_add_complete
