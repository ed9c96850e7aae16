/* A task is one implementation of one operation, in the form that the stopwatch runs. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_TASK_H
#define TAUEC_BENCH_SPEED_HARNESS_TASK_H

#include "speed/harness/arena.h"

#include <tauec/context.h>

/* Successive calls cycle through this many different inputs, so that neither a cache nor the
 * branch predictor can learn one. */
#define BENCH_POOL 64

/* The different items in a batch: as many as the library verifies together. */
#define BENCH_BATCH 256

/* What a task is asked to work on. */
typedef struct bench_setup {
    bench_arena *arena; /* cleared after the measurement */
    const tauec_curve *curve;
    tauec_ctx *ctx;
    struct bench_inputs *inputs; /* shared by all tasks on this curve: see "operations/inputs.h" */
    const void *detail;          /* the operation's own */
    size_t batch;                /* how many of the BENCH_BATCH items run together */
    size_t bytes;                /* the length of a message to encrypt */
    const char *profile;         /* of ECIES; NULL for the default */
    tauec_status *refusal;       /* where a task that cannot be prepared may say why */

    /* For tasks that go through OpenSSL: where to fetch, and which provider must answer. */
    OSSL_LIB_CTX *libctx;
    const char *provider;
} bench_setup;

typedef struct {
    /* Builds one thread's state in the setup's arena. NULL on failure. */
    void *(*prepare)(const bench_setup *setup);
    /* The timed call, on input i < BENCH_POOL. False if it failed or its result is wrong. */
    bool (*run)(void *state, size_t i);
    /* Whether the last call, which was on input i, gave a right result. It is not timed, and is
     * NULL where `run` checks its own result at negligible cost. */
    bool (*check)(void *state, size_t i);
    /* How many operations one call does, where that is more than one. */
    unsigned per_call;
    /* For encryption: the length of the last ciphertext. */
    size_t (*ciphertext_bytes)(const void *state);
    /* Whether this implementation has the curve. NULL if it has them all. */
    bool (*serves)(const tauec_curve *curve);
} bench_task;

static inline bool bench_serves(const bench_task *task, const tauec_curve *curve)
{
    return task && (!task->serves || task->serves(curve));
}

#endif
