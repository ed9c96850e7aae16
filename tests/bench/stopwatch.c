/* The stopwatch, with tasks that only keep count. */
#include "speed/harness/stopwatch.h"
#include "suites.h"

#define THREADS 3

typedef struct {
    size_t calls, last, fail_at;
    bool in_order, wrong;
} counter;

static bool count_call(void *state, size_t i)
{
    counter *c = state;

    c->in_order = (c->calls == 0 || c->in_order) && i == c->calls % BENCH_POOL;
    c->last = i;
    return ++c->calls != c->fail_at;
}

static bool check_last(void *state, size_t i)
{
    const counter *c = state;

    return i == c->last && !c->wrong;
}

static const bench_task counting = {.run = count_call, .check = check_last};
static const bench_pace brief = {.seconds = 0.002, .slices = 4, .threads = 1};

static void every_thread_cycles_through_the_inputs(void)
{
    counter counters[THREADS] = {{0}};
    void *states[THREADS] = {&counters[0], &counters[1], &counters[2]};
    bench_timing timing;
    bench_runner runner = {&counting, states, .warmup = 2 * BENCH_POOL, .timing = &timing};
    bench_pace pace = brief;

    pace.threads = THREADS;
    CU_ASSERT_FATAL(bench_race(&runner, 1, &pace));
    CU_ASSERT_EQUAL(timing.slices, brief.slices);
    for (size_t t = 0; t < THREADS; t++) {
        CU_ASSERT(counters[t].in_order);
        CU_ASSERT(counters[t].calls > runner.warmup);
        CU_ASSERT_EQUAL(counters[t].calls, counters[0].calls);
    }
}

/* Races a sound task against `faulty`, which runs in the last thread. */
static void assert_blamed(counter faulty, unsigned threads)
{
    counter sound[3] = {{0}};
    void *first[] = {&sound[0], &sound[1]}, *second[] = {&sound[2], &sound[2]};
    bench_timing timings[2];
    bench_runner runners[] = {{&counting, first, .timing = &timings[0]},
                              {&counting, second, .warmup = 8, .timing = &timings[1]}};
    bench_pace pace = brief;

    pace.threads = threads;
    second[threads - 1] = &faulty;
    CU_ASSERT_FALSE(bench_race(runners, 2, &pace));
    CU_ASSERT_FALSE(runners[0].failed);
    CU_ASSERT_TRUE(runners[1].failed);
}

static void one_failed_call_ends_the_race(void)
{
    assert_blamed((counter){.fail_at = 5}, 1);
    assert_blamed((counter){.fail_at = 5}, 2);
}

static void a_wrong_result_ends_the_race(void)
{
    assert_blamed((counter){.wrong = true}, 1);
    assert_blamed((counter){.wrong = true}, 2);
}

CU_TestInfo stopwatch_tests[] = {
    {"every thread cycles through the inputs", every_thread_cycles_through_the_inputs},
    {"one failed call ends the race", one_failed_call_ends_the_race},
    {"a wrong result ends the race", a_wrong_result_ends_the_race},
    CU_TEST_INFO_NULL,
};
