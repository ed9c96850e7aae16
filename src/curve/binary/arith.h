/* What binary curves add to the contract of "curve/arith.h". */
#ifndef TAUEC_CURVE_BINARY_ARITH_H
#define TAUEC_CURVE_BINARY_ARITH_H

#include "curve/arith.h"

typedef enum {
    TAUEC_FIELD_MUL, /* ab */
    TAUEC_FIELD_SQR, /* a^2 */
    TAUEC_FIELD_INV  /* 1/a, or 0 */
} tauec_field_op;

typedef struct tauec_binary_arith {
    /* As tauec_decompress_many_vartime, passing over the points that are marked as infinity. */
    void (*decompress_many)(const tauec_curve *c, tauec_affine *points, const uint8_t *y_bits,
                            size_t count, const tauec_table *roots);

    /* The subgroup check by traces, for a cofactor of 2 or 4. */
    bool (*in_subgroup)(const tauec_curve *c, const tauec_affine *p, const tauec_table *roots);

    size_t roots_size;
    void (*roots_fill)(tauec_table *roots);

    /* For tests and benchmarks: replaces a and b by op(a, b) and op(b, a), `count` times over.
     * From the second time on, b is multiplied by an earlier a, so that no two products are equal
     * and the compiler cannot merge them. */
    void (*repeat)(tauec_field_op op, tauec_int *a, tauec_int *b, size_t count);
} tauec_binary_arith;

#endif
