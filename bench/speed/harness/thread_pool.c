#include "speed/harness/thread_pool.h"

#include <pthread.h>
#include <stdlib.h>

struct bench_crew {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bench_job *job; /* NULL dismisses the workers */
    const void *argument;
    unsigned round, busy, workers;
    bool succeeded;
    struct worker {
        bench_crew *crew;
        pthread_t thread;
    } worker[];
};

static void *serve(void *argument)
{
    struct worker *self = argument;
    bench_crew *crew = self->crew;
    unsigned member = 1 + (unsigned)(self - crew->worker);

    pthread_mutex_lock(&crew->lock);
    for (unsigned done = 0;; done++) {
        while (crew->round == done)
            pthread_cond_wait(&crew->changed, &crew->lock);
        if (!crew->job)
            break;
        pthread_mutex_unlock(&crew->lock);
        bool succeeded = crew->job(crew->argument, member);
        pthread_mutex_lock(&crew->lock);
        crew->succeeded &= succeeded;
        if (--crew->busy == 0)
            pthread_cond_broadcast(&crew->changed);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static void announce(bench_crew *crew, bench_job *job, const void *argument)
{
    pthread_mutex_lock(&crew->lock);
    crew->job = job;
    crew->argument = argument;
    crew->busy = crew->workers;
    crew->succeeded = true;
    crew->round++;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
}

bench_crew *bench_crew_new(unsigned members)
{
    bench_crew *crew = calloc(1, sizeof *crew + members * sizeof crew->worker[0]);
    if (!crew)
        return NULL;

    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->changed, NULL);
    for (; crew->workers + 1 < members; crew->workers++) {
        struct worker *worker = &crew->worker[crew->workers];

        worker->crew = crew;
        if (pthread_create(&worker->thread, NULL, serve, worker) != 0) {
            bench_crew_free(crew);
            return NULL;
        }
    }
    return crew;
}

bool bench_crew_run(bench_crew *crew, bench_job *job, const void *argument)
{
    announce(crew, job, argument);
    bool succeeded = job(argument, 0);

    pthread_mutex_lock(&crew->lock);
    while (crew->busy)
        pthread_cond_wait(&crew->changed, &crew->lock);
    succeeded &= crew->succeeded;
    pthread_mutex_unlock(&crew->lock);
    return succeeded;
}

void bench_crew_free(bench_crew *crew)
{
    announce(crew, NULL, NULL);
    for (unsigned i = 0; i < crew->workers; i++)
        pthread_join(crew->worker[i].thread, NULL);
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}
