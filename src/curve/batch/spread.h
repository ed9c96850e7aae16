/* One multiple of a fixed point, with a quarter of the comb's rows in each of four lanes. It is
 * what TAUEC_TABLE_COMB is for in a group that has spread_ops. */
#ifndef TAUEC_CURVE_BATCH_SPREAD_H
#define TAUEC_CURVE_BATCH_SPREAD_H

#include "curve/batch/lane_ops.h"

size_t tauec_spread_comb_size(const tauec_group *g);
void tauec_spread_comb_fill(const tauec_group *g, void *table, const tauec_affine *p);

/* r = kp, in constant time. The caller wipes TAUEC_STACK_SPREAD of the stack. */
void tauec_spread_comb_mul(const tauec_group *g, tauec_affine *r, const tauec_int *k,
                           const void *table);

#endif
