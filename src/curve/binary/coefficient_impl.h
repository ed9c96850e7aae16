/* Multiplying by the curve's a. It is 0 or 1 on most curves, and then costs no product. */
#ifndef TAUEC_CURVE_BINARY_COEFFICIENT_IMPL_H
#define TAUEC_CURVE_BINARY_COEFFICIENT_IMPL_H

#include "curve/curve.h"
#include "field/gf2m_impl.h"

TAUEC_NOINLINE void mul_by_general_a(const tauec_curve *c, fe *r, const fe *v)
{
    fe a;

    fe_from_words(&a, c->a.w);
    fe_mul(r, &a, v);
}

TAUEC_INLINE void mul_by_a(const tauec_curve *c, fe *r, const fe *v)
{
    if (c->a_is_bit)
        fe_add_if(r, &(fe){0}, v, 0 - c->a.w[0]);
    else
        mul_by_general_a(c, r, v);
}

#endif
