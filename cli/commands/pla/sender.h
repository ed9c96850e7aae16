/* Making a signer from --key, --cert and --option-type. */
#ifndef TAUEC_CLI_PLA_SENDER_H
#define TAUEC_CLI_PLA_SENDER_H

#include "commands/pla/pla.h"
#include "commands/pla/snapshot.h"

/* A signer, with what messages say about it. */
typedef struct {
    tauec_pla_signer *signer;
    size_t added_bytes;
    char address[46];
    uint64_t not_before, not_after;
} cli_pla_sender;

/* Fails the command if it cannot. The caller frees the signer. */
cli_pla_sender cli_pla_read_sender(const cli_args *args);

/* The same in two steps, of which only the first can fail the command. */
cli_snapshot_reader cli_pla_snapshot_sender;
tauec_status cli_pla_load_sender(cli_pla_sender *sender, cli_snapshot *snapshot,
                                 const cli_args *args);

#endif
