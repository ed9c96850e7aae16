/* A trace, as one running hash for each block of straight-line code. Nothing here but log_open
 * calls a library or touches a vector register. */
#ifndef TAUEC_TESTS_TRACE_LOG_H
#define TAUEC_TESTS_TRACE_LOG_H

#include <stdbool.h>
#include <stddef.h>

#include "tracer.h"

/* Maps the memory that forked processes share. */
bool log_open(void);

/* After TRACE_END, *log_result() is complete. */
void log_obey(trace_command command);
const trace_result *log_result(void);

void log_block(uint64_t place, size_t instructions);
void log_addresses(const uint64_t *addresses, size_t count);

#endif
