/* OpenSSL's default provider, "stock", which serves whatever we do not accelerate.
 *
 * We call its dispatch tables directly. Going through EVP would cost a second set of contexts, and
 * a fetch could come back to us. */
#ifndef TAUEC_PROVIDER_STOCK_H
#define TAUEC_PROVIDER_STOCK_H

#include "host.h"

typedef struct {
    void *provctx;
    OSSL_FUNC_provider_query_operation_fn *query_operation;
    OSSL_FUNC_provider_get_capabilities_fn *get_capabilities;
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
#ifdef OSSL_FUNC_KEM_AUTH_ENCAPSULATE_INIT
    struct { /* all NULL if stock has none */
        OSSL_FUNC_kem_newctx_fn *newctx;
        OSSL_FUNC_kem_freectx_fn *freectx;
        OSSL_FUNC_kem_set_ctx_params_fn *set_params;
        OSSL_FUNC_kem_auth_encapsulate_init_fn *encapsulate_init;
        OSSL_FUNC_kem_encapsulate_fn *encapsulate;
        OSSL_FUNC_kem_auth_decapsulate_init_fn *decapsulate_init;
        OSSL_FUNC_kem_decapsulate_fn *decapsulate;
    } kem;
#endif
} prov_stock;

/* Finds the functions of the provider that has this table. False if it has no EC. */
bool prov_stock_init(prov_stock *stock, const OSSL_DISPATCH *provider, void *provctx);

/* Stock's first algorithm with this main name whose properties contain this text, or NULL. */
const OSSL_DISPATCH *prov_stock_algorithm(const prov_stock *stock, int operation, const char *name,
                                          const char *properties);

#endif
