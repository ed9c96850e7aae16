/* What every operation of the provider shares: its context, its errors and its dispatch tables. */
#ifndef TAUEC_PROVIDER_PROVIDER_H
#define TAUEC_PROVIDER_PROVIDER_H

#include <openssl/core_dispatch.h>
#include <openssl/core_names.h>
#include <openssl/params.h>
#include <tauec/context.h>

#include "stock.h"
#include "usage.h"

#define PROV_COUNT(array) (sizeof(array) / sizeof *(array))

/* One entry of a dispatch table. It fails to compile unless the function has the slot's type. */
#define PROV_FUNCTION(ID, slot, function)                                                          \
    {                                                                                              \
        OSSL_FUNC_##ID, (void (*)(void)) _Generic(function, OSSL_FUNC_##slot##_fn * : function)    \
    }

/* Above every tauec_status, each of which is a reason of ours. */
#define PROV_REASON_LIMIT 256

typedef struct {
    const OSSL_CORE_HANDLE *handle;
    OSSL_FUNC_core_new_error_fn *new_error;
    OSSL_FUNC_core_set_error_debug_fn *set_error_debug;
    OSSL_FUNC_core_vset_error_fn *vset_error;
    OSSL_ITEM reasons[PROV_REASON_LIMIT];

    /* A child of the application's context. Never fetch a key type, or an operation on keys, from
     * it: it would cache our own algorithms, and so keep the provider from ever unloading. */
    OSSL_LIB_CTX *libctx;
    tauec_ctx *lib;
    prov_stock_loader stock;
    prov_usage *usage;
} prov_ctx;

/* Returns 1 for TAUEC_OK. Otherwise returns 0 and queues an error, with the reason that stock gives
 * for the same fault where it has one. `detail` may be NULL. */
int prov_report(const prov_ctx *prov, tauec_status status, const char *detail, const char *file,
                int line, const char *function);

#define prov_check(prov, status) prov_report(prov, status, NULL, __FILE__, __LINE__, __func__)
#define prov_fail(prov, status, detail)                                                            \
    (prov_report(prov, status, detail, __FILE__, __LINE__, __func__), 0)

/* Fills prov->reasons. */
void prov_list_reasons(prov_ctx *prov);

extern const OSSL_DISPATCH prov_ec_keymgmt_functions[];
extern const OSSL_DISPATCH prov_icnr_keymgmt_functions[];
extern const OSSL_DISPATCH prov_ecdsa_functions[];
extern const OSSL_DISPATCH prov_ecdh_functions[];
extern const OSSL_DISPATCH prov_ecies_functions[];
extern const OSSL_ALGORITHM prov_decoders[];
extern const OSSL_ALGORITHM prov_encoders[];

#define PROV_EC_NAMES "EC:id-ecPublicKey:1.2.840.10045.2.1"
#define PROV_PROPERTY "provider=tauec"

#endif
