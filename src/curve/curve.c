#include "curve/curve.h"

tauec_mask tauec_curve_in_field(const tauec_curve *c, const tauec_int *a)
{
    return c->binary ? tauec_int_fits(a, c->field_bits) : tauec_int_less(a, &c->field.value);
}
