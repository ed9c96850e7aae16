/* OpenSSL's default provider, "stock", which serves whatever we do not accelerate.
 *
 * We call its dispatch tables directly. Going through EVP would cost a second set of contexts, and
 * a fetch could come back to us. */
#ifndef TAUEC_PROVIDER_STOCK_H
#define TAUEC_PROVIDER_STOCK_H

#include <openssl/core_dispatch.h>
#include <openssl/crypto.h>
#include <stdatomic.h>
#include <stdbool.h>

/* The table's entry with this ID, or else its last one, whose function is NULL. */
const OSSL_DISPATCH *prov_find_entry(const OSSL_DISPATCH *table, int id);

#define PROV_FIND(table, ID, slot) OSSL_FUNC_##slot(prov_find_entry(table, OSSL_FUNC_##ID))

typedef struct {
    OSSL_PROVIDER *provider;
    void *provctx;
    struct {
        OSSL_FUNC_keymgmt_new_fn *create;
        OSSL_FUNC_keymgmt_free_fn *free;
        OSSL_FUNC_keymgmt_dup_fn *dup;
        OSSL_FUNC_keymgmt_has_fn *has;
        OSSL_FUNC_keymgmt_match_fn *match;
        OSSL_FUNC_keymgmt_validate_fn *validate;
        OSSL_FUNC_keymgmt_import_fn *import;
        OSSL_FUNC_keymgmt_export_fn *export;
        OSSL_FUNC_keymgmt_get_params_fn *get_params;
        OSSL_FUNC_keymgmt_set_params_fn *set_params;
        OSSL_FUNC_keymgmt_gettable_params_fn *gettable_params;
        OSSL_FUNC_keymgmt_settable_params_fn *settable_params;
    } key;
    struct {
        OSSL_FUNC_keymgmt_gen_init_fn *init;
        OSSL_FUNC_keymgmt_gen_set_template_fn *set_template;
        OSSL_FUNC_keymgmt_gen_set_params_fn *set_params;
        OSSL_FUNC_keymgmt_gen_settable_params_fn *settable_params;
        OSSL_FUNC_keymgmt_gen_fn *generate;
        OSSL_FUNC_keymgmt_gen_cleanup_fn *cleanup;
    } gen;
    struct {
        OSSL_FUNC_signature_newctx_fn *newctx;
        OSSL_FUNC_signature_freectx_fn *freectx;
        OSSL_FUNC_signature_sign_init_fn *sign_init;
        OSSL_FUNC_signature_sign_fn *sign;
        OSSL_FUNC_signature_verify_init_fn *verify_init;
        OSSL_FUNC_signature_verify_fn *verify;
        OSSL_FUNC_signature_settable_ctx_params_fn *settable_params;
    } ecdsa;
    struct {
        OSSL_FUNC_keyexch_newctx_fn *newctx;
        OSSL_FUNC_keyexch_freectx_fn *freectx;
        OSSL_FUNC_keyexch_init_fn *init;
        OSSL_FUNC_keyexch_set_peer_fn *set_peer;
        OSSL_FUNC_keyexch_derive_fn *derive;
    } ecdh;
} prov_stock;

/* Finds stock on first use, since it may be loaded after us. */
typedef struct {
    OSSL_LIB_CTX *libctx;
    CRYPTO_RWLOCK *lock;
    atomic_bool loaded;
    prov_stock functions; /* valid once prov_stock_get has succeeded */
} prov_stock_loader;

bool prov_stock_loader_init(prov_stock_loader *loader, OSSL_LIB_CTX *libctx);
void prov_stock_loader_finish(prov_stock_loader *loader);

/* Takes a lock only the first time. Returns NULL, with an error queued, if stock cannot be had. */
const prov_stock *prov_stock_get(prov_stock_loader *loader);

/* Stock's first algorithm with this main name whose properties contain this text, or NULL. */
const OSSL_DISPATCH *prov_stock_algorithm(const prov_stock *stock, int operation, const char *name,
                                          const char *properties);

#endif
