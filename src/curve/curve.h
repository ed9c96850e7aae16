/* The table of named curves. */
#ifndef TAUEC_CURVE_CURVE_H
#define TAUEC_CURVE_CURVE_H

#include "field/backend.h"
#include "field/modular.h"

/* A point in the coordinates of the standards. Infinity has x = y = 0. */
typedef struct {
    tauec_int x, y;
    tauec_mask infinity;
} tauec_affine;

struct tauec_curve {
    const char *name;               /* OpenSSL's short name */
    const struct tauec_curve *same; /* the first curve with these parameters, often this one */
    bool binary;                    /* y^2 + xy = x^3 + ax^2 + b, or else y^2 = x^3 + ax + b */
    bool composite; /* Oakley: the order is even, so only its value, bits and words are set */
    unsigned field_bits, field_bytes, order_bytes, cofactor;
    tauec_modulus field; /* p; of a binary field, only `value` is set: the polynomial */
    tauec_modulus order;
    tauec_int a, b;
    tauec_affine generator;

    bool a_is_bit;                       /* binary curves: a is 0 or 1 */
    tauec_int sqrt_b;                    /* binary curves */
    const struct tauec_koblitz *koblitz; /* NULL unless the curve is binary, a is a bit and b = 1 */
    const struct tauec_prime_curve *prime_constants;            /* NULL on a binary curve */
    const struct tauec_arith *arith[TAUEC_BACKEND_COUNT];       /* NULL where a back end has none */
    const struct tauec_lane_ops *lane_ops[TAUEC_BACKEND_COUNT]; /* the same, for batches */
};

typedef struct tauec_curve tauec_curve;

extern const tauec_curve tauec_curves[TAUEC_CURVE_COUNT];

/* Whether a is an element of the curve's field: below p, or below 2^m. */
tauec_mask tauec_curve_in_field(const tauec_curve *c, const tauec_int *a);

#endif
