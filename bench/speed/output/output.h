/* The ways of printing results, on standard output. */
#ifndef TAUEC_BENCH_SPEED_OUTPUT_OUTPUT_H
#define TAUEC_BENCH_SPEED_OUTPUT_OUTPUT_H

#include "speed/harness/measure.h"

typedef struct {
    char cpu[128];
    const char *compiler, *openssl;
} bench_machine;

bench_machine bench_this_machine(void);

typedef struct {
    const bench_plan *plan;
    bench_machine machine;
    bench_result *results; /* those measured so far */
    size_t count;
} bench_report;

/* `row` and `end` may be NULL. */
typedef struct {
    void (*begin)(const bench_report *report);
    void (*row)(const bench_report *report, const bench_result *result);
    void (*end)(const bench_report *report);
} bench_format;

extern const bench_format bench_text, bench_ranking, bench_csv, bench_json;

/* "weak", "legacy" or "current". */
const char *bench_standing(const tauec_curve *curve);

/* "koblitz", "binary" or "prime". */
const char *bench_family(const tauec_curve *curve);

/* "provider" or "library". */
const char *bench_interface(const bench_result *result);

#endif
