/* libcrypto's random generator and secure heap, made safe to use across a fork.
 *
 * Both take a process-wide lock on every call. If another thread holds it at the moment of a fork,
 * the child waits for it forever. So a fork first lets these calls finish, and holds back new ones.
 */
#ifndef TAUEC_PLATFORM_FORK_SAFE_H
#define TAUEC_PLATFORM_FORK_SAFE_H

#include "protocol/platform.h"

/* Installs the fork handlers, once. */
TAUEC_MUST_USE tauec_status tauec_watch_forks(void);

/* A number that is never 0, and that is another in a child than it was in its parent. */
uint32_t tauec_fork_generation(void);

/* Memory on the secure heap, where the program has made one. Freeing it wipes it. */
void *tauec_secure_malloc(size_t size);
void tauec_secure_free(void *block, size_t size);

#endif
