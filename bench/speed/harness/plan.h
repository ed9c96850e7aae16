/* What the user asked to measure, and how. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_PLAN_H
#define TAUEC_BENCH_SPEED_HARNESS_PLAN_H

#include "speed/harness/operation.h"
#include "speed/harness/stopwatch.h"

#include <stdio.h>

#define BENCH_MAX_CHOSEN 128

typedef enum {
    BENCH_TEXT,
    BENCH_CSV,
    BENCH_JSON
} bench_style;

typedef struct {
    const char *program;                  /* begins each error message */
    const bench_operation *const *tables; /* ends with NULL */

    const tauec_curve *curves[BENCH_MAX_CHOSEN];
    const bench_operation *operations[BENCH_MAX_CHOSEN];
    const bench_peer *peers[BENCH_MAX_PEERS];
    size_t curve_count, operation_count, peer_count;

    bench_pace pace;
    unsigned batch, bytes;
    const char *profile;
    bool provider;             /* go through the provider wherever an operation can */
    const char *provider_path; /* the folder that holds it; NULL looks beside the program */
    bool targets;              /* measure only what has a target, and in the way it asks */
    unsigned advise;           /* rank the curves with this many bits of security; or 0 */
    bench_style style;
    bool quiet; /* show no progress */
} bench_plan;

void bench_plan_init(bench_plan *plan, const char *program, const bench_operation *const *tables);

/* The next three explain a refusal on standard error, and return false. */

/* Chooses a curve, an operation, a group of either, or an algorithm of `openssl speed`. */
bool bench_plan_choose(bench_plan *plan, const char *word);

/* Sets "seconds", "slices", "threads", "batch", "bytes" or "advise" from the text of a number. */
bool bench_plan_set(bench_plan *plan, const char *option, const char *value);

/* Fills in the curves and operations if none were chosen, and refuses a plan with nothing to do. */
bool bench_plan_finish(bench_plan *plan);

bool bench_plan_includes(const bench_plan *plan, const tauec_curve *curve,
                         const bench_operation *operation);

bool bench_plan_uses_provider(const bench_plan *plan, const tauec_curve *curve,
                              const bench_operation *operation);

/* Prints every operation with its group and summary. */
void bench_plan_list(const bench_plan *plan, FILE *out);

/* Prints one line on standard error, and returns false. */
__attribute__((format(printf, 2, 3))) bool bench_fail(const bench_plan *plan, const char *format,
                                                      ...);

#endif
