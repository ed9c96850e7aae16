/* The CPU back ends, which src/backends.json lists, and which of them this machine can run. */
#ifndef TAUEC_FIELD_BACKEND_H
#define TAUEC_FIELD_BACKEND_H

#include "field/generated/backends.h"

#define TAUEC_BACKEND_CONSTANT(suffix, ...) TAUEC_BACKEND_##suffix,

/* Among those that serve a job, a later back end is preferred to an earlier one. */
typedef enum {
    TAUEC_BACKENDS(TAUEC_BACKEND_CONSTANT) TAUEC_BACKEND_COUNT
} tauec_backend;

/* A set of back ends, with bit 1 << b for back end b. */
typedef unsigned tauec_backends;

/* The back ends that were built and that this CPU can run. It asks the CPU on every call, which
 * is slow in a virtual machine, so keep the answer. */
tauec_backends tauec_backends_detect(void);

const char *tauec_backend_name(tauec_backend backend);

#endif
