/* A signature context, which "ECDSA" and the algorithms with a fixed hash share. */
#ifndef TAUEC_PROVIDER_OPS_SIGNATURE_H
#define TAUEC_PROVIDER_OPS_SIGNATURE_H

#include "ops/icnr_stream.h"

typedef enum {
    PROV_DIGEST_LEVEL, /* the caller hashes */
    PROV_AWAITING_DATA,
    PROV_HASHING,
    PROV_SPOILT /* nothing succeeds until the next init */
} prov_signature_phase;

typedef struct {
    prov_ctx *prov;
    char *properties;
    prov_key *key;
    bool signing, deterministic;
    prov_signature_phase phase;
    EVP_MD *md;
    size_t digest_size; /* 0 allows any */
    EVP_MD_CTX *hasher;
    prov_icnr_stream icnr;

    /* For the algorithms with a fixed hash. */
    bool takes_messages;
    tauec_bytes signature; /* the one that the final call verifies */
} prov_signature;

OSSL_FUNC_signature_newctx_fn prov_signature_new;
OSSL_FUNC_signature_dupctx_fn prov_signature_dup;
OSSL_FUNC_signature_freectx_fn prov_signature_free;
OSSL_FUNC_signature_set_ctx_params_fn prov_signature_set_params;
OSSL_FUNC_signature_get_ctx_params_fn prov_signature_get_params;
OSSL_FUNC_signature_gettable_ctx_params_fn prov_signature_gettable_params;

/* On a digest that the caller made */
OSSL_FUNC_signature_sign_fn prov_signature_sign;
OSSL_FUNC_signature_verify_fn prov_signature_verify;

/* On a message */
int prov_signature_begin(prov_signature *ctx, const char *digest, prov_key *key, bool signing,
                         const OSSL_PARAM params[]);
OSSL_FUNC_signature_digest_sign_update_fn prov_signature_update;
OSSL_FUNC_signature_digest_sign_final_fn prov_signature_sign_final;
OSSL_FUNC_signature_digest_verify_final_fn prov_signature_verify_final;

#endif
