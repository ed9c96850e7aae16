/* Ranks curves by what their operations cost together. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_ADVICE_H
#define TAUEC_BENCH_SPEED_HARNESS_ADVICE_H

#include "speed/harness/measure.h"

/* Whether stock was the faster, as on the few curves that OpenSSL has tuned. The provider can hand
 * such work to stock, so the ranking uses stock's time. */
bool bench_stock_is_faster(const bench_result *result);

/* The faster of tauec's and stock's times, summed over `count` results. */
double bench_total_ns(const bench_result *results, size_t count);

/* Sorts the curves, the fastest first. Each has `per_curve` consecutive results. */
void bench_rank(bench_result *results, size_t count, size_t per_curve);

#endif
