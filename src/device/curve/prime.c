/* The hosted library's Jacobian formulas, compiled once for every prime field. */
#include "curve/prime.h"

typedef tauec_int fe;

#define fe_view(number) (number)
#define fe_copy(r, a) (*(r) = *(a))
#define fe_mul(f, r, a, b) (f)->mul(f, r, a, b)
#define fe_sqr(f, r, a) (f)->mul(f, r, a, a)
#define fe_add(f, r, a, b) (f)->add(f, r, a, b)
#define fe_sub(f, r, a, b) (f)->sub(f, r, a, b)
#define fe_half tauec_gfp_half
#define fe_negate_if tauec_gfp_negate_if
#define fe_sqrt_vartime tauec_gfp_sqrt_vartime

/* The formulas name no field for these three, but have their curve at hand as c. */
#define fe_is_zero(a) tauec_limbs_are_zero(TAUEC_LIMBS_OF(a), field_of(c)->limbs)
#define fe_equal(a, b) are_equal(field_of(c), a, b)
#define fe_to_int(r, a) to_int(field_of(c), r, a)

static bool are_equal(const tauec_prime_field *f, const fe *a, const fe *b)
{
    fe difference;

    fe_sub(f, &difference, a, b);
    return tauec_limbs_are_zero(TAUEC_LIMBS_OF(&difference), f->limbs) != 0;
}

static void to_int(const tauec_prime_field *f, tauec_int *r, const fe *a)
{
    *r = (tauec_int){{0}};
    __builtin_memcpy(r, a, f->limbs * sizeof(tauec_limb));
}

static void fe_invert(const tauec_prime_field *f, const tauec_modulus *p, fe *r, const fe *a)
{
    (void)p;
    tauec_gfp_invert(f, r, a);
    fe_mul(f, r, r, &f->rrr);
}

#include "field/gfp_composed_impl.h"

#include "curve/prime/jacobian_impl.h"

#include "curve/prime/point_impl.h"

#include "curve/prime/affine_impl.h"

const tauec_point_ops tauec_jacobian = {
    .from_affine = jacobian_from_affine,
    .to_affine = jacobian_to_affine,
    .set = jacobian_set,
    .double_n = jacobian_double_n,
    .add = jacobian_add,
    .add_entry = jacobian_add_entry,
    .x_is_zero = jacobian_x_is_zero,
    .z_is_zero = jacobian_z_is_zero,
    .has_x = jacobian_has_x,
    .on_curve = prime_on_curve,
    .decompress = prime_decompress,
    .y_bit = prime_y_bit,
    .odd_multiples = jacobian_odd_multiples,
};
