/* The tauec_arith of one binary field, for single operations.
 *
 * A back end with two lanes compiles only what can use both, and borrows the rest from its
 * one-lane sibling. */
#include "curve/binary/ladder_impl.h"

#if VEC_LANES == 1
#define ONE_LANE TAUEC_BUILD
#else
#define ONE_LANE avx
#endif

#define ONE_LANE_NAME(part) TAUEC_INSTANCE_NAME(part, FE_NAME, ONE_LANE)

extern const tauec_point_ops ONE_LANE_NAME(lambda), ONE_LANE_NAME(lopez_dahab);
extern const tauec_equation ONE_LANE_NAME(equation);
extern const tauec_binary_arith ONE_LANE_NAME(binary);

#if VEC_LANES == 1
#include "curve/binary/lambda_impl.h"
#include "curve/binary/lopez_dahab_impl.h"
#include "curve/binary/validate_impl.h"

static void repeat(tauec_field_op op, tauec_int *a, tauec_int *b, size_t count)
{
    fe x, y, t, earlier;

    fe_from_words(&x, a->w);
    earlier = x;
    fe_from_words(&y, b->w);
    for (; count > 0; count--) {
        switch (op) {
        case TAUEC_FIELD_MUL:
            t = x;
            fe_mul(&x, &x, &y);
            fe_mul(&y, &y, &earlier);
            earlier = t;
            break;
        case TAUEC_FIELD_SQR:
            fe_sqr(&x, &x);
            fe_sqr(&y, &y);
            break;
        case TAUEC_FIELD_INV:
            fe_invert(&x, &x);
            fe_invert(&y, &y);
            break;
        }
    }
    fe_to_int(a, &x);
    fe_to_int(b, &y);
}

#define SHARED_OPS                                                                                 \
    .entry_words = ENTRY_WORDS, .x_is_zero = point_x_is_zero, .z_is_zero = point_z_is_zero,        \
    .has_x = point_has_x

#define LAMBDA_OPS                                                                                 \
    SHARED_OPS, .from_affine = lambda_from_affine, .to_affine = lambda_to_affine,                  \
                .normalize = lambda_normalize, .set = lambda_set, .add = lambda_add

const tauec_point_ops ONE_LANE_NAME(lambda) = {
    LAMBDA_OPS,
    .lookup = entry_lookup,
    .frobenius = point_frobenius,
    .double_n = lambda_double_n,
    .add_entry = lambda_add_entry,
};

#ifdef TAUEC_BUILD_AVX
#include "curve/binary/lambda_lanes.h"

const tauec_point_ops TWO_LANES_NAME(lambda) = {
    LAMBDA_OPS,
    .lookup = TWO_LANES_NAME(lookup),
    .frobenius = TWO_LANES_NAME(frobenius),
    .double_n = TWO_LANES_NAME(double_n),
    .add_entry = TWO_LANES_NAME(add_entry),
    .x2 = &TWO_LANES_NAME(x2),
};
#endif

const tauec_point_ops ONE_LANE_NAME(lopez_dahab) = {
    SHARED_OPS,
    .from_affine = ld_from_affine,
    .to_affine = ld_to_affine,
    .entry_to_affine = ld_entry_to_affine,
    .normalize = ld_normalize,
    .set = ld_set,
    .lookup = entry_lookup,
    .frobenius = point_frobenius,
    .double_n = ld_double_n,
    .add = ld_add,
    .add_entry = ld_add_entry,
};

const tauec_equation ONE_LANE_NAME(equation) = {on_curve, decompress, y_bit};

const tauec_binary_arith ONE_LANE_NAME(binary) = {
    .decompress_many = decompress_many,
    .in_subgroup = in_subgroup,
    .roots_size = sizeof(fe_roots),
    .roots_fill = roots_fill,
    .repeat = repeat,
};
#else
#include "curve/binary/lambda_lanes_impl.h"
#include "curve/binary/lambda_x2_impl.h"
#endif

const tauec_arith TAUEC_ARITH(FE_NAME) = {
    .fast = &TAUEC_INSTANCE_NAME(lambda, FE_NAME, TAUEC_BUILD),
    .plain = &ONE_LANE_NAME(lopez_dahab),
    .equation = &ONE_LANE_NAME(equation),
    .binary = &ONE_LANE_NAME(binary),
    .ladder = ladder,
};
