/* The library's PEM reader, with its failures as errors of the command. */
#ifndef TAUEC_CLI_IO_PEM_H
#define TAUEC_CLI_IO_PEM_H

#include "io/input.h"
#include "ossl/keys/pem.h"

/* Returns true if the file has the start of a block. The caller then calls tauec_pem_close. */
bool cli_pem_open(tauec_pem *pem, const cli_bytes *file);

/* Moves to the next block and returns true, or returns false at the end. Fails if the block is
 * damaged; `name` is the file's, for the message. */
bool cli_pem_next(tauec_pem *pem, const char *name);

_Noreturn void cli_fail_on_damaged_pem(const char *name);

/* The contents of the file's first block with this label, or the whole file if it is not PEM. */
cli_bytes cli_pem_unwrap(const cli_bytes *file, const char *name, const char *label);

#endif
