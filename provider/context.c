/* Creating, starting and freeing a provider's context.
 *
 * Teardown comes when the last key or method of ours is freed, which may be after the program freed
 * its library context, or after OpenSSL cleaned up at exit. Threads may end later still. So the
 * context owns only memory and references. In particular it has no child library context, which
 * cannot be freed that late, and which leaves a generator behind in every thread. */
#include <openssl/provider.h>
#include <pthread.h>

#include "ossl/policy.h"
#include "provider.h"

#define PARAM_KEY_TABLES "key-tables"

/* Held while a context starts. A fork takes it first, so that the child never inherits it
 * locked. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
static bool watching_forks;

static void lock(void)
{
    pthread_mutex_lock(&starting);
}

static void unlock(void)
{
    pthread_mutex_unlock(&starting);
}

static void watch_forks(void)
{
    watching_forks = pthread_atfork(lock, unlock, unlock) == 0;
}

/* OpenSSL says nothing of a configured provider that fails to load. So a bad setting is only noted
 * here, and is reported when the context starts. */
static bool read_configuration(prov_ctx *prov)
{
    const prov_host *host = &prov->host;
    char *size = NULL;
    OSSL_PARAM query[] = {OSSL_PARAM_utf8_ptr(PARAM_KEY_TABLES, &size, 0), OSSL_PARAM_END};

    if (!PROV_FIND(host->core, CORE_GET_PARAMS, core_get_params)(host->handle, query))
        return false;
    prov->has_budget = size != NULL;
    if (size && !tauec_parse_size(&prov->budget, size))
        prov->bad_setting = PARAM_KEY_TABLES " must be " TAUEC_SIZE_SYNTAX;
    return true;
}

static bool use_libctx(prov_ctx *prov, OSSL_LIB_CTX *libctx)
{
    tauec_ctx *lib;
    const tauec_status status = tauec_ctx_new(&lib, libctx, NULL);

    if (status == TAUEC_ERR_ENVIRONMENT)
        prov->bad_setting = tauec_status_string(status);
    if (status != TAUEC_OK)
        return prov->bad_setting != NULL;
    if (prov->has_budget)
        tauec_ctx_set_key_table_budget(lib, prov->budget);
    tauec_ctx_free(prov->lib);
    prov->lib = lib;
    prov->libctx = libctx;
    return true;
}

/* The core's library context can be used as an OSSL_LIB_CTX only if the host is the libcrypto that
 * we are linked with. */
static bool use_host_libctx(prov_ctx *prov)
{
    const prov_host *host = &prov->host;

    return use_libctx(prov, (OSSL_LIB_CTX *)PROV_FIND(host->core, CORE_GET_LIBCTX,
                                                      core_get_libctx)(host->handle));
}

prov_ctx *prov_ctx_new(const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *core)
{
    static CRYPTO_ONCE once = CRYPTO_ONCE_STATIC_INIT;
    prov_ctx *prov = OPENSSL_zalloc(sizeof *prov);

    if (!prov)
        return NULL;
    if (CRYPTO_THREAD_run_once(&once, watch_forks) && watching_forks &&
        prov_host_init(&prov->host, handle, core) && read_configuration(prov) &&
        (prov->usage = tauec_usage_new("provider")) &&
        (!prov->host.is_our_libcrypto || use_host_libctx(prov)))
        return prov;
    prov_ctx_free(prov);
    return NULL;
}

void prov_ctx_free(void *vprov)
{
    prov_ctx *prov = vprov;

    tauec_usage_free(prov->usage);
    tauec_ctx_free(prov->lib);
    prov_host_release(&prov->host, prov->host_default);
    OPENSSL_free(prov);
}

/* A library context with the default provider alone, for where the program's cannot serve. It lasts
 * as long as the process. */
static struct {
    OSSL_LIB_CTX *libctx;
    OSSL_PROVIDER *provider;
} spare;

static bool use_spare_libctx(prov_ctx *prov)
{
    return (spare.libctx || (spare.libctx = OSSL_LIB_CTX_new())) &&
           (spare.provider || (spare.provider = OSSL_PROVIDER_load(spare.libctx, "default"))) &&
           use_libctx(prov, spare.libctx);
}

static bool find_stock(prov_ctx *prov)
{
    const OSSL_DISPATCH *core = prov->host.core;
    const OSSL_CORE_HANDLE *found = prov->host_default;

    if (found)
        return prov_stock_init(
            &prov->stock, PROV_FIND(core, PROVIDER_GET0_DISPATCH, provider_get0_dispatch)(found),
            PROV_FIND(core, PROVIDER_GET0_PROVIDER_CTX, provider_get0_provider_ctx)(found));

    /* Another libcrypto's provider could not use the host's streams. */
    return prov->host.is_our_libcrypto &&
           prov_stock_init(&prov->stock, OSSL_PROVIDER_get0_dispatch(spare.provider),
                           OSSL_PROVIDER_get0_provider_ctx(spare.provider));
}

static bool start(prov_ctx *prov)
{
    const prov_host *host = &prov->host;

    if (host->is_our_libcrypto)
        prov_register_reasons();
    if (!prov->host_default)
        prov->host_default = prov_host_hold_default(host);
    if (!(prov->host_default && host->is_our_libcrypto) && !use_spare_libctx(prov))
        return prov_check(prov, TAUEC_ERR_LIBCRYPTO);
    if (prov->bad_setting)
        return prov_fail(prov, TAUEC_ERR_OPTION_VALUE, prov->bad_setting);
    return find_stock(prov) ||
           prov_fail(prov, TAUEC_ERR_LIBCRYPTO, "tauec needs the default provider, with EC");
}

bool prov_start(prov_ctx *prov)
{
    if (!atomic_load(&prov->started)) {
        lock();
        if (!atomic_load(&prov->started))
            atomic_store(&prov->started, start(prov));
        unlock();
    }
    return atomic_load(&prov->started);
}
