/* The conditions of "curve/group.h", for TAUEC_ASSERT. */
#ifndef TAUEC_CURVE_CONTRACTS_H
#define TAUEC_CURVE_CONTRACTS_H

#include "curve/group.h"
#include "field/contract.h"

TAUEC_INLINE bool tauec_is_scalar(const tauec_group *g, const tauec_int *k)
{
    return tauec_int_less(k, &g->curve->order.value) != 0;
}

TAUEC_INLINE bool tauec_is_point(const tauec_group *g, const tauec_affine *p)
{
    return p->infinity != 0 || tauec_on_curve_vartime(g, p);
}

#endif
