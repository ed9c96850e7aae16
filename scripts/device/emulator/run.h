/* Calls one function of a firmware image in an emulator. scripts/device/machine.py loads this. */
#ifndef TAUEC_EMULATOR_RUN_H
#define TAUEC_EMULATOR_RUN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The call ends when it returns to this address. */
#define RETURN_ADDRESS 0x10

typedef struct {
    uint8_t *memory;
    size_t size;
    uint32_t pc, sp;
    uint32_t registers[4]; /* the first arguments, and then the result */
    uint64_t cost;         /* instructions on Arm, and cycles on the MSP430 */
    uint64_t trace;        /* a hash of every address that is run, read or written, in order */
} call;

/* FNV-1a, on whole addresses. */
static inline void record(call *c, uint64_t address)
{
    c->trace = (c->trace ^ address) * 0x100000001b3;
}

/* False if the code faults or does not return. */
bool run_cortex_m4(call *c);
bool run_cortex_m0plus(call *c);
bool run_msp430(call *c);

#define MAX_COST 2000000000

#endif
