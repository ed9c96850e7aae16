/* What can be measured. To add an operation, add a row to a table in operations/; to add a table,
 * name it in operations/operations.h. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_OPERATION_H
#define TAUEC_BENCH_SPEED_HARNESS_OPERATION_H

#include "speed/harness/task.h"

/* A table of operations ends with a row that has no name. */
typedef struct {
    const char *name;
    const char *group; /* a word that selects several operations */
    const char *summary;
    bool (*suits)(const tauec_curve *curve); /* NULL if every curve does */
    const bench_task *library;               /* tauec, called directly */
    const bench_task *provider;              /* tauec, through EVP; or NULL */
    const bench_task *stock;                 /* the same work by OpenSSL's own code; or NULL */
    const void *detail;                      /* passed on to the tasks */
    bool by_default;
    bool keys_return; /* only then may a public key earn a table */
} bench_operation;

/* Another library, timed on the operations that all of them have. Any task may be NULL. */
typedef struct {
    const char *name;
    const char *(*version)(void);
    const bench_task *sign, *verify, *ecdh, *verify_returning;
} bench_peer;

#define BENCH_MAX_PEERS 6

#endif
