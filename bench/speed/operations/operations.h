/* The operations of `tauec speed`, in a table for each subject. */
#ifndef TAUEC_BENCH_SPEED_OPERATIONS_OPERATIONS_H
#define TAUEC_BENCH_SPEED_OPERATIONS_OPERATIONS_H

#include "speed/harness/operation.h"

extern const bench_operation bench_basic_operations[], bench_batch_operations[],
    bench_icnr_operations[], bench_ecqv_operations[], bench_ecies_operations[],
    bench_sum_operations[], bench_point_operations[], bench_field_operations[];

/* For the initializer of a plan's list of tables. */
#define BENCH_TABLES                                                                               \
    bench_basic_operations, bench_batch_operations, bench_icnr_operations, bench_ecqv_operations,  \
        bench_ecies_operations, bench_sum_operations, bench_point_operations,                      \
        bench_field_operations

#endif
