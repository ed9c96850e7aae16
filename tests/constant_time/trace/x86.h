/* Between the x86-64 tracer and its copies of the program's code. The program is linked at a fixed
 * address, so that a copy reaches these variables without a register. */
#ifndef TAUEC_TESTS_TRACE_X86_H
#define TAUEC_TESTS_TRACE_X86_H

#include <stddef.h>
#include <stdint.h>

#define X86_MAX_INSTRUCTIONS 512 /* of a block */
#define X86_MAX_NOTES (16 * X86_MAX_INSTRUCTIONS)
#define X86_MAX_COPY_BYTES (192 * X86_MAX_INSTRUCTIONS)

/* A copy stores each register that chooses memory in x86_notes, and the place of the next block in
 * x86_next. It then jumps to x86_dispatch. */
extern uint64_t x86_next, x86_spill, x86_notes[X86_MAX_NOTES];
void x86_dispatch(void);

typedef struct {
    uint64_t place; /* of the original */
    const uint8_t *copy;
    uint32_t instructions, notes;
} x86_block;

/* Copies the block at `place` to `out`, and returns the copy's end. */
uint8_t *x86_copy(x86_block *block, uint8_t *out, uint64_t place);

#endif
