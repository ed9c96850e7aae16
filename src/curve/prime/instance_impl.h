/* One instance of the prime curves' arithmetic. The includer defines INSTANCE, its name, and what
 * "field/gfp_impl.h" needs. */

#include "curve/arith.h"
#include "curve/generated/instances.h"
#include "curve/prime/constants.h"

#define ENTRY_WORDS (2 * GFP_WORDS)

#include "field/gfp_impl.h"
#include "curve/lookup_impl.h"
#include "curve/prime/jacobian_impl.h"
#include "curve/prime/point_impl.h"
#include "curve/prime/affine_impl.h"

static const tauec_point_ops jacobian_ops = {
    .entry_words = ENTRY_WORDS,
    .from_affine = jacobian_from_affine,
    .to_affine = jacobian_to_affine,
    .entry_to_affine = entry_to_affine,
    .normalize = jacobian_normalize,
    .odd_multiples = jacobian_odd_multiples,
    .lookup = entry_lookup,
    .set = jacobian_set,
    .double_n = jacobian_double_n,
    .endomorphism = entry_endomorphism,
    .add = jacobian_add,
    .add_entry = jacobian_add_entry,
    .x_is_zero = jacobian_x_is_zero,
    .z_is_zero = jacobian_z_is_zero,
    .has_x = jacobian_has_x,
};

static const tauec_equation prime_equation = {
    .on_curve = prime_on_curve,
    .decompress = prime_decompress,
    .y_bit = prime_y_bit,
};

const tauec_arith TAUEC_ARITH(INSTANCE) = {
    .fast = &jacobian_ops,
    .plain = &jacobian_ops,
    .equation = &prime_equation,
};
