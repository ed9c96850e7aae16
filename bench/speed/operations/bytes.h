/* Encoded values, in which the results of different implementations are compared. */
#ifndef TAUEC_BENCH_SPEED_OPERATIONS_BYTES_H
#define TAUEC_BENCH_SPEED_OPERATIONS_BYTES_H

#include "curve/group.h"

#include <tauec/signature.h>

/* A scalar, an uncompressed point, a signature or a shared secret. */
typedef struct {
    uint8_t data[TAUEC_MAX_SIGNATURE_BYTES];
    size_t len;
} bench_bytes;

/* Sets the length to the capacity and returns its address, for use as `out_len`. */
static inline size_t *bench_room(bench_bytes *bytes)
{
    bytes->len = sizeof bytes->data;
    return &bytes->len;
}

bool bench_bytes_equal(const bench_bytes *a, const bench_bytes *b);

tauec_int bench_integer(const bench_bytes *scalar);
tauec_affine bench_affine(const bench_bytes *point);
bench_bytes bench_encode(const tauec_curve *curve, const tauec_affine *point);

/* Whether point = kG, by plain double-and-add. */
bool bench_is_multiple(const tauec_group *group, const bench_bytes *point, const tauec_int *k);

bool bench_is_key_pair(const tauec_group *group, const bench_bytes *secret,
                       const bench_bytes *point);

#endif
