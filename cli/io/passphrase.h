/* Pass phrases, from the sources of openssl-passphrase-options(1) or from the terminal. */
#ifndef TAUEC_CLI_IO_PASSPHRASE_H
#define TAUEC_CLI_IO_PASSPHRASE_H

#include "io/input.h"

/* The pass phrase of --passin, or else one typed for the file `name`. The caller frees it. */
cli_bytes cli_passphrase_in(const cli_args *args, const char *name);

/* The pass phrase of --passout, which must have been given. The caller frees it. */
cli_bytes cli_passphrase_out(const cli_args *args);

#endif
