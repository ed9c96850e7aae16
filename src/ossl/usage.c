#define _GNU_SOURCE /* secure_getenv */
#include "ossl/usage.h"

#include <fcntl.h>
#include <openssl/crypto.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "platform/environment.h"

#define SHARD_BITS 6
#define CACHE_LINE 64

struct tauec_usage {
    struct {
        char gap[CACHE_LINE - sizeof(atomic_size_t)];
        atomic_size_t count;
    } shards[1 << SHARD_BITS];
    char gap[CACHE_LINE];
    const char *module;
    char *trace_path;
};

tauec_usage *tauec_usage_new(const char *module)
{
    tauec_usage *usage = OPENSSL_zalloc(sizeof *usage);
    const char *path = tauec_getenv("TAUEC_TRACE");

    if (!usage)
        return NULL;
    usage->module = module;
    if (path)
        usage->trace_path = OPENSSL_strdup(path);
    return usage;
}

void tauec_usage_free(tauec_usage *usage)
{
    if (usage)
        OPENSSL_free(usage->trace_path);
    OPENSSL_free(usage);
}

/* The file is opened for each line, because daemons close descriptors that they do not know. */
static void trace(const tauec_usage *usage, const char *operation, const tauec_curve *curve)
{
    int file = open(usage->trace_path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);

    if (file < 0)
        return;
    dprintf(file, "tauec %s %s %s\n", usage->module, operation, tauec_curve_name(curve));
    close(file);
}

void tauec_usage_count(tauec_usage *usage, const char *operation, const tauec_curve *curve)
{
    /* Fibonacci hashing spreads the threads over the shards. */
    uint64_t thread = (uintptr_t)pthread_self();
    size_t shard = (thread * UINT64_C(0x9e3779b97f4a7c15)) >> (64 - SHARD_BITS);

    atomic_fetch_add_explicit(&usage->shards[shard].count, 1, memory_order_relaxed);
    if (usage->trace_path)
        trace(usage, operation, curve);
}

size_t tauec_usage_total(const tauec_usage *usage)
{
    size_t total = 0;

    for (size_t i = 0; i < 1 << SHARD_BITS; i++)
        total += atomic_load_explicit(&usage->shards[i].count, memory_order_relaxed);
    return total;
}
