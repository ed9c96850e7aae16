/* Many multiplications at once, with the contracts of "curve/group.h".
 *
 * Each item gets the result that it gets alone. The items run in the lanes of the group's batch
 * back end and share their inversions, or else one by one: where there is no such back end, or too
 * few items to repay it. Which way is taken depends on nothing secret.
 *
 * `scratch` has tauec_batch_scratch_size bytes, of any alignment. NULL makes the items run one by
 * one. Secrets are wiped from it. */
#ifndef TAUEC_CURVE_BATCH_BATCH_H
#define TAUEC_CURVE_BATCH_BATCH_H

#include "curve/group.h"

typedef enum {
    TAUEC_BATCH_MUL_BASE,
    TAUEC_BATCH_MUL_X,
    TAUEC_BATCH_CHECK
} tauec_batch_operation;

/* What this many items need. It is bounded for any count, and 0 if they run one by one. */
size_t tauec_batch_scratch_size(const tauec_group *g, tauec_batch_operation op, size_t count);

/* r[i] = k[i] G. It runs in lanes only with the generator's batch comb, and reads its comb only
 * for items that run one by one. */
void tauec_mul_base_many(const tauec_group *g, tauec_affine *r, const tauec_int *k, size_t count,
                         const tauec_table *comb, const tauec_table *batch_comb, void *scratch);

/* r[i] = the product of terms[i], whose point is finite. Only x and `infinity` are set. */
void tauec_mul_x_many(const tauec_group *g, tauec_affine *r, const tauec_term *terms, size_t count,
                      void *scratch);

/* Whether a check whose every term has a table is faster alone than in this group's lanes. */
bool tauec_tables_beat_lanes(const tauec_group *g);

/* Sets each verdict to what tauec_sum_matches_vartime gives. A check runs in lanes only if some
 * term has a batch table, and at most one has none. */
void tauec_check_many_vartime(const tauec_group *g, tauec_check *checks, size_t count,
                              void *scratch);

#endif
