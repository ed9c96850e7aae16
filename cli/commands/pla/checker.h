/* Making a checker from --ca, --revoked, --window, --senders and --option-type. */
#ifndef TAUEC_CLI_PLA_CHECKER_H
#define TAUEC_CLI_PLA_CHECKER_H

#include "commands/pla/pla.h"
#include "commands/pla/snapshot.h"

/* --window in nanoseconds. */
uint64_t cli_pla_arg_window(const cli_args *args);

/* Fails the command if it cannot. */
tauec_pla_checker *cli_pla_read_checker(const cli_args *args);

typedef struct {
    size_t authorities, revocations;
} cli_pla_trust_size;

/* Reading --ca and --revoked, which can fail the command, and giving them to a checker. */
cli_snapshot_reader cli_pla_snapshot_trust;
tauec_status cli_pla_load_trust(tauec_pla_checker *checker, cli_pla_trust_size *size,
                                cli_snapshot *snapshot);

#endif
