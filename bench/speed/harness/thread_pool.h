/* Threads that do one job side by side, again and again. The calling thread is member 0. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_THREAD_POOL_H
#define TAUEC_BENCH_SPEED_HARNESS_THREAD_POOL_H

#include <stdbool.h>

typedef struct bench_thread_pool bench_thread_pool;
typedef bool bench_job(const void *argument, unsigned member);

/* NULL if the threads cannot be started. */
bench_thread_pool *bench_thread_pool_new(unsigned members);

/* Returns once every member has done the job: true if all succeeded. */
bool bench_thread_pool_run(bench_thread_pool *pool, bench_job *job, const void *argument);

void bench_thread_pool_free(bench_thread_pool *pool);

#endif
