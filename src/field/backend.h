/* The CPU back ends, and which of them this machine can run. */
#ifndef TAUEC_FIELD_BACKEND_H
#define TAUEC_FIELD_BACKEND_H

/* Among those that serve a field, a later back end is preferred to an earlier one. */
typedef enum {
    TAUEC_BACKEND_PORTABLE, /* every field, in plain C */
    TAUEC_BACKEND_PCLMUL,   /* binary fields: x86-64 with PCLMULQDQ and SSE4.1 */
    TAUEC_BACKEND_AVX,      /* binary fields: the same in AVX's three-operand encoding */
    TAUEC_BACKEND_VPCLMUL,  /* binary fields: two lanes, with VPCLMULQDQ and AVX2 */
    TAUEC_BACKEND_PMULL,    /* binary fields: AArch64 with PMULL */
    TAUEC_BACKEND_ADX,      /* prime fields: x86-64 with MULX and ADX */
    TAUEC_BACKEND_COUNT
} tauec_backend;

/* A set of back ends, with bit 1 << b for back end b. */
typedef unsigned tauec_backends;

/* The back ends that were built and that this CPU can run. It asks the CPU on every call, which
 * is slow in a virtual machine, so keep the answer. */
tauec_backends tauec_backends_detect(void);

/* "portable", "pclmul", "avx", "vpclmul", "pmull" or "adx". */
const char *tauec_backend_name(tauec_backend backend);

#endif
