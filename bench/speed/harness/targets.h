/* The speed-ups over stock OpenSSL that tauec aims at. The figures are in ../targets.txt. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_TARGETS_H
#define TAUEC_BENCH_SPEED_HARNESS_TARGETS_H

#include <tauec/curve.h>

typedef struct {
    double ratio;  /* 0 where there is no target */
    bool provider; /* whether it is to be met through the provider, or else through the C API */
} bench_target;

bench_target bench_target_of(const tauec_curve *curve, const char *operation);

#endif
