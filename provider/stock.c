#include "stock.h"

#include <string.h>

const OSSL_DISPATCH *prov_stock_algorithm(const prov_stock *stock, int operation, const char *name,
                                          const char *properties)
{
    int no_cache;
    const OSSL_ALGORITHM *a = stock->query_operation(stock->provctx, operation, &no_cache);
    size_t length = strlen(name);

    for (; a && a->algorithm_names; a++)
        if (strcspn(a->algorithm_names, ":") == length &&
            strncmp(a->algorithm_names, name, length) == 0 &&
            strstr(a->property_definition, properties))
            return a->implementation;
    return NULL;
}

static void find_key_functions(prov_stock *s, const OSSL_DISPATCH *table)
{
    s->key.create = PROV_FIND(table, KEYMGMT_NEW, keymgmt_new);
    s->key.free = PROV_FIND(table, KEYMGMT_FREE, keymgmt_free);
    s->key.dup = PROV_FIND(table, KEYMGMT_DUP, keymgmt_dup);
    s->key.has = PROV_FIND(table, KEYMGMT_HAS, keymgmt_has);
    s->key.match = PROV_FIND(table, KEYMGMT_MATCH, keymgmt_match);
    s->key.validate = PROV_FIND(table, KEYMGMT_VALIDATE, keymgmt_validate);
    s->key.import = PROV_FIND(table, KEYMGMT_IMPORT, keymgmt_import);
    s->key.export = PROV_FIND(table, KEYMGMT_EXPORT, keymgmt_export);
    s->key.get_params = PROV_FIND(table, KEYMGMT_GET_PARAMS, keymgmt_get_params);
    s->key.set_params = PROV_FIND(table, KEYMGMT_SET_PARAMS, keymgmt_set_params);
    s->key.gettable_params = PROV_FIND(table, KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params);
    s->key.settable_params = PROV_FIND(table, KEYMGMT_SETTABLE_PARAMS, keymgmt_settable_params);

    s->gen.init = PROV_FIND(table, KEYMGMT_GEN_INIT, keymgmt_gen_init);
    s->gen.set_template = PROV_FIND(table, KEYMGMT_GEN_SET_TEMPLATE, keymgmt_gen_set_template);
    s->gen.set_params = PROV_FIND(table, KEYMGMT_GEN_SET_PARAMS, keymgmt_gen_set_params);
    s->gen.settable_params =
        PROV_FIND(table, KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params);
    s->gen.generate = PROV_FIND(table, KEYMGMT_GEN, keymgmt_gen);
    s->gen.cleanup = PROV_FIND(table, KEYMGMT_GEN_CLEANUP, keymgmt_gen_cleanup);
}

static void find_ecdsa_functions(prov_stock *s, const OSSL_DISPATCH *table)
{
    s->ecdsa.newctx = PROV_FIND(table, SIGNATURE_NEWCTX, signature_newctx);
    s->ecdsa.freectx = PROV_FIND(table, SIGNATURE_FREECTX, signature_freectx);
    s->ecdsa.sign_init = PROV_FIND(table, SIGNATURE_SIGN_INIT, signature_sign_init);
    s->ecdsa.sign = PROV_FIND(table, SIGNATURE_SIGN, signature_sign);
    s->ecdsa.verify_init = PROV_FIND(table, SIGNATURE_VERIFY_INIT, signature_verify_init);
    s->ecdsa.verify = PROV_FIND(table, SIGNATURE_VERIFY, signature_verify);
    s->ecdsa.settable_params =
        PROV_FIND(table, SIGNATURE_SETTABLE_CTX_PARAMS, signature_settable_ctx_params);
}

static void find_ecdh_functions(prov_stock *s, const OSSL_DISPATCH *table)
{
    s->ecdh.newctx = PROV_FIND(table, KEYEXCH_NEWCTX, keyexch_newctx);
    s->ecdh.freectx = PROV_FIND(table, KEYEXCH_FREECTX, keyexch_freectx);
    s->ecdh.init = PROV_FIND(table, KEYEXCH_INIT, keyexch_init);
    s->ecdh.set_peer = PROV_FIND(table, KEYEXCH_SET_PEER, keyexch_set_peer);
    s->ecdh.derive = PROV_FIND(table, KEYEXCH_DERIVE, keyexch_derive);
}

static void find_kem_functions(prov_stock *s, const OSSL_DISPATCH *table)
{
#ifdef OSSL_FUNC_KEM_AUTH_ENCAPSULATE_INIT
    s->kem.newctx = PROV_FIND(table, KEM_NEWCTX, kem_newctx);
    s->kem.freectx = PROV_FIND(table, KEM_FREECTX, kem_freectx);
    s->kem.set_params = PROV_FIND(table, KEM_SET_CTX_PARAMS, kem_set_ctx_params);
    s->kem.encapsulate_init =
        PROV_FIND(table, KEM_AUTH_ENCAPSULATE_INIT, kem_auth_encapsulate_init);
    s->kem.encapsulate = PROV_FIND(table, KEM_ENCAPSULATE, kem_encapsulate);
    s->kem.decapsulate_init =
        PROV_FIND(table, KEM_AUTH_DECAPSULATE_INIT, kem_auth_decapsulate_init);
    s->kem.decapsulate = PROV_FIND(table, KEM_DECAPSULATE, kem_decapsulate);
#else
    (void)s, (void)table;
#endif
}

bool prov_stock_init(prov_stock *s, const OSSL_DISPATCH *provider, void *provctx)
{
    s->provctx = provctx;
    s->query_operation = PROV_FIND(provider, PROVIDER_QUERY_OPERATION, provider_query_operation);
    s->get_capabilities = PROV_FIND(provider, PROVIDER_GET_CAPABILITIES, provider_get_capabilities);

    const OSSL_DISPATCH *key = prov_stock_algorithm(s, OSSL_OP_KEYMGMT, "EC", "");
    const OSSL_DISPATCH *ecdsa = prov_stock_algorithm(s, OSSL_OP_SIGNATURE, "ECDSA", "");
    const OSSL_DISPATCH *ecdh = prov_stock_algorithm(s, OSSL_OP_KEYEXCH, "ECDH", "");
    const OSSL_DISPATCH *kem = prov_stock_algorithm(s, OSSL_OP_KEM, "EC", "");
    if (!key || !ecdsa || !ecdh)
        return false;
    find_key_functions(s, key);
    find_ecdsa_functions(s, ecdsa);
    find_ecdh_functions(s, ecdh);
    if (kem)
        find_kem_functions(s, kem);
    return true;
}
