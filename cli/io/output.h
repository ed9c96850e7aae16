/* Writing files whole or not at all.
 *
 * A file is written as a temporary one. All of a command's files get their real names after
 * the command returns, and none does if it fails or is killed. Standard output, pipes and devices
 * are written directly. Every function fails the command when it cannot do its job. */
#ifndef TAUEC_CLI_IO_OUTPUT_H
#define TAUEC_CLI_IO_OUTPUT_H

#include "io/encoding.h"

/* clang-format off */
#define CLI_OPTION_FORCE \
    {"force", NULL, "replace a file even if it holds a secret or is an input", CLI_OPTIONAL}
/* clang-format on */

enum {
    CLI_OUTPUT_PUBLIC = 0,
    CLI_OUTPUT_SECRET = 1,  /* has mode 0600, and replaces no file without --force */
    CLI_OUTPUT_BINARY = 2,  /* is refused on a terminal, unless encoded */
    CLI_OUTPUT_ENCODED = 4, /* is written as --encoding says */
};

typedef struct cli_output cli_output;

/* Opens the path that `option` gives; standard output if that is absent or "-". Without --force,
 * no output replaces an input or a file that holds a secret. Open a streamed input first, so that
 * an output into that very file is refused. */
cli_output *cli_output_open(const cli_args *args, const char *option, unsigned flags);

/* Opens a path that the command chose, by the same rules. */
cli_output *cli_output_open_path(const cli_args *args, const char *path, unsigned flags);

/* Refuses to send anything but text to a terminal. */
void cli_output_write(cli_output *output, const void *data, size_t len);

/* The descriptor, for a library that does its own writing. It stays the output's. */
int cli_output_fd(const cli_output *output);

/* Finishes, publishes and frees all outputs. main() does so at the end. */
void cli_output_publish_all(void);

#endif
