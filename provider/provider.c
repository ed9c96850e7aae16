/* The module's entry point, and what OpenSSL asks of a provider as a whole. */
#include <openssl/crypto.h>
#include <openssl/provider.h>
#include <string.h>

#include "provider.h"

#define PARAM_OPERATIONS "operations"

static const OSSL_ALGORITHM key_types[] = {
    {PROV_EC_NAMES, PROV_PROPERTY, prov_ec_keymgmt_functions, "tauec EC keys"},
    {"ICNR", PROV_PROPERTY, prov_icnr_keymgmt_functions, "tauec ICNR implicit certificates"},
    {0},
};

static const OSSL_ALGORITHM signatures[] = {
    {"ECDSA", PROV_PROPERTY, prov_ecdsa_functions, "tauec ECDSA and ICNR signatures"},
    {0},
};

static const OSSL_ALGORITHM exchanges[] = {
    {"ECDH", PROV_PROPERTY, prov_ecdh_functions, "tauec ECDH"},
    {0},
};

static const OSSL_ALGORITHM ciphers[] = {
    {PROV_EC_NAMES, PROV_PROPERTY, prov_ecies_functions, "tauec ECIES"},
    {0},
};

static const OSSL_ALGORITHM *query_operation(void *prov, int operation, int *no_cache)
{
    (void)prov;
    *no_cache = 0;
    switch (operation) {
    case OSSL_OP_KEYMGMT:
        return key_types;
    case OSSL_OP_SIGNATURE:
        return signatures;
    case OSSL_OP_KEYEXCH:
        return exchanges;
    case OSSL_OP_ASYM_CIPHER:
        return ciphers;
    case OSSL_OP_DECODER:
        return prov_decoders;
    case OSSL_OP_ENCODER:
        return prov_encoders;
    default:
        return NULL;
    }
}

static const OSSL_PARAM *gettable_params(void *prov)
{
    static const OSSL_PARAM gettable[] = {
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_NAME, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_VERSION, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_BUILDINFO, NULL, 0),
        OSSL_PARAM_int(OSSL_PROV_PARAM_STATUS, NULL),
        OSSL_PARAM_size_t(PARAM_OPERATIONS, NULL),
        OSSL_PARAM_END,
    };

    (void)prov;
    return gettable;
}

static int get_params(void *vprov, OSSL_PARAM params[])
{
    const prov_ctx *prov = vprov;
    int ok = 1;

    for (OSSL_PARAM *p = params; ok && p && p->key; p++) {
        if (strcmp(p->key, OSSL_PROV_PARAM_NAME) == 0)
            ok = OSSL_PARAM_set_utf8_ptr(p, "tauec");
        else if (strcmp(p->key, OSSL_PROV_PARAM_VERSION) == 0)
            ok = OSSL_PARAM_set_utf8_ptr(p, tauec_version());
        else if (strcmp(p->key, OSSL_PROV_PARAM_BUILDINFO) == 0)
            ok = OSSL_PARAM_set_utf8_ptr(p, "built for OpenSSL " OPENSSL_VERSION_STR);
        else if (strcmp(p->key, OSSL_PROV_PARAM_STATUS) == 0)
            ok = OSSL_PARAM_set_int(p, 1);
        else if (strcmp(p->key, PARAM_OPERATIONS) == 0)
            ok = OSSL_PARAM_set_size_t(p, prov_usage_total(prov->usage));
    }
    return ok;
}

typedef struct {
    OSSL_CALLBACK *callback;
    void *arg;
} group_listener;

static int pass_on_ec_group(const OSSL_PARAM group[], void *vlistener)
{
    const group_listener *listener = vlistener;
    const OSSL_PARAM *type = OSSL_PARAM_locate_const(group, OSSL_CAPABILITY_TLS_GROUP_ALG);

    if (!type || strcmp(type->data, "EC") != 0)
        return 1;
    return listener->callback(group, listener->arg);
}

/* Before 3.5, TLS drops a group unless the provider that manages its keys announces it. We announce
 * exactly stock's, so that a handshake offers what it did before. */
static int get_capabilities(void *vprov, const char *capability, OSSL_CALLBACK *callback, void *arg)
{
    prov_ctx *prov = vprov;
    group_listener listener = {callback, arg};

    if (OPENSSL_strcasecmp(capability, "TLS-GROUP") != 0)
        return 1;
    const prov_stock *stock = prov_stock_get(&prov->stock);
    return stock &&
           OSSL_PROVIDER_get_capabilities(stock->provider, capability, pass_on_ec_group, &listener);
}

static const OSSL_ITEM *get_reason_strings(void *vprov)
{
    const prov_ctx *prov = vprov;

    return prov->reasons;
}

static void teardown(void *vprov)
{
    prov_ctx *prov = vprov;

    prov_usage_free(prov->usage);
    tauec_ctx_free(prov->lib);
    prov_stock_loader_finish(&prov->stock);
    OSSL_LIB_CTX_free(prov->libctx);
    OPENSSL_free(prov);
}

static const OSSL_DISPATCH provider_functions[] = {
    PROV_FUNCTION(PROVIDER_QUERY_OPERATION, provider_query_operation, query_operation),
    PROV_FUNCTION(PROVIDER_GETTABLE_PARAMS, provider_gettable_params, gettable_params),
    PROV_FUNCTION(PROVIDER_GET_PARAMS, provider_get_params, get_params),
    PROV_FUNCTION(PROVIDER_GET_CAPABILITIES, provider_get_capabilities, get_capabilities),
    PROV_FUNCTION(PROVIDER_GET_REASON_STRINGS, provider_get_reason_strings, get_reason_strings),
    PROV_FUNCTION(PROVIDER_TEARDOWN, provider_teardown, teardown),
    {0},
};

/* This may run while OpenSSL reads its configuration, so it fetches and registers nothing. */
__attribute__((visibility("default"))) int OSSL_provider_init(const OSSL_CORE_HANDLE *handle,
                                                              const OSSL_DISPATCH *core,
                                                              const OSSL_DISPATCH **functions,
                                                              void **provctx)
{
    prov_ctx *prov = OPENSSL_zalloc(sizeof *prov);

    if (!prov)
        return 0;
    prov->handle = handle;
    prov->new_error = PROV_FIND(core, CORE_NEW_ERROR, core_new_error);
    prov->set_error_debug = PROV_FIND(core, CORE_SET_ERROR_DEBUG, core_set_error_debug);
    prov->vset_error = PROV_FIND(core, CORE_VSET_ERROR, core_vset_error);
    prov_list_reasons(prov);

    prov->libctx = OSSL_LIB_CTX_new_child(handle, core);
    prov->usage = prov_usage_new("provider");
    if (!prov->libctx || !prov->usage || !prov_stock_loader_init(&prov->stock, prov->libctx) ||
        tauec_ctx_new(&prov->lib, prov->libctx, NULL) != TAUEC_OK) {
        teardown(prov);
        return 0;
    }
    *functions = provider_functions;
    *provctx = prov;
    return 1;
}
