#include "speed/harness/thread_pool.h"

#include <pthread.h>
#include <stdlib.h>

struct bench_thread_pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bench_job *job; /* NULL tells the workers to exit */
    const void *argument;
    unsigned round, busy, workers;
    bool succeeded;
    struct worker {
        bench_thread_pool *pool;
        pthread_t thread;
    } worker[];
};

static void *serve(void *argument)
{
    struct worker *self = argument;
    bench_thread_pool *pool = self->pool;
    unsigned member = 1 + (unsigned)(self - pool->worker);

    pthread_mutex_lock(&pool->lock);
    for (unsigned done = 0;; done++) {
        while (pool->round == done)
            pthread_cond_wait(&pool->changed, &pool->lock);
        if (!pool->job)
            break;
        pthread_mutex_unlock(&pool->lock);
        bool succeeded = pool->job(pool->argument, member);
        pthread_mutex_lock(&pool->lock);
        pool->succeeded &= succeeded;
        if (--pool->busy == 0)
            pthread_cond_broadcast(&pool->changed);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void announce(bench_thread_pool *pool, bench_job *job, const void *argument)
{
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->argument = argument;
    pool->busy = pool->workers;
    pool->succeeded = true;
    pool->round++;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

bench_thread_pool *bench_thread_pool_new(unsigned members)
{
    bench_thread_pool *pool = calloc(1, sizeof *pool + members * sizeof pool->worker[0]);
    if (!pool)
        return NULL;

    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    for (; pool->workers + 1 < members; pool->workers++) {
        struct worker *worker = &pool->worker[pool->workers];

        worker->pool = pool;
        if (pthread_create(&worker->thread, NULL, serve, worker) != 0) {
            bench_thread_pool_free(pool);
            return NULL;
        }
    }
    return pool;
}

bool bench_thread_pool_run(bench_thread_pool *pool, bench_job *job, const void *argument)
{
    announce(pool, job, argument);
    bool succeeded = job(argument, 0);

    pthread_mutex_lock(&pool->lock);
    while (pool->busy)
        pthread_cond_wait(&pool->changed, &pool->lock);
    succeeded &= pool->succeeded;
    pthread_mutex_unlock(&pool->lock);
    return succeeded;
}

void bench_thread_pool_free(bench_thread_pool *pool)
{
    announce(pool, NULL, NULL);
    for (unsigned i = 0; i < pool->workers; i++)
        pthread_join(pool->worker[i].thread, NULL);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
