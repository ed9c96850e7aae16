/* What binary curves add to the contract of "curve/arith.h". */
#ifndef TAUEC_CURVE_BINARY_ARITH_H
#define TAUEC_CURVE_BINARY_ARITH_H

#include "curve/arith.h"

/* One addition of a batch: sum = tau^frobenius left + right, or minus right. The points are public
 * and finite, of odd order, and held as entries of the plain coordinates. `sum` may be `left`, and
 * `right` may be too if `frobenius` is 0; no addition reads what another one writes. */
typedef struct {
    uint64_t *sum;
    const uint64_t *left, *right;
    bool *infinity; /* set if the sum is infinity, else left alone; NULL if it cannot be */
    uint16_t frobenius;
    bool negate;
} tauec_addition;

/* Scratch elements that `add_many` needs for each addition, and for one more. */
#define TAUEC_ADDITION_ELEMENTS 5

typedef enum {
    TAUEC_FIELD_MUL, /* ab */
    TAUEC_FIELD_SQR, /* a^2 */
    TAUEC_FIELD_INV  /* 1/a, or 0 */
} tauec_field_op;

/* The operations that a back end with two lanes does its own way. */
typedef struct tauec_binary_lanes {
    /* x = the x-coordinate of kp, where k < 2^bits is secret and p has the x-coordinate px != 0.
     * Returns whether kp is infinity. It is right for points of any order. */
    tauec_mask (*ladder)(const tauec_curve *c, tauec_int *x, const tauec_int *k, unsigned bits,
                         const tauec_int *px);

    /* Does count > 0 additions with one inversion. */
    void (*add_many)(const tauec_curve *c, const tauec_addition *additions, size_t count,
                     uint64_t *scratch);
} tauec_binary_lanes;

typedef struct tauec_binary_arith {
    /* As tauec_decompress_many_vartime, passing over the points that are marked as infinity. */
    void (*decompress_many)(const tauec_curve *c, tauec_affine *points, const uint8_t *y_bits,
                            size_t count, const tauec_table *roots);

    /* The subgroup check by traces, for a cofactor of 2 or 4. */
    bool (*in_subgroup)(const tauec_curve *c, const tauec_affine *p, const tauec_table *roots);

    size_t roots_size;
    void (*roots_fill)(tauec_table *roots);

    /* For tests and benchmarks: replaces a and b by op(a, b) and op(b, a), `count` times over.
     * After the first time b's factor is an earlier a, lest the compiler merge equal products. */
    void (*repeat)(tauec_field_op op, tauec_int *a, tauec_int *b, size_t count);
} tauec_binary_arith;

#endif
