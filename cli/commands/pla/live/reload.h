/* Reading a service's files again in a child process. A bad file then ends only the child, which
 * says what is wrong with it, and a slow one holds up no packet. */
#ifndef TAUEC_CLI_PLA_RELOAD_H
#define TAUEC_CLI_PLA_RELOAD_H

#include <sys/types.h>

#include "commands/pla/snapshot.h"

/* The caller sets the first three members, and zeroes the rest. */
typedef struct {
    const cli_args *args;
    cli_snapshot_reader *read;
    const char *subject; /* what is read, for messages */

    pid_t child;
    int file; /* in memory; the child leaves its snapshot there */
} cli_reload;

/* Starts a child, in place of any that is still reading. No other thread may be inside a library,
 * since the child would inherit its locks. */
void cli_reload_start(cli_reload *reload);

/* For when SIGCHLD has come. Returns true, with a snapshot that the caller frees, if the child has
 * read all its files. */
bool cli_reload_finish(cli_reload *reload, cli_snapshot *snapshot);

/* Warns that the old state stays in force, and why. */
void cli_reload_reject(const cli_reload *reload, const char *reason);

/* Ends the child, if there is one. */
void cli_reload_cancel(cli_reload *reload);

#endif
