#include "speed/harness/stopwatch.h"

#include "speed/harness/thread_pool.h"

#include <time.h>

/* A short slice is less likely to be disturbed. With threads it is longer, to amortise their
 * wake-up. */
#define SLICE_NS 1e6
#define THREADED_SLICE_NS 1e7
#define MIN_SLICES 6

static double now_ns(clockid_t clock)
{
    struct timespec t;

    clock_gettime(clock, &t);
    return (double)t.tv_sec * 1e9 + (double)t.tv_nsec;
}

double bench_cpu_ns(void)
{
    return now_ns(CLOCK_THREAD_CPUTIME_ID);
}

/* A slice holds at least one call, so the slowest runner limits how many there is time for. */
static unsigned slice_count(const bench_runner *runners, size_t count, const bench_pace *pace)
{
    double shortest = pace->threads > 1 ? THREADED_SLICE_NS : SLICE_NS;

    if (pace->slices)
        return pace->slices;
    for (size_t i = 0; i < count; i++)
        if (runners[i].call_ns > shortest)
            shortest = runners[i].call_ns;

    double wanted = pace->seconds * 1e9 / shortest;
    if (wanted < MIN_SLICES)
        return MIN_SLICES;
    return wanted < BENCH_MAX_SLICES ? (unsigned)wanted : BENCH_MAX_SLICES;
}

static bool make_calls(const void *argument, unsigned thread)
{
    const bench_runner *runner = argument;
    bool right = true;

    for (size_t i = 0; i < runner->calls; i++)
        right &= runner->task->run(runner->states[thread], (runner->next + i) % BENCH_POOL);
    return right;
}

/* Runs one slice and checks its last results. Returns the nanoseconds that it took. */
static double run_slice(bench_runner *runner, bench_thread_pool *pool, unsigned threads)
{
    clockid_t clock = threads > 1 ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    double start = now_ns(clock);
    bool right = bench_thread_pool_run(pool, make_calls, runner);
    double elapsed = now_ns(clock) - start;

    runner->next += runner->calls;
    for (unsigned t = 0; t < threads && right && runner->task->check; t++)
        right = runner->task->check(runner->states[t], (runner->next - 1) % BENCH_POOL);
    runner->failed |= !right;
    return elapsed;
}

/* Warms the runner up, then estimates how long a call takes. */
static void calibrate(bench_runner *runner, bench_thread_pool *pool, unsigned threads)
{
    double elapsed;

    runner->calls = runner->warmup;
    if (runner->calls)
        run_slice(runner, pool, threads);

    runner->calls = 1;
    while ((elapsed = run_slice(runner, pool, threads)) < SLICE_NS / 2 && !runner->failed)
        runner->calls *= 2;
    runner->call_ns = elapsed / (double)runner->calls;
}

static void time_slice(bench_runner *runner, bench_thread_pool *pool, unsigned threads,
                       double slice_ns)
{
    bench_timing *timing = runner->timing;
    unsigned per_call = runner->task->per_call ? runner->task->per_call : 1;

    runner->calls = slice_ns > runner->call_ns ? (size_t)(slice_ns / runner->call_ns + 0.5) : 1;
    runner->call_ns = run_slice(runner, pool, threads) / (double)runner->calls;

    double ns = runner->call_ns / per_call / threads;
    if (timing->slices == 0 || ns < timing->best)
        timing->best = ns;
    timing->slice[timing->slices++] = ns;
}

bool bench_race(bench_runner *runners, size_t count, const bench_pace *pace)
{
    bench_thread_pool *pool = bench_thread_pool_new(pace->threads);
    bool right = pool != NULL;

    for (size_t i = 0; i < count && right; i++) {
        runners[i].timing->slices = 0;
        calibrate(&runners[i], pool, pace->threads);
        right = !runners[i].failed;
    }

    unsigned slices = slice_count(runners, count, pace);
    for (size_t turn = 0; turn < slices * count && right; turn++) {
        time_slice(&runners[turn % count], pool, pace->threads, pace->seconds * 1e9 / slices);
        right = !runners[turn % count].failed;
    }
    if (pool)
        bench_thread_pool_free(pool);
    return right;
}
