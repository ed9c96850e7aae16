/* Checking a capture with several threads. The verdicts and their order are those of a single
 * thread. */
#ifndef TAUEC_CLI_PLA_PIPELINE_H
#define TAUEC_CLI_PLA_PIPELINE_H

#include <tauec/pla.h>

#include "commands/pla/capture/file.h"

/* Gets every frame, from one thread at a time, and must not end the command. The verdict is
 * meaningless for a frame that is not IPv6. Returning false stops the reading. */
typedef bool cli_pla_consumer(void *state, const cli_frame *frame, tauec_status verdict);

void cli_pla_check_capture(tauec_pla_checker *checker, cli_capture *capture, size_t threads,
                           cli_pla_consumer *consume, void *state);

#endif
