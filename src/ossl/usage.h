/* The record of the operations that our arithmetic served. The engine keeps one too. */
#ifndef TAUEC_OSSL_USAGE_H
#define TAUEC_OSSL_USAGE_H

#include <tauec/curve.h>

typedef struct prov_usage prov_usage;

/* If TAUEC_TRACE names a file, each operation appends a line to it, which names this `module`. */
prov_usage *prov_usage_new(const char *module);
void prov_usage_free(prov_usage *usage);

/* Takes no lock, and rarely touches memory that another thread does. */
void prov_usage_count(prov_usage *usage, const char *operation, const tauec_curve *curve);
size_t prov_usage_total(const prov_usage *usage);

#endif
