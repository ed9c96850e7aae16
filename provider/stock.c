#include "stock.h"

#include <openssl/err.h>
#include <openssl/provider.h>
#include <string.h>

const OSSL_DISPATCH *prov_find_entry(const OSSL_DISPATCH *table, int id)
{
    while (table->function_id != 0 && table->function_id != id)
        table++;
    return table;
}

const OSSL_DISPATCH *prov_stock_algorithm(const prov_stock *stock, int operation, const char *name,
                                          const char *properties)
{
    int no_cache;
    const OSSL_ALGORITHM *a = OSSL_PROVIDER_query_operation(stock->provider, operation, &no_cache);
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

static bool load(prov_stock *s, OSSL_LIB_CTX *libctx)
{
    if (!s->provider && !(s->provider = OSSL_PROVIDER_try_load(libctx, "default", 1)))
        return false;
    s->provctx = OSSL_PROVIDER_get0_provider_ctx(s->provider);

    const OSSL_DISPATCH *key = prov_stock_algorithm(s, OSSL_OP_KEYMGMT, "EC", "");
    const OSSL_DISPATCH *ecdsa = prov_stock_algorithm(s, OSSL_OP_SIGNATURE, "ECDSA", "");
    const OSSL_DISPATCH *ecdh = prov_stock_algorithm(s, OSSL_OP_KEYEXCH, "ECDH", "");
    if (!key || !ecdsa || !ecdh) {
        ERR_raise_data(ERR_LIB_PROV, ERR_R_UNSUPPORTED, "the default provider has no EC");
        return false;
    }
    find_key_functions(s, key);
    find_ecdsa_functions(s, ecdsa);
    find_ecdh_functions(s, ecdh);
    return true;
}

const prov_stock *prov_stock_get(prov_stock_loader *loader)
{
    if (!atomic_load(&loader->loaded) && CRYPTO_THREAD_write_lock(loader->lock)) {
        if (!atomic_load(&loader->loaded))
            atomic_store(&loader->loaded, load(&loader->functions, loader->libctx));
        CRYPTO_THREAD_unlock(loader->lock);
    }
    return atomic_load(&loader->loaded) ? &loader->functions : NULL;
}

bool prov_stock_loader_init(prov_stock_loader *loader, OSSL_LIB_CTX *libctx)
{
    loader->libctx = libctx;
    loader->lock = CRYPTO_THREAD_lock_new();
    return loader->lock != NULL;
}

void prov_stock_loader_finish(prov_stock_loader *loader)
{
    if (loader->functions.provider)
        OSSL_PROVIDER_unload(loader->functions.provider);
    CRYPTO_THREAD_lock_free(loader->lock);
}
