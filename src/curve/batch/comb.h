/* Multiples of fixed points, for every item of a pass. */
#ifndef TAUEC_CURVE_BATCH_COMB_H
#define TAUEC_CURVE_BATCH_COMB_H

#include "curve/batch/pass.h"

/* The contents of TAUEC_TABLE_BATCH_COMB, or of TAUEC_TABLE_BATCH_PUBLIC. */
size_t tauec_lane_comb_size(const tauec_group *g, bool vartime);
void tauec_lane_comb_fill(const tauec_group *g, uint64_t *table, const tauec_affine *p,
                          bool vartime);

/* The scratch memory that a pass of this many bundles needs, or one of fewer. */
size_t tauec_lane_comb_room(const tauec_group *g, size_t bundles);

/* r = the product of each item's term. Its table is the comb of the pass's kind, and with secret
 * scalars it is the same for all. */
void tauec_lane_comb_mul(tauec_pass pass, const tauec_pass_points *r, const tauec_term *terms);

#endif
