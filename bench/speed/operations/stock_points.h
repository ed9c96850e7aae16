/* The parties' points in stock's EC_POINT interface, for the tasks that lie below EVP. */
#ifndef TAUEC_BENCH_SPEED_OPERATIONS_STOCK_POINTS_H
#define TAUEC_BENCH_SPEED_OPERATIONS_STOCK_POINTS_H

#include "speed/operations/inputs.h"

#include <openssl/ec.h>

/* The pool, and then its first entries again, so that the terms of any input are contiguous. */
#define BENCH_ROW (BENCH_POOL + TAUEC_MAX_TERMS - 1)

typedef struct {
    bench_basis basis;
    const void *detail;
    EC_GROUP *group;
    BN_CTX *scratch;
    const EC_POINT *points[BENCH_ROW];
    const BIGNUM *scalars[BENCH_ROW]; /* the private key of each point's peer */
    EC_POINT *result, *spare;
} bench_stock_points;

/* A task's `prepare`. */
void *bench_prepare_stock_points(const bench_setup *setup);

/* Encodes `result` in the basis's `out`. */
void bench_encode_stock_result(bench_stock_points *s);

#endif
