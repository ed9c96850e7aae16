/* The module's entry point, and what OpenSSL asks of a provider as a whole. */
#include <openssl/crypto.h>
#include <string.h>

#include "provider.h"

#define PARAM_OPERATIONS "operations"
#define PARAM_KEY_TABLE_BYTES "key-table-bytes"

static const OSSL_ALGORITHM key_types[] = {
    {PROV_EC_NAMES, PROV_PROPERTY, prov_ec_keymgmt_functions, "tauec EC keys"},
    {"ICNR", PROV_PROPERTY, prov_icnr_keymgmt_functions, "tauec ICNR implicit certificates"},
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

static const OSSL_ALGORITHM *query_operation(void *vprov, int operation, int *no_cache)
{
    const prov_ctx *prov = vprov;

    *no_cache = 0;
    switch (operation) {
    case OSSL_OP_KEYMGMT:
        return key_types;
    case OSSL_OP_SIGNATURE:
        return prov_host_at_least(&prov->host, 3, 4) ? prov_signatures : prov_signatures_before_3_4;
    case OSSL_OP_KEM:
        return prov_host_at_least(&prov->host, 3, 2) ? prov_kems : NULL;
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
        OSSL_PARAM_size_t(PARAM_KEY_TABLE_BYTES, NULL),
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
            ok = OSSL_PARAM_set_size_t(p, tauec_usage_total(prov->usage));
        else if (strcmp(p->key, PARAM_KEY_TABLE_BYTES) == 0)
            ok = OSSL_PARAM_set_size_t(
                p, atomic_load(&prov->started) ? tauec_ctx_key_table_bytes(prov->lib) : 0);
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
 * exactly stock's, so that a handshake offers what it did before. Later releases would list them
 * twice. */
static int get_capabilities(void *vprov, const char *capability, OSSL_CALLBACK *callback, void *arg)
{
    prov_ctx *prov = vprov;
    group_listener listener = {callback, arg};

    if (OPENSSL_strcasecmp(capability, "TLS-GROUP") != 0 || prov_host_at_least(&prov->host, 3, 5))
        return 1;
    return prov_start(prov) && prov->stock.get_capabilities(prov->stock.provctx, capability,
                                                            pass_on_ec_group, &listener);
}

static const OSSL_DISPATCH provider_functions[] = {
    PROV_FUNCTION(PROVIDER_QUERY_OPERATION, provider_query_operation, query_operation),
    PROV_FUNCTION(PROVIDER_GETTABLE_PARAMS, provider_gettable_params, gettable_params),
    PROV_FUNCTION(PROVIDER_GET_PARAMS, provider_get_params, get_params),
    PROV_FUNCTION(PROVIDER_GET_CAPABILITIES, provider_get_capabilities, get_capabilities),
    PROV_FUNCTION(PROVIDER_TEARDOWN, provider_teardown, prov_ctx_free),
    {0},
};

__attribute__((visibility("default"))) int OSSL_provider_init(const OSSL_CORE_HANDLE *handle,
                                                              const OSSL_DISPATCH *core,
                                                              const OSSL_DISPATCH **functions,
                                                              void **provctx)
{
    *functions = provider_functions;
    *provctx = prov_ctx_new(handle, core);
    return *provctx != NULL;
}
