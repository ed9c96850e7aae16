/* Running many operations on secrets together.
 *
 * A job is one operation, cut into steps at its multiplications. The queue runs every job's next
 * step, does the multiplications that they ask for as batches, and repeats until all have ended. */
#ifndef TAUEC_API_JOB_QUEUE_H
#define TAUEC_API_JOB_QUEUE_H

#include "api/batch_memory.h"
#include "api/context.h"

typedef struct tauec_job tauec_job;

/* A step ends its job with the status that it returns, unless that is TAUEC_OK and it has called
 * tauec_job_ask. The hasher is scratch. The queue wipes the stack afterwards. */
typedef tauec_status tauec_job_step(tauec_job *job, const tauec_env *env, tauec_hasher *hasher);

/* What the queue works out from a job's scalar k. */
typedef enum {
    TAUEC_JOB_BASE,             /* point = kG */
    TAUEC_JOB_BASE_AND_INVERSE, /* that, and then k = 1/k, or 1 if it was 0 */
    TAUEC_JOB_POINT             /* point = k point, but without its y */
} tauec_job_need;

/* The start of a struct that holds the rest of the operation. All of it is wiped at the end. */
struct tauec_job {
    tauec_domain *domain;
    tauec_job_step *next;
    void (*end)(tauec_job *job, tauec_status status); /* NULL, or called once in any case */
    tauec_job_need need;
    tauec_int k;
    tauec_affine point;
    size_t index; /* of its status */
};

static inline tauec_status tauec_job_ask(tauec_job *job, tauec_job_need need, tauec_job_step *next)
{
    job->need = need;
    job->next = next;
    return TAUEC_OK;
}

/* No job is larger. */
#define TAUEC_MAX_JOB_SIZE 896

typedef struct tauec_job_queue tauec_job_queue;

/* An empty queue, or NULL. Freeing one ends its jobs with TAUEC_ERR_STATE. */
tauec_job_queue *tauec_job_queue_new(void);
void tauec_job_queue_free(tauec_job_queue *queue);

bool tauec_job_queue_is_full(const tauec_job_queue *queue);

/* Adds a zeroed job of this size to a queue that is not full. The caller sets its domain, its index
 * and its first step. */
tauec_job *tauec_job_queue_add(tauec_job_queue *queue, size_t size);

/* Runs all the jobs, sets statuses[index] for each, and empties the queue. */
void tauec_job_queue_flush(tauec_job_queue *queue, tauec_status *statuses);

#endif
