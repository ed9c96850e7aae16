/* The thread that serves one queue. */
#ifndef TAUEC_CLI_PLA_WORKER_H
#define TAUEC_CLI_PLA_WORKER_H

#include "commands/pla/hop/backlog.h"
#include "commands/pla/policy.h"

/* What the workers share. */
typedef struct {
    tauec_pla_checker *checker;
    cli_pla_policy policy;
    cli_pla_tally tally;
    int stop; /* an eventfd; whoever signals it stops them all */

    /* A worker holds `busy` for reading during a round. It passes `gate` to get there, so that busy
     * workers cannot keep a writer out for ever. */
    pthread_mutex_t gate;
    pthread_rwlock_t busy;
} cli_hop;

typedef struct {
    cli_hop *hop;
    cli_queue *queue;
    cli_backlog *backlog;
    tauec_pla_burst *burst;
    pthread_t thread;

    uint32_t newest_id;
    bool owes_drops; /* a packet has been refused, and the kernel may still hold it */

    /* Why it stopped the hop, if it did. */
    int error;
    tauec_status failure;
} cli_hop_worker;

/* For pthread_create. */
void *cli_hop_work(void *worker);

/* Between these calls every worker is between two rounds. Packets wait in the queues. */
void cli_hop_pause(cli_hop *hop);
void cli_hop_resume(cli_hop *hop);

#endif
