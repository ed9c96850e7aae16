/* One pass of a batch: as many items as are in the lanes at once. Item i is in lane i mod `lanes`
 * of bundle i / `lanes`, and spare lanes repeat the last item. */
#ifndef TAUEC_CURVE_BATCH_PASS_H
#define TAUEC_CURVE_BATCH_PASS_H

#include "curve/batch/lane_ops.h"
#include "curve/batch/scratch.h"
#include "curve/recode.h"

typedef struct {
    const tauec_curve *curve;
    const tauec_lane_ops *ops;
    size_t items, bundles;
    bool vartime;          /* the scalars are public */
    tauec_scratch scratch; /* what is left. A function that takes a pass by value gives it back. */
} tauec_pass;

/* A point for each item. */
typedef struct {
    tauec_bundle *points;
    tauec_mask *infinity; /* for every lane */
} tauec_pass_points;

/* The room that this many objects take in scratch memory. */
TAUEC_INLINE size_t tauec_room(size_t count, size_t size)
{
    return (count * size + TAUEC_BUNDLE_ALIGNMENT - 1) / TAUEC_BUNDLE_ALIGNMENT *
           TAUEC_BUNDLE_ALIGNMENT;
}

TAUEC_INLINE void *tauec_pass_take(tauec_pass *pass, size_t count, size_t size)
{
    return tauec_scratch_take(&pass->scratch, tauec_room(count, size));
}

TAUEC_INLINE tauec_bundle *tauec_bundle_at(const tauec_lane_ops *ops, const tauec_bundle *first,
                                           size_t index)
{
    return (tauec_bundle *)((const uint8_t *)first + index * ops->bundle_size);
}

/* Room for one bundle on the stack. */
typedef struct {
    _Alignas(TAUEC_BUNDLE_ALIGNMENT) uint8_t bytes[TAUEC_MAX_BUNDLE_SIZE];
} tauec_bundle_room;

/* Loads `lanes` consecutive entries of the group's plain coordinates. */
void tauec_load_entries(const tauec_group *g, const tauec_lane_ops *ops, tauec_bundle *r,
                        const uint64_t *entries);

/* The item in a lane, counting lanes through all the bundles. */
TAUEC_INLINE size_t tauec_pass_item(const tauec_pass *pass, size_t lane)
{
    return lane < pass->items ? lane : pass->items - 1;
}

/* A list of additions that will share one inversion. */
typedef struct {
    tauec_lane_sum *sums;
    size_t count;
    void *scratch;
} tauec_round;

TAUEC_INLINE size_t tauec_round_room(const tauec_lane_ops *ops, size_t sums)
{
    return tauec_room(sums, sizeof(tauec_lane_sum)) + tauec_room(sums, ops->bundle_size);
}

tauec_round tauec_round_new(tauec_pass *pass, size_t sums);

/* Lists one addition. */
TAUEC_INLINE void tauec_round_list(tauec_round *round, tauec_bundle *sum, const tauec_bundle *left,
                                   const tauec_bundle *right)
{
    round->sums[round->count++] = (tauec_lane_sum){sum, left, right, NULL};
}

/* Does the listed additions, if any, and empties the list. */
void tauec_round_run(const tauec_pass *pass, tauec_round *round);

/* r = r + q for every item, with no exceptional case. The round is empty, and has room for them. */
void tauec_pass_add_complete(const tauec_pass *pass, tauec_round *round, const tauec_pass_points *r,
                             const tauec_bundle *q);

/* Recodes every lane's scalar, and returns the number of positions. String s has the digits of all
 * the lanes at position i from digits[(i strings + s) lanes] on, where lanes counts all bundles. */
unsigned tauec_pass_recode(const tauec_pass *pass, int8_t *digits, const tauec_term *terms,
                           const tauec_regular_form *form);

#endif
