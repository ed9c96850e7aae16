/* Signing and verifying the files that the operands name, in one batch. The signature of FILE is
 * FILE.sig. Each function copies its stream, which has had no message yet, for every file. */
#ifndef TAUEC_CLI_COMMANDS_FILES_FILES_H
#define TAUEC_CLI_COMMANDS_FILES_FILES_H

#include "command.h"
#include "library.h"

#define CLI_OPERANDS_FILES "[FILE]..."

/* Fails if there are files and any of these options, which end with NULL. */
void cli_files_exclude(const cli_args *args, const char *const *excluded);

/* Writes nothing unless every file could be read. */
void cli_sign_files(const cli_args *args, const tauec_signer *blank, unsigned flags);

/* One file's line. `detail` may be empty. */
void cli_print_file_verdict(const char *path, bool good, const char *detail);

/* Prints a line for each file, and returns only if all are good. */
void cli_verify_files(const cli_args *args, const tauec_verifier *blank, const tauec_curve *curve);

#endif
