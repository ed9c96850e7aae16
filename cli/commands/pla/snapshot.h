/* What a command has read from its files and checked, as a row of byte strings. Reading ends the
 * process at a bad file, so a running service has a child do it, and loads the child's snapshot. */
#ifndef TAUEC_CLI_PLA_SNAPSHOT_H
#define TAUEC_CLI_PLA_SNAPSHOT_H

#include "command.h"

/* It starts zeroed, and may hold a private key. */
typedef struct {
    uint8_t *data;
    size_t len, room, taken;
} cli_snapshot;

/* Fills a snapshot from the files that the options name, or fails the command. */
typedef void cli_snapshot_reader(cli_snapshot *snapshot, const cli_args *args);

/* Appends a string of under 64 KiB. */
void cli_snapshot_put(cli_snapshot *snapshot, const uint8_t *data, size_t len);

/* The next string, or NULL after the last. */
const uint8_t *cli_snapshot_take(cli_snapshot *snapshot, size_t *len);

/* Wipes and frees. */
void cli_snapshot_free(cli_snapshot *snapshot);

#endif
