#include "api/job_queue.h"

#include "protocol/scalar.h"

/* What one job may take from a pool of random bytes, on average. */
#define RANDOM_BYTES_EACH TAUEC_INT_BYTES

struct tauec_job_queue {
    tauec_job *jobs[TAUEC_QUEUE_ITEMS]; /* those that have not ended */
    size_t count;
    size_t used; /* of `room` */
    _Alignas(max_align_t) uint8_t room[TAUEC_QUEUE_ITEMS * TAUEC_MAX_JOB_SIZE];

    tauec_hasher hasher;
    uint8_t random[4096];

    /* Working room for the jobs of one curve and one need. */
    tauec_job *selected[TAUEC_QUEUE_ITEMS];
    tauec_int k[TAUEC_QUEUE_ITEMS], k_inverse[TAUEC_QUEUE_ITEMS];
    tauec_term terms[TAUEC_QUEUE_ITEMS];
    tauec_affine products[TAUEC_QUEUE_ITEMS];
    tauec_batch_scratch scratch;
};

tauec_job_queue *tauec_job_queue_new(void)
{
    tauec_job_queue *queue = OPENSSL_malloc(sizeof *queue);

    if (queue != NULL) {
        queue->count = queue->used = 0;
        queue->hasher = (tauec_hasher){0};
        queue->scratch = (tauec_batch_scratch){NULL, 0};
    }
    return queue;
}

void tauec_job_queue_free(tauec_job_queue *queue)
{
    if (queue == NULL)
        return;
    for (size_t i = 0; i < queue->count; i++)
        if (queue->jobs[i]->end != NULL)
            queue->jobs[i]->end(queue->jobs[i], TAUEC_ERR_STATE);
    tauec_wipe(queue->room, queue->used);
    tauec_hasher_release(&queue->hasher);
    OPENSSL_free(queue->scratch.memory);
    OPENSSL_free(queue);
}

bool tauec_job_queue_is_full(const tauec_job_queue *queue)
{
    return queue->count == TAUEC_QUEUE_ITEMS;
}

tauec_job *tauec_job_queue_add(tauec_job_queue *queue, size_t size)
{
    tauec_job *job = memset(queue->room + queue->used, 0, size);

    queue->used += size;
    return queue->jobs[queue->count++] = job;
}

/* Runs each job's next step, and keeps those that go on. */
TAUEC_NOINLINE void run_steps(tauec_job_queue *queue, tauec_status *statuses)
{
    const size_t count = queue->count, wanted = count * RANDOM_BYTES_EACH;
    tauec_random_pool pool = {queue->random,
                              wanted < sizeof queue->random ? wanted : sizeof queue->random, 0};

    queue->count = 0;
    for (size_t i = 0; i < count; i++) {
        tauec_job *job = queue->jobs[i];
        tauec_job_step *step = job->next;
        tauec_env env = tauec_domain_env(job->domain, 0);

        env.pool = count > 1 ? &pool : NULL;
        job->next = NULL;

        const tauec_status status = step(job, &env, &queue->hasher);

        if (status == TAUEC_OK && job->next != NULL) {
            queue->jobs[queue->count++] = job;
            continue;
        }
        statuses[job->index] = status;
        if (job->end != NULL)
            job->end(job, status);
    }
    tauec_wipe(pool.bytes, pool.size);
    tauec_wipe_stack(TAUEC_STACK_MODULAR + 1024);
}

/* A zero would spoil all the inverses, so it is replaced. Its product is infinity. */
static void invert_selected(tauec_job_queue *queue, const tauec_curve *curve, size_t count)
{
    for (size_t i = 0; i < count; i++)
        tauec_int_select(&queue->k[i], queue->products[i].infinity, &tauec_scalar_one,
                         &queue->k[i]);
    tauec_mod_inv_many(&curve->order, queue->k_inverse, queue->k, count, false);
    for (size_t i = 0; i < count; i++)
        queue->selected[i]->k = queue->k_inverse[i];
    tauec_wipe(queue->k_inverse, count * sizeof *queue->k_inverse);
}

static void multiply_base(tauec_job_queue *queue, tauec_domain *domain, size_t count, bool invert)
{
    const tauec_group *group = &domain->group;
    void *scratch = tauec_batch_scratch_for(&queue->scratch, group, TAUEC_BATCH_MUL_BASE, count);
    const tauec_table *batch_comb =
        scratch != NULL ? tauec_lazy_table_use_many(&domain->batch_comb, (unsigned)count) : NULL;
    const tauec_table *comb =
        batch_comb == NULL ? tauec_lazy_table_use_many(&domain->comb, (unsigned)count) : NULL;

    for (size_t i = 0; i < count; i++)
        queue->k[i] = queue->selected[i]->k;
    tauec_mul_base_many(group, queue->products, queue->k, count, comb, batch_comb, scratch);
    if (invert)
        invert_selected(queue, group->curve, count);
    tauec_wipe(queue->k, count * sizeof *queue->k);
}

static void multiply_points(tauec_job_queue *queue, const tauec_group *group, size_t count)
{
    for (size_t i = 0; i < count; i++)
        queue->terms[i] = (tauec_term){&queue->selected[i]->k, &queue->selected[i]->point, NULL};
    tauec_mul_x_many(group, queue->products, queue->terms, count,
                     tauec_batch_scratch_for(&queue->scratch, group, TAUEC_BATCH_MUL_X, count));
}

static void meet_needs(tauec_job_queue *queue)
{
    bool taken[TAUEC_QUEUE_ITEMS] = {false};

    for (size_t first = 0; first < queue->count; first++) {
        tauec_domain *domain = queue->jobs[first]->domain;
        const tauec_job_need need = queue->jobs[first]->need;
        size_t count = 0;

        if (taken[first])
            continue;
        for (size_t i = first; i < queue->count; i++) {
            if (queue->jobs[i]->domain == domain && queue->jobs[i]->need == need) {
                queue->selected[count++] = queue->jobs[i];
                taken[i] = true;
            }
        }
        if (need == TAUEC_JOB_POINT)
            multiply_points(queue, &domain->group, count);
        else
            multiply_base(queue, domain, count, need == TAUEC_JOB_BASE_AND_INVERSE);
        for (size_t i = 0; i < count; i++)
            queue->selected[i]->point = queue->products[i];
        tauec_wipe(queue->products, count * sizeof *queue->products);
    }
}

void tauec_job_queue_flush(tauec_job_queue *queue, tauec_status *statuses)
{
    while (queue->count > 0) {
        run_steps(queue, statuses);
        meet_needs(queue);
    }
    tauec_wipe(queue->room, queue->used);
    queue->used = 0;
}
