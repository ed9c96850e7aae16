/* The hosted library's formulas for one binary field. The includer describes the field for
 * "field/gf2m_impl.h", and names the tables that it wants: FE_LAMBDA for points of odd order, and
 * FE_LOPEZ_DAHAB for any point. */
#include "curve/binary/lambda_impl.h"
#include "curve/binary/lopez_dahab_impl.h"
#include "curve/binary/validate_impl.h"

#define POINT_OPS(coordinates)                                                                     \
    .from_affine = coordinates##_from_affine, .to_affine = coordinates##_to_affine,                \
    .set = coordinates##_set, .double_n = coordinates##_double_n, .add = coordinates##_add,        \
    .add_entry = coordinates##_add_entry, .normalize = coordinates##_normalize,                    \
    .x_is_zero = point_x_is_zero, .z_is_zero = point_z_is_zero, .has_x = point_has_x,              \
    .on_curve = on_curve, .decompress = decompress, .y_bit = y_bit

#ifdef FE_LAMBDA
const tauec_point_ops FE_LAMBDA = {POINT_OPS(lambda), .frobenius = point_frobenius,
                                   .in_subgroup = in_subgroup};
#endif

#ifdef FE_LOPEZ_DAHAB
const tauec_point_ops FE_LOPEZ_DAHAB = {POINT_OPS(ld)};
#endif
