/* Verifying many signatures together, sharing every inversion. */
#ifndef TAUEC_API_VERIFY_QUEUE_H
#define TAUEC_API_VERIFY_QUEUE_H

#include "api/batch_memory.h"
#include "api/verify_item.h"

typedef struct {
    tauec_verify_item item;
    size_t index; /* of its verdict */
} tauec_queued_item;

typedef struct {
    tauec_queued_item items[TAUEC_QUEUE_ITEMS];
    size_t count;

    /* Working room for the items of one curve. */
    tauec_queued_item *selected[TAUEC_QUEUE_ITEMS];
    tauec_affine points[TAUEC_QUEUE_ITEMS];
    uint8_t y_bits[TAUEC_QUEUE_ITEMS];
    tauec_int s[TAUEC_QUEUE_ITEMS], s_inverse[TAUEC_QUEUE_ITEMS];
    tauec_int scalars[TAUEC_QUEUE_ITEMS][TAUEC_MAX_TERMS];
    tauec_check checks[TAUEC_QUEUE_ITEMS];
    tauec_key_pin pins[TAUEC_QUEUE_ITEMS];
    tauec_batch_scratch scratch;
} tauec_verify_queue;

/* An empty queue, or NULL. */
tauec_verify_queue *tauec_verify_queue_new(void);
void tauec_verify_queue_free(tauec_verify_queue *queue);

/* Sets verdicts[index] to what tauec_verify_item_run says of each item, and empties the queue.
 */
void tauec_verify_queue_flush(tauec_verify_queue *queue, tauec_status *verdicts);

#endif
