/* Times several tasks against each other. They take turns in short slices, so that a slow spell of
 * the machine hits all alike, and each is judged by its best slice. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_STOPWATCH_H
#define TAUEC_BENCH_SPEED_HARNESS_STOPWATCH_H

#include "speed/harness/task.h"

#define BENCH_MAX_THREADS 256
#define BENCH_MAX_SLICES 256

typedef struct {
    double seconds;   /* for each task, in all */
    unsigned slices;  /* 0 chooses by `seconds` */
    unsigned threads; /* one is timed by its CPU time; several by the wall clock, all together */
} bench_pace;

/* Nanoseconds for one operation. */
typedef struct {
    double best;
    double slice[BENCH_MAX_SLICES];
    unsigned slices;
} bench_timing;

typedef struct {
    const bench_task *task;
    void **states;   /* one for each thread */
    unsigned warmup; /* untimed calls to make first */
    bench_timing *timing;

    bool failed; /* set if a call failed or gave a wrong result */

    /* Private to the stopwatch: the next input, the calls in this slice, and how long one takes. */
    size_t next, calls;
    double call_ns;
} bench_runner;

/* Fills in each runner's timing. False if a runner failed, or if the threads could not be
 * started. */
bool bench_race(bench_runner *runners, size_t count, const bench_pace *pace);

/* The CPU time that this thread has used. */
double bench_cpu_ns(void);

#endif
