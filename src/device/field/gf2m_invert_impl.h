/* Inversion in GF(2^m), by the method of Itoh and Tsujii. */
#ifndef TAUEC_FIELD_GF2M_INVERT_IMPL_H
#define TAUEC_FIELD_GF2M_INVERT_IMPL_H

#include "field/gf2m_impl.h"

/* r = a^(2^m - 2), which is 1/a, or 0. The power a^(2^k - 1) takes k through the leading bits of
 * m - 1. It costs m squares, and about a product and a half for each of those bits. */
static void fe_invert(fe *r, const fe *a)
{
    fe power = *a, t;
    unsigned k = 1, bit = 0;

    while ((FE_BITS - 1) >> bit > 1)
        bit++;
    while (bit-- > 0) {
        t = power;
        for (unsigned i = 0; i < k; i++)
            fe_sqr(&t, &t);
        fe_mul(&power, &power, &t);
        k = (FE_BITS - 1) >> bit;
        if (k & 1) {
            fe_sqr(&power, &power);
            fe_mul(&power, &power, a);
        }
    }
    fe_sqr(r, &power);
}

#endif
