/* Reading and writing captures. Only opening and closing can fail the command, so
 * the other functions may be called from any thread, one at a time. */
#ifndef TAUEC_CLI_PLA_FILE_H
#define TAUEC_CLI_PLA_FILE_H

#include "commands/pla/capture/frame.h"
#include "commands/pla/pla.h"

typedef struct cli_capture cli_capture;

/* Opens --in, and --out if `writes`. Progress is shown if it is wanted and there is a terminal. */
cli_capture *cli_capture_open(const cli_args *args, bool writes, bool progress);

/* A run takes frames until it has this many bytes. */
#define CLI_RUN_BYTES ((size_t)512 * 1024)

/* Frames that follow each other, with their data. */
typedef struct {
    size_t count;
    cli_frame frames[CLI_PLA_BURST];
    uint8_t bytes[CLI_RUN_BYTES + CLI_MAX_FRAME_BYTES];
} cli_frame_run;

/* Reads the next frames. False if there are none: at the end, at damage, or once a write has
 * failed. */
bool cli_capture_read(cli_capture *capture, cli_frame_run *run);

void cli_capture_write(cli_capture *capture, const cli_frame *frame);

/* Standard output, unless the capture is written there. */
FILE *cli_capture_report_stream(const cli_capture *capture);

/* Fails if a write did. Says so, and returns false, if the input was truncated or damaged. */
bool cli_capture_close(cli_capture *capture);

#endif
