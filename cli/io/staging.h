/* Temporary files that either take a real name or vanish.
 *
 * Where the system allows it such a file has no name, so that not even SIGKILL leaves it behind.
 * Elsewhere it has a hidden name, which is removed on exit and on the usual signals. */
#ifndef TAUEC_CLI_IO_STAGING_H
#define TAUEC_CLI_IO_STAGING_H

#include <stdbool.h>

typedef struct cli_staged cli_staged;

/* Creates a file of mode 0600 in the folder of `destination`, which is an absolute path. Returns
 * NULL, with errno set, on failure. */
cli_staged *cli_stage(const char *destination);

/* Open for reading and writing. It stays the staged file's. */
int cli_staged_fd(const cli_staged *staged);

/* Gives the file its real name in one step. Returns false, with errno set, on failure: EEXIST if
 * the name is taken and `replace` is false. */
bool cli_staged_rename(cli_staged *staged, const char *destination, bool replace);

/* Closes the file, and removes it unless it was renamed. */
void cli_staged_close(cli_staged *staged);

#endif
