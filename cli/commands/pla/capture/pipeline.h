/* Checking a capture with several threads, and getting the verdicts of one, in order. */
#ifndef TAUEC_CLI_PLA_PIPELINE_H
#define TAUEC_CLI_PLA_PIPELINE_H

#include <tauec/pla.h>

#include "file.h"

/* Gets every frame, from one thread at a time, and must not end the command. A frame that is not
 * IPv6 has no verdict to speak of. Returning false stops the reading. */
typedef bool cli_pla_consumer(void *state, const cli_frame *frame, tauec_status verdict);

void cli_pla_check_capture(tauec_pla_checker *checker, cli_capture *capture, size_t threads,
                           cli_pla_consumer *consume, void *state);

#endif
