/* The thread that serves one queue. */
#ifndef TAUEC_CLI_PLA_WORKER_H
#define TAUEC_CLI_PLA_WORKER_H

#include <pthread.h>

#include "commands/pla/hop/queue.h"
#include "commands/pla/pla.h"
#include "commands/pla/tally.h"

/* What the workers share. */
typedef struct {
    cli_pla_tally tally;
    int stop; /* an eventfd; whoever signals it stops them all */

    /* The allowance for unsigned ICMPv6 errors. */
    pthread_mutex_t lock;
    uint64_t errors_per_second, error_second, errors_passed;
} cli_hop;

typedef struct {
    cli_hop *hop;
    cli_queue *queue;
    tauec_pla_burst *burst;
    pthread_t thread;

    /* Why it stopped the hop, if it did. */
    int error;
    tauec_status failure;
} cli_hop_worker;

/* For pthread_create. */
void *cli_hop_work(void *worker);

#endif
