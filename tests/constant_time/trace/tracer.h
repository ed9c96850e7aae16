/* What follows a program's instructions and addresses: x86.c on the CPU itself, or qemu.c with
 * qemu_plugin.c under emulation. Both keep their traces with log.c. */
#ifndef TAUEC_TESTS_TRACE_TRACER_H
#define TAUEC_TESTS_TRACE_TRACER_H

#include <stdint.h>

/* One process records a trace. Those that were forked from it earlier then compare theirs, one at a
 * time. */
typedef enum {
    TRACE_RECORD,
    TRACE_COMPARE,
    TRACE_PAUSE,
    TRACE_RESUME,
    TRACE_END
} trace_command;

typedef struct {
    uint64_t instructions;
    uint64_t differs; /* whether the trace is not the recorded one */
    uint64_t place;   /* if known, the start of the block whose addresses or exit first differ */
} trace_result;

/* Call it once, before any fork. */
void tracer_open(void);

/* Traces a call, as TRACE_RECORD or TRACE_COMPARE says. */
trace_result tracer_call(trace_command command, void (*function)(void));

/* TRACE_PAUSE or TRACE_RESUME. They nest, and are harmless outside a trace. */
void tracer_send(trace_command command);

#endif
