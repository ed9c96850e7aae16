/* Temporary files that either take a real name or vanish, even when a signal ends the process. */
#ifndef TAUEC_CLI_IO_STAGING_H
#define TAUEC_CLI_IO_STAGING_H

#include <stdbool.h>

typedef struct cli_staged cli_staged;

/* Creates a file of mode 0600 in the folder of `destination` and sets *fd. Returns NULL, with
 * errno set, on failure. */
cli_staged *cli_stage(int *fd, const char *destination);

/* Gives the file its real name in one step. Returns false, with errno set, on failure: EEXIST if
 * the name is taken and `replace` is false. */
bool cli_staged_publish(cli_staged *staged, const char *destination, bool replace);

#endif
