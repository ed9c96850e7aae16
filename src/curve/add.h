/* Point operations that are built on any coordinate system's own. */
#ifndef TAUEC_CURVE_ADD_H
#define TAUEC_CURVE_ADD_H

#include "curve/arith.h"

/* A curve, and how a multiplication works on it: in which coordinates, and to which base. */
typedef struct {
    const tauec_curve *curve;
    const tauec_point_ops *ops;
    bool tau; /* digits stand at powers of tau, or else at powers of 2 */
} tauec_coordinates;

/* The fastest coordinates that are right for the whole subgroup. */
TAUEC_INLINE tauec_coordinates tauec_best_coordinates(const tauec_group *g)
{
    const tauec_curve *c = g->curve;

    return (tauec_coordinates){c, c->composite ? g->arith->plain : g->arith->fast,
                               c->koblitz != NULL};
}

/* r = base^count r */
TAUEC_INLINE void tauec_shift(const tauec_coordinates *s, tauec_proj *r, unsigned count)
{
    if (count > 0)
        (s->tau ? s->ops->frobenius : s->ops->double_n)(s->curve, r, count);
}

/* r = p where mask is all ones. */
void tauec_move_if(const tauec_coordinates *s, tauec_proj *r, const tauec_proj *p, tauec_mask mask);

/* r = r + q, or r + entry or r - entry, with no exceptional case, in constant time. */
void tauec_add_complete(const tauec_coordinates *s, tauec_proj *r, const tauec_proj *q);
void tauec_add_entry_complete(const tauec_coordinates *s, tauec_proj *r, const uint64_t *entry,
                              tauec_mask negate);

#endif
