/* The OpenSSL library contexts that are compared: "stock", with OpenSSL's own code, and two
 * with the tauec provider. None reads openssl.cnf, so stock is unaccelerated even on a machine
 * where tauec is the configured provider. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_LIBRARIES_H
#define TAUEC_BENCH_SPEED_HARNESS_LIBRARIES_H

#include "speed/harness/plan.h"

typedef struct {
    OSSL_LIB_CTX *libctx;
    OSSL_PROVIDER *provider;
} bench_accelerated;

typedef struct {
    OSSL_LIB_CTX *stock;
    bench_accelerated for_new_keys, for_returning_keys; /* empty unless the plan needs them */
} bench_libraries;

/* The inputs repeat, so keys that are to count as new get a budget that no table fits. They are
 * still looked up and counted, as new keys are. */
static inline size_t bench_key_table_budget(bool keys_return)
{
    return keys_return ? TAUEC_DEFAULT_KEY_TABLE_BUDGET : 1;
}

/* The arena owns what this opens. A failure is explained on standard error. */
bool bench_libraries_open(bench_libraries *libraries, bench_arena *arena, const bench_plan *plan);

/* Whether this OpenSSL has the curve. Some are built without the binary ones. */
bool bench_stock_has(const bench_libraries *libraries, const tauec_curve *curve);

/* How many operations the provider has done with tauec's own arithmetic. */
uint64_t bench_provider_count(const bench_accelerated *accelerated);

#endif
