/* Threads that do one job side by side, again and again. The calling thread is member 0. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_THREAD_POOL_H
#define TAUEC_BENCH_SPEED_HARNESS_THREAD_POOL_H

#include <stdbool.h>

typedef struct bench_crew bench_crew;
typedef bool bench_job(const void *argument, unsigned member);

/* NULL if the threads cannot be started. */
bench_crew *bench_crew_new(unsigned members);

/* Returns once every member has done the job: true if all succeeded. */
bool bench_crew_run(bench_crew *crew, bench_job *job, const void *argument);

void bench_crew_free(bench_crew *crew);

#endif
