/* What every operation of the provider shares: its context, its errors and its dispatch tables. */
#ifndef TAUEC_PROVIDER_PROVIDER_H
#define TAUEC_PROVIDER_PROVIDER_H

#include <openssl/core_dispatch.h>
#include <openssl/core_names.h>
#include <openssl/ecerr.h>
#include <openssl/err.h>
#include <openssl/params.h>
#include <openssl/proverr.h>
#include <stdatomic.h>
#include <tauec/context.h>

#include "ossl/usage.h"
#include "stock.h"

#define PROV_COUNT(array) (sizeof(array) / sizeof *(array))

/* One entry of a dispatch table. It fails to compile unless the function has the slot's type. */
#define PROV_FUNCTION(ID, slot, function)                                                          \
    {                                                                                              \
        OSSL_FUNC_##ID, (void (*)(void)) _Generic(function, OSSL_FUNC_##slot##_fn * : function)    \
    }

typedef struct {
    prov_host host;
    tauec_usage *usage;
    bool has_budget; /* the configuration gives one for the tables of returning keys */
    size_t budget;
    const char *bad_setting; /* what is wrong with one, or NULL */

    /* The rest is ready once prov_start has succeeded. */
    atomic_bool started;
    const OSSL_CORE_HANDLE *host_default;
    prov_stock stock;
    tauec_ctx *lib;

    /* The program's own, where it can be. Never keep a key type, or an operation on keys, that was
     * fetched from it: that could be ours, and keep the provider from ever unloading. */
    OSSL_LIB_CTX *libctx;
} prov_ctx;

/* This may run while OpenSSL reads its configuration, so it fetches and registers nothing. */
prov_ctx *prov_ctx_new(const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *core);
OSSL_FUNC_provider_teardown_fn prov_ctx_free;

/* Finishes the context on first use, since the default provider may be loaded after us. Whatever
 * OpenSSL calls with the context alone calls this first. On failure it queues an error. */
bool prov_start(prov_ctx *prov);

/* Starts the context, and allocates a zeroed object. */
#define prov_new_operation(prov, size) (prov_start(prov) ? OPENSSL_zalloc(size) : NULL)

/* Returns 1 for TAUEC_OK. Otherwise returns 0 and queues an error, with the reason that stock gives
 * for the same fault where it has one. `detail` may be NULL. */
int prov_report(const prov_ctx *prov, tauec_status status, const char *detail, const char *file,
                int line, const char *function);

#define prov_check(prov, status) prov_report(prov, status, NULL, __FILE__, __LINE__, __func__)
#define prov_fail(prov, status, detail)                                                            \
    (prov_report(prov, status, detail, __FILE__, __LINE__, __func__), 0)

/* Queues a reason of stock's, or a status, and nothing else. */
void prov_raise(const prov_ctx *prov, uint32_t reason, const char *detail, const char *file,
                int line, const char *function);

/* Is 0, and queues one of stock's reasons that no status stands for. */
#define prov_refuse(prov, library, reason, detail)                                                 \
    (prov_raise(prov, PROV_REASON(library, reason), detail, __FILE__, __LINE__, __func__), 0)
#define PROV_REASON(library, reason) ERR_PACK(ERR_LIB_##library, 0, library##_R_##reason)

/* Gives our libcrypto the text of each status. One thread at a time may call it. */
void prov_register_reasons(void);

extern const OSSL_DISPATCH prov_ec_keymgmt_functions[];
extern const OSSL_DISPATCH prov_icnr_keymgmt_functions[];
extern const OSSL_DISPATCH prov_ecdsa_functions[];
extern const OSSL_DISPATCH prov_ecdh_functions[];
extern const OSSL_DISPATCH prov_ecies_functions[];
extern const OSSL_ALGORITHM prov_signatures[], prov_signatures_before_3_4[];
extern const OSSL_ALGORITHM prov_kems[];
extern const OSSL_ALGORITHM prov_decoders[];
extern const OSSL_ALGORITHM prov_encoders[];

#define PROV_EC_NAMES "EC:id-ecPublicKey:1.2.840.10045.2.1"
#define PROV_PROPERTY "provider=tauec"

#endif
