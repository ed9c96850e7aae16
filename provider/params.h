/* Reading OSSL_PARAMs. Each reader succeeds, and changes nothing, if its parameter is absent. */
#ifndef TAUEC_PROVIDER_PARAMS_H
#define TAUEC_PROVIDER_PARAMS_H

#include <openssl/evp.h>

#include "ossl/keys/bytes.h"
#include "provider.h"

#define PROV_PARAM_ICNR_STEP "icnr-step"
#define PROV_PARAM_ICNR_AUTHORITY "icnr-authority"
#define PROV_PARAM_ICNR_CERT "icnr-cert"
#define PROV_PARAM_ICNR_ID "icnr-id"
#define PROV_PARAM_ICNR_REQUEST "icnr-request"
#define PROV_PARAM_ICNR_RESPONSE "icnr-response"

bool prov_read_bytes(tauec_bytes *bytes, const OSSL_PARAM params[], const char *name);
bool prov_read_int(int *value, const OSSL_PARAM params[], const char *name);
bool prov_read_size(size_t *value, const OSSL_PARAM params[], const char *name);

/* A parameter's text need not end with a zero, so it is copied. */
typedef struct {
    const char *value; /* NULL until it is read */
    char copy[256];
} prov_text;

bool prov_read_text(prov_text *text, const OSSL_PARAM params[], const char *name);

/* Reads an unsigned integer of any length as big-endian bytes, in constant time. */
bool prov_read_number(tauec_bytes *number, const OSSL_PARAM params[], const char *name);

/* Turns a big-endian number into the host's order, which parameters use, or back. */
void prov_swap_number(uint8_t *number, size_t len);

/* Fetches a digest that has some output, or queues an error. We have no digests, so a query that
 * demands our provider was meant for the operation, and here only prefers it. */
EVP_MD *prov_fetch_digest(const prov_ctx *prov, const char *name, const char *properties);

/* From 3.4 on, stock refuses a digest whose length can be chosen. */
static inline bool prov_refuses_xof(const prov_ctx *prov, const EVP_MD *md)
{
    return prov_host_at_least(&prov->host, 3, 4) && (EVP_MD_get_flags(md) & EVP_MD_FLAG_XOF);
}

#endif
