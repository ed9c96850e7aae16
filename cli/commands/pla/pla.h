/* The subcommands of `tauec pla`. */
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

static inline unsigned cli_pla_arg_option_type(const cli_args *args)
{
    return (unsigned)cli_arg_number(args, "option-type", TAUEC_PLA_MIN_OPTION_TYPE,
                                    TAUEC_PLA_MAX_OPTION_TYPE, TAUEC_PLA_OPTION_TYPE);
}

#endif
