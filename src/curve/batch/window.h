/* Multiples of variable points, for every item of a pass. */
#ifndef TAUEC_CURVE_BATCH_WINDOW_H
#define TAUEC_CURVE_BATCH_WINDOW_H

#include "curve/batch/pass.h"

/* The scratch memory that a pass of this many bundles needs, or one of fewer. */
size_t tauec_lane_window_room(const tauec_group *g, size_t bundles);

/* r = the product of each item's term, whose point is finite. */
void tauec_lane_window_mul(tauec_pass pass, const tauec_pass_points *r, const tauec_term *terms);

#endif
