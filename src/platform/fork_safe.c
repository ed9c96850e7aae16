#include "platform/fork_safe.h"

#include <openssl/rand.h>
#include <pthread.h>
#include <time.h>

/* A fork waiting for calls, or a call waiting for a fork, polls and gives up after about a quarter
 * of a second. An unbounded wait could deadlock with the program's own fork handlers, whose locks
 * we know nothing about. */
#define NAP_NANOSECONDS 100000
#define MAX_NAPS 2000

static atomic_int callers, forks;
static _Atomic uint32_t generation = 1;
static _Thread_local bool is_forking; /* the program's fork handlers may call us */

static void nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
}

static void enter(void)
{
    callers++;
    for (unsigned naps = 0; forks > 0 && !is_forking && naps < MAX_NAPS; naps++) {
        callers--;
        nap();
        callers++;
    }
}

static void leave(void)
{
    callers--;
}

static void before_fork(void)
{
    is_forking = true;
    forks++;
    for (unsigned naps = 0; callers > 0 && naps < MAX_NAPS; naps++)
        nap();
}

static void in_parent(void)
{
    forks--;
    is_forking = false;
}

static void in_child(void)
{
    generation++;
    callers = 0;
    forks = 0;
    is_forking = false;
}

uint32_t tauec_fork_generation(void)
{
    return generation;
}

static bool watching;

static void install_handlers(void)
{
    watching = pthread_atfork(before_fork, in_parent, in_child) == 0;
}

tauec_status tauec_watch_forks(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    return pthread_once(&once, install_handlers) == 0 && watching ? TAUEC_OK : TAUEC_ERR_MEMORY;
}

tauec_status tauec_random(tauec_platform *platform, void *out, size_t len, bool secret)
{
    enter();
    int drawn = (secret ? RAND_priv_bytes_ex : RAND_bytes_ex)(platform->libctx, out, len, 0);
    leave();
    return drawn > 0 ? TAUEC_OK : TAUEC_ERR_RANDOM;
}

void *tauec_secure_malloc(size_t size)
{
    enter();
    void *block = OPENSSL_secure_malloc(size);
    leave();
    return block;
}

void tauec_secure_free(void *block, size_t size)
{
    enter();
    OPENSSL_secure_clear_free(block, size);
    leave();
}
