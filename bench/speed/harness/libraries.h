/* The two OpenSSL library contexts that are compared: "stock", with OpenSSL's own code, and one
 * with the tauec provider. Neither reads openssl.cnf, so stock is unaccelerated even on a machine
 * where tauec is the configured provider. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_LIBRARIES_H
#define TAUEC_BENCH_SPEED_HARNESS_LIBRARIES_H

#include "speed/harness/plan.h"

typedef struct {
    OSSL_LIB_CTX *stock;
    OSSL_LIB_CTX *accelerated; /* NULL unless the plan needs the provider, as is `provider` */
    OSSL_PROVIDER *provider;
} bench_libraries;

/* The arena owns what this opens. A failure is explained on standard error. */
bool bench_libraries_open(bench_libraries *libraries, bench_arena *arena, const bench_plan *plan);

/* Whether this OpenSSL has the curve. Some are built without the binary ones. */
bool bench_stock_has(const bench_libraries *libraries, const tauec_curve *curve);

/* How many operations the provider has done with tauec's own arithmetic. */
uint64_t bench_provider_count(const bench_libraries *libraries);

#endif
