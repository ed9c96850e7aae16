/* What the two-lane build of a field gives to its one-lane sibling, which has the rest of the
 * lambda coordinates and so makes the table of all of them. */
#ifndef TAUEC_CURVE_BINARY_LAMBDA_LANES_H
#define TAUEC_CURVE_BINARY_LAMBDA_LANES_H

#include "curve/arith.h"

#define TWO_LANES_NAME(part) TAUEC_INSTANCE_NAME(part, FE_NAME, vpclmul)

void TWO_LANES_NAME(lookup)(uint64_t *entry, const uint64_t *entries, unsigned count,
                            uint64_t index);
void TWO_LANES_NAME(frobenius)(const tauec_curve *c, tauec_proj *r, unsigned count);
void TWO_LANES_NAME(double_n)(const tauec_curve *c, tauec_proj *r, unsigned count);
void TWO_LANES_NAME(add_entry)(const tauec_curve *c, tauec_proj *r, const uint64_t *q,
                               tauec_mask negate);

extern const tauec_point_ops_x2 TWO_LANES_NAME(x2);
extern const tauec_point_ops TWO_LANES_NAME(lambda);

#endif
