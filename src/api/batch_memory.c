#include "api/batch_memory.h"

#include <openssl/crypto.h>

tauec_status tauec_status_list_reserve(tauec_status_list *list)
{
    if (list->count < list->capacity)
        return TAUEC_OK;

    size_t capacity = list->capacity == 0 ? TAUEC_QUEUE_ITEMS : 2 * list->capacity;
    tauec_status *statuses = capacity <= SIZE_MAX / sizeof *statuses
                                 ? OPENSSL_realloc(list->statuses, capacity * sizeof *statuses)
                                 : NULL;

    if (statuses == NULL)
        return TAUEC_ERR_MEMORY;
    list->statuses = statuses;
    list->capacity = capacity;
    return TAUEC_OK;
}

tauec_status tauec_status_list_refuse(tauec_status_list *list, tauec_status status)
{
    if (status == TAUEC_ERR_ARGUMENT || status == TAUEC_ERR_MEMORY)
        return status;
    list->statuses[list->count++] = status;
    return TAUEC_OK;
}

tauec_status tauec_refuse_all(tauec_status *out, size_t count)
{
    for (size_t i = 0; out != NULL && i < count; i++)
        out[i] = TAUEC_ERR_ARGUMENT;
    return TAUEC_ERR_ARGUMENT;
}

tauec_status tauec_status_list_deliver(tauec_status_list *list, tauec_status *out)
{
    tauec_status first_failure = TAUEC_OK;

    for (size_t i = 0; i < list->count; i++) {
        out[i] = list->statuses[i];
        if (first_failure == TAUEC_OK)
            first_failure = out[i];
    }
    list->count = 0;
    return first_failure;
}

void *tauec_batch_scratch_for(tauec_batch_scratch *scratch, const tauec_group *group,
                              tauec_batch_operation op, size_t count)
{
    const size_t size = tauec_batch_scratch_size(group, op, count);

    if (size > scratch->size) {
        OPENSSL_free(scratch->memory);
        scratch->memory = OPENSSL_malloc(size);
        scratch->size = scratch->memory != NULL ? size : 0;
    }
    return size > 0 ? scratch->memory : NULL;
}
