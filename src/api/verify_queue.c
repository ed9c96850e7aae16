#include "api/verify_queue.h"

tauec_verify_queue *tauec_verify_queue_new(void)
{
    tauec_verify_queue *queue = OPENSSL_malloc(sizeof *queue);

    if (queue != NULL) {
        queue->count = 0;
        queue->scratch = (tauec_batch_scratch){NULL, 0};
    }
    return queue;
}

void tauec_verify_queue_free(tauec_verify_queue *queue)
{
    if (queue != NULL)
        OPENSSL_free(queue->scratch.memory);
    OPENSSL_free(queue);
}

/* Completes the compressed points of the selected items. One that is no good stays compressed. */
static void decompress_selected(tauec_verify_queue *queue, tauec_domain *domain, size_t count)
{
    const tauec_table *roots = NULL;
    size_t n = 0;

    for (size_t i = 0; i < count; i++) {
        const tauec_verify_input *input = &queue->selected[i]->item.input;

        if (input->compressed) {
            roots = tauec_lazy_table_use(&domain->roots);
            queue->points[n] = (tauec_affine){.x = input->point.x};
            queue->y_bits[n++] = input->y_bit;
        }
    }
    if (n == 0)
        return;
    tauec_decompress_many_vartime(&domain->group, queue->points, queue->y_bits, n, roots);

    const tauec_affine *point = queue->points;

    for (size_t i = 0; i < count; i++) {
        tauec_verify_input *input = &queue->selected[i]->item.input;

        if (input->compressed) {
            input->compressed =
                point->infinity || !tauec_in_subgroup_vartime(&domain->group, point, roots);
            input->point = *point++;
        }
    }
}

/* Refuses the selected items that are still compressed, and returns how many are left. */
static size_t drop_compressed(tauec_verify_queue *queue, tauec_status *verdicts, size_t count)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        if (queue->selected[i]->item.input.compressed)
            verdicts[queue->selected[i]->index] = TAUEC_ERR_CERT_INVALID;
        else
            queue->selected[kept++] = queue->selected[i];
    }
    return kept;
}

static void verify_selected(tauec_verify_queue *queue, tauec_status *verdicts, tauec_domain *domain,
                            size_t count)
{
    const tauec_group *group = &domain->group;
    void *scratch = tauec_batch_scratch_for(&queue->scratch, group, TAUEC_BATCH_CHECK, count);
    const tauec_table *batch_table =
        scratch != NULL ? tauec_lazy_table_use_many(&domain->batch_public, (unsigned)count) : NULL;
    const bool in_lanes = batch_table != NULL;
    const bool with_key_tables = !in_lanes || tauec_tables_beat_lanes(group);
    tauec_queued_item **items = queue->selected;

    for (size_t i = 0; i < count; i++)
        queue->s[i] = items[i]->item.input.signature.s;
    tauec_mod_inv_many(&group->curve->order, queue->s_inverse, queue->s, count, true);
    for (size_t i = 0; i < count; i++) {
        const tauec_verify_item *item = &items[i]->item;
        tauec_env env = tauec_verify_item_env(item, TAUEC_USES_WNAF);

        if (with_key_tables)
            queue->pins[i] = tauec_verify_item_pin(
                item, &env, in_lanes ? TAUEC_KEY_USE_IN_LANES : TAUEC_KEY_USE_ALONE);
        tauec_verify_input_to_check(&env, &queue->checks[i], queue->scalars[i], &item->input,
                                    &queue->s_inverse[i]);
        if (env.point_wnaf != NULL)
            continue; /* without batch tables, it runs alone */
        queue->checks[i].batch_tables[0] = batch_table;
        if (scratch != NULL && item->authority != NULL)
            queue->checks[i].batch_tables[2] = tauec_lazy_table_use(item->authority->batch_public);
    }
    tauec_check_many_vartime(group, queue->checks, count, scratch);
    for (size_t i = 0; with_key_tables && i < count; i++)
        tauec_key_tables_unpin(&domain->ctx->key_tables, queue->pins[i]);
    for (size_t i = 0; i < count; i++)
        verdicts[items[i]->index] =
            queue->checks[i].matches ? TAUEC_OK : TAUEC_ERR_SIGNATURE_INVALID;
}

void tauec_verify_queue_flush(tauec_verify_queue *queue, tauec_status *verdicts)
{
    bool taken[TAUEC_QUEUE_ITEMS] = {false};

    for (size_t first = 0; first < queue->count; first++) {
        tauec_domain *domain = queue->items[first].item.domain;
        size_t count = 0;

        if (taken[first])
            continue;
        for (size_t i = first; i < queue->count; i++) {
            if (queue->items[i].item.domain == domain) {
                queue->selected[count++] = &queue->items[i];
                taken[i] = true;
            }
        }
        decompress_selected(queue, domain, count);
        verify_selected(queue, verdicts, domain, drop_compressed(queue, verdicts, count));
    }
    queue->count = 0;
}
