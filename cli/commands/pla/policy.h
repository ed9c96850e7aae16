/* Which unsigned packets pass: the same for a hop and for a capture. */
#ifndef TAUEC_CLI_PLA_POLICY_H
#define TAUEC_CLI_PLA_POLICY_H

#include <pthread.h>

#include "commands/pla/pla.h"
#include "commands/pla/tally.h"

/* The allowance for ICMPv6 errors. Threads may share it. */
typedef struct {
    pthread_mutex_t lock;
    uint64_t errors_per_second, second, errors_passed;
} cli_pla_policy;

/* Reads --icmp-errors. */
void cli_pla_policy_init(cli_pla_policy *policy, const cli_args *args);

/* The outcome for a packet without a signature. `local` is as for tauec_pla_classify. */
cli_pla_outcome cli_pla_unsigned_outcome(cli_pla_policy *policy, const uint8_t *packet, size_t len,
                                         bool local, uint64_t now);

#endif
