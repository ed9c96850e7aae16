/* A thread fills a job from the capture, does its arithmetic without the lock, and then passes
 * finished jobs to the consumer in capture order. With two jobs a thread, a slow one seldom holds
 * up the rest. */
#include "commands/pla/capture/pipeline.h"

#include <pthread.h>
#include <stdlib.h>

#include "commands/pla/pla.h"
#include "io/report.h"
#include "library.h"

#define JOBS_PER_THREAD 2

typedef struct job {
    struct job *next;
    tauec_pla_burst *burst;
    bool prepared;
    tauec_status added[CLI_PLA_BURST];
    cli_frame_run run;
} job;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t retired;
    cli_capture *capture;
    cli_pla_consumer *consume;
    void *state;
    bool stopped;
    job *idle;
    job *first, **last; /* the jobs under way, in the capture's order */
} pipeline;

static void prepare(job *j)
{
    for (size_t i = 0; i < j->run.count; i++) {
        const cli_frame *frame = &j->run.frames[i];

        tauec_pla_burst_set_interface(j->burst, frame->interface);
        j->added[i] = frame->ipv6 ? tauec_pla_burst_add(j->burst, frame->data + frame->packet_at,
                                                        frame->packet_len, frame->time)
                                  : TAUEC_ERR_PACKET_MALFORMED;
    }
    tauec_pla_burst_prepare(j->burst);
}

static void retire_first(pipeline *p)
{
    tauec_status verdicts[CLI_PLA_BURST], *verdict = verdicts;
    job *j = p->first;

    tauec_pla_burst_finish(j->burst, verdicts, tauec_pla_burst_count(j->burst));
    for (size_t i = 0; i < j->run.count && !p->stopped; i++)
        p->stopped = !p->consume(p->state, &j->run.frames[i],
                                 j->added[i] == TAUEC_OK ? *verdict++ : j->added[i]);
    if ((p->first = j->next) == NULL)
        p->last = &p->first;
    j->next = p->idle;
    p->idle = j;
    pthread_cond_broadcast(&p->retired);
}

/* The next job, or NULL at the end. */
static job *take(pipeline *p)
{
    while (p->idle == NULL)
        pthread_cond_wait(&p->retired, &p->lock);

    job *j = p->idle;

    if (p->stopped || !cli_capture_read(p->capture, &j->run))
        return NULL;
    p->idle = j->next;
    j->next = NULL;
    j->prepared = false;
    *p->last = j;
    p->last = &j->next;
    return j;
}

static void *work(void *argument)
{
    pipeline *p = argument;

    pthread_mutex_lock(&p->lock);
    for (job *j; (j = take(p)) != NULL;) {
        pthread_mutex_unlock(&p->lock);
        prepare(j);
        pthread_mutex_lock(&p->lock);
        j->prepared = true;
        while (p->first != NULL && p->first->prepared)
            retire_first(p);
    }
    pthread_mutex_unlock(&p->lock);
    return NULL;
}

void cli_pla_check_capture(tauec_pla_checker *checker, cli_capture *capture, size_t threads,
                           cli_pla_consumer *consume, void *state)
{
    pipeline p = {.lock = PTHREAD_MUTEX_INITIALIZER,
                  .retired = PTHREAD_COND_INITIALIZER,
                  .capture = capture,
                  .consume = consume,
                  .state = state,
                  .last = &p.first};
    pthread_t helpers[CLI_PLA_MAX_THREADS];
    size_t started = 0;

    for (size_t i = 0; i < JOBS_PER_THREAD * threads; i++) {
        job *j = cli_allocated(malloc(sizeof(*j)));

        cli_check(tauec_pla_burst_new(checker, &j->burst), "cannot check packets");
        j->next = p.idle;
        p.idle = j;
    }
    while (started + 1 < threads && pthread_create(&helpers[started], NULL, work, &p) == 0)
        started++;
    if (started + 1 < threads)
        cli_warn("only %zu of %zu threads could be started", started + 1, threads);
    work(&p);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    for (job *j; (j = p.idle) != NULL; free(j)) {
        p.idle = j->next;
        tauec_pla_burst_free(j->burst);
    }
}
