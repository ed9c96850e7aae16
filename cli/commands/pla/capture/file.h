/* Reading and writing captures through libpcap. Only opening and closing can fail the command, so
 * the other functions may be called from any thread, one at a time. */
#ifndef TAUEC_CLI_PLA_FILE_H
#define TAUEC_CLI_PLA_FILE_H

#include "command.h"

/* The longest frame that libpcap and Wireshark read. */
#define CLI_MAX_FRAME_BYTES 262144

typedef struct {
    const uint8_t *data;
    size_t len, uncaptured_len;
    uint64_t time; /* in nanoseconds since 1970 */
    bool ipv6;
    size_t packet_at, packet_len; /* if it is */
} cli_frame;

typedef struct cli_capture cli_capture;

/* Opens --in, and --out if `writes`. Progress is shown if it is wanted and there is a terminal. */
cli_capture *cli_capture_open(const cli_args *args, bool writes, bool progress);

/* The next frame, whose data lasts until the next call. False at the end, at damage, or once a
 * write has failed. */
bool cli_capture_read(cli_capture *capture, cli_frame *frame);

void cli_capture_write(cli_capture *capture, const cli_frame *frame);

/* Standard output, unless the capture is written there. */
FILE *cli_capture_report_stream(const cli_capture *capture);

/* Fails if a write did. Says so, and returns false, if the input was truncated or damaged. */
bool cli_capture_close(cli_capture *capture);

#endif
