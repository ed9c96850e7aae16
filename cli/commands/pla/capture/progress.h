/* A line on the terminal that says how far a capture has been read. */
#ifndef TAUEC_CLI_PLA_PROGRESS_H
#define TAUEC_CLI_PLA_PROGRESS_H

#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

/* While it is zeroed, it shows nothing. */
typedef struct {
    FILE *input;
    off_t size; /* 0 if unknown */
    uint64_t tick;
    int width;
} cli_progress;

/* Does nothing unless standard error is a terminal. */
void cli_progress_start(cli_progress *progress, FILE *input);

/* Cheap enough to call for every packet. */
void cli_progress_show(cli_progress *progress, uint64_t packets);

/* Erases the line. */
void cli_progress_end(const cli_progress *progress);

#endif
