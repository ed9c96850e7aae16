/* The two things that grow in either kind of batch. Both start zeroed. */
#ifndef TAUEC_API_BATCH_MEMORY_H
#define TAUEC_API_BATCH_MEMORY_H

#include <tauec/status.h>

#include "curve/batch/batch.h"

/* Items wait in a queue of this size: enough to make the shared inversions negligible, and few
 * enough to stay in the cache. */
#define TAUEC_QUEUE_ITEMS 256

/* A status for each item that has been added. */
typedef struct {
    tauec_status *statuses;
    size_t count, capacity;
} tauec_status_list;

/* Makes room for one more. */
TAUEC_MUST_USE tauec_status tauec_status_list_reserve(tauec_status_list *list);

/* Appends the status of an item that has failed, unless that is the failure of the call that was
 * adding it. Returns that call's result. */
TAUEC_MUST_USE tauec_status tauec_status_list_refuse(tauec_status_list *list, tauec_status status);

/* Fills the caller's array, unless it is NULL, with TAUEC_ERR_ARGUMENT, and returns that too. */
tauec_status tauec_refuse_all(tauec_status *out, size_t count);

/* Copies out the statuses, empties the list, and returns the first that is not TAUEC_OK. */
tauec_status tauec_status_list_deliver(tauec_status_list *list, tauec_status *out);

typedef struct {
    void *memory;
    size_t size;
} tauec_batch_scratch;

/* The scratch memory for these items, or NULL if they are to run one by one. */
void *tauec_batch_scratch_for(tauec_batch_scratch *scratch, const tauec_group *group,
                              tauec_batch_operation op, size_t count);

#endif
