/* The subcommands of `tauec pla`, and what they make from their options. */
#ifndef TAUEC_CLI_PLA_PLA_H
#define TAUEC_CLI_PLA_PLA_H

#include <tauec/pla.h>

#include "command.h"

/* The size of the library's verification queue: enough to amortise its inversions, with little
 * delay. */
#define CLI_PLA_BURST 256

#define CLI_PLA_MAX_THREADS 256

int cli_pla_sign(const cli_args *args);
int cli_pla_verify(const cli_args *args);
int cli_pla_tunnel(const cli_args *args);
int cli_pla_hop(const cli_args *args);

/* A signer, with what messages say about it. */
typedef struct {
    tauec_pla_signer *signer;
    size_t added_bytes;
    char address[46];
    uint64_t not_before, not_after;
} cli_pla_sender;

/* Reads --key, --cert and --option-type. The caller frees the signer. */
cli_pla_sender cli_pla_read_sender(const cli_args *args);

/* --window in nanoseconds. */
uint64_t cli_pla_arg_window(const cli_args *args);

/* Reads --ca, --window, --senders and --option-type. */
tauec_pla_checker *cli_pla_read_checker(const cli_args *args);

#endif
