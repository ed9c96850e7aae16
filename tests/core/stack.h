/* Looking at what a call leaves on the stack. */
#ifndef TAUEC_TESTS_CORE_STACK_H
#define TAUEC_TESTS_CORE_STACK_H

#include "field/backend.h"
#include "field/word.h"

/* The depths that are wiped are those of an optimised build. */
#if defined(__OPTIMIZE__) && !defined(TAUEC_INSTRUMENTED)
#define STACK_IS_WIPED true
#else
#define STACK_IS_WIPED false
#endif

/* Emulating AVX-512 takes many times the stack of the real instructions. Theirs is tested in the
 * objects that ship, on a CPU that has them and by tests/full/bochs. */
static inline bool emulation_needs_stack(unsigned backend)
{
    return backend == TAUEC_BACKEND_IFMA256 || backend == TAUEC_BACKEND_IFMA ||
           backend == TAUEC_BACKEND_VPCLMUL512;
}

enum {
    STACK_BYTES = 32768,
    STACK_PAINT = 0xa5
};

/* Copies out the stack below the caller, deepest byte first, and paints over it. */
TAUEC_NOINLINE void stack_swap(uint8_t copy[STACK_BYTES])
{
    uint8_t area[STACK_BYTES];
    volatile uint8_t *bytes = area;

    __asm__ volatile("" : "+r"(bytes) : : "memory");
    for (size_t i = 0; i < STACK_BYTES; i++) {
        copy[i] = bytes[i];
        bytes[i] = STACK_PAINT;
    }
}

#endif
