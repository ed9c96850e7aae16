/* Measures one operation on one curve: tauec, stock OpenSSL and the plan's peers, side by side. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_MEASURE_H
#define TAUEC_BENCH_SPEED_HARNESS_MEASURE_H

#include "speed/harness/libraries.h"

/* A timing with no slices means that its implementation lacks the operation or the curve. */
typedef struct {
    const tauec_curve *curve;
    const bench_operation *operation;
    bool provider;           /* whether tauec was reached through its provider */
    const char *backend;     /* "stock" if the provider handed the work to OpenSSL's own code */
    double target;           /* 0 unless the plan asks for targets */
    size_t ciphertext_bytes; /* 0 unless the operation encrypts */
    bench_timing tauec, stock, peers[BENCH_MAX_PEERS];
} bench_result;

typedef enum {
    BENCH_OK = 0,
    BENCH_WRONG = 1,     /* a timed call failed, or gave a wrong result */
    BENCH_CANNOT_RUN = 2 /* bad usage, or something is missing */
} bench_status;

/* `shared` holds what all the curve's measurements have in common. A failure is explained on
 * standard error. */
bench_status bench_measure(bench_result *result, const bench_plan *plan,
                           const bench_libraries *libraries, const bench_setup *shared,
                           const bench_operation *operation);

/* How many times as fast as stock tauec is, or 0 where stock was not measured. */
double bench_ratio(const bench_result *result);

/* Whether the result has a target and a ratio, and the ratio is the smaller. */
bool bench_falls_short(const bench_result *result);

#endif
