/* Counts and traces the operations that the provider or the engine did with our arithmetic. It
 * writes to a file, so it is no part of libtauec. */
#ifndef TAUEC_OSSL_USAGE_H
#define TAUEC_OSSL_USAGE_H

#include <tauec/curve.h>

typedef struct tauec_usage tauec_usage;

/* If TAUEC_TRACE names a file, each operation appends a line to it, which names this `module`. */
tauec_usage *tauec_usage_new(const char *module);
void tauec_usage_free(tauec_usage *usage);

/* Takes no lock, and rarely touches memory that another thread does. */
void tauec_usage_count(tauec_usage *usage, const char *operation, const tauec_curve *curve);
size_t tauec_usage_total(const tauec_usage *usage);

#endif
