/* The sum that Horner's rule carries from digit to digit. It stays where it is, or moves into lanes
 * until it ends. */
#ifndef TAUEC_CURVE_RUNNING_SUM_H
#define TAUEC_CURVE_RUNNING_SUM_H

#include "curve/add.h"
#include "curve/batch/lane_ops.h"

typedef struct {
    tauec_lane_point in_lanes;
    const tauec_coordinates *coords;
    tauec_proj *point;
    const tauec_lane_point_ops *lanes; /* NULL while it is in `point` */
} tauec_running_sum;

/* NULL if the group's sums do best where they are. */
TAUEC_INLINE const tauec_lane_point_ops *tauec_lanes_for_sums(const tauec_group *g)
{
    return g->spread_ops != NULL ? g->spread_ops->spread->point : NULL;
}

TAUEC_INLINE void tauec_running_begin(tauec_running_sum *r, const tauec_coordinates *coords,
                                      tauec_proj *point, const tauec_lane_point_ops *lanes)
{
    r->coords = coords;
    r->point = point;
    r->lanes = lanes;
    if (lanes != NULL)
        lanes->enter(&r->in_lanes, point);
}

TAUEC_INLINE void tauec_running_shift(tauec_running_sum *r, unsigned count)
{
    if (r->lanes != NULL)
        r->lanes->double_n(r->coords->curve, &r->in_lanes, count);
    else
        tauec_shift(r->coords, r->point, count);
}

/* The incomplete addition. */
TAUEC_INLINE void tauec_running_add(tauec_running_sum *r, const uint64_t *entry, tauec_mask negate)
{
    if (r->lanes != NULL)
        r->lanes->add_entry(&r->in_lanes, entry, negate);
    else
        r->coords->ops->add_entry(r->coords->curve, r->point, entry, negate);
}

/* Leaves the sum in its point, where it may go on. */
TAUEC_INLINE void tauec_running_end(tauec_running_sum *r)
{
    if (r->lanes != NULL)
        r->lanes->leave(r->coords->curve, r->point, &r->in_lanes);
    r->lanes = NULL;
}

#endif
