/* The provider's key object.
 *
 * A provider of the key type "EC" is handed every EC key. So a key is either our own, made of the
 * library's objects, or held by stock, which then answers for it. A key's twin is a cached copy in
 * the other representation, made when it is first needed.
 *
 * Threads may share a key as long as none of them changes it. */
#ifndef TAUEC_PROVIDER_KEYMGMT_KEY_H
#define TAUEC_PROVIDER_KEYMGMT_KEY_H

#include <tauec/authority.h>

#include "keymgmt/options.h"
#include "provider.h"

typedef struct prov_key {
    prov_ctx *prov;
    const tauec_curve *curve; /* NULL if the key is empty, or on a curve that only stock has */
    void *stock;              /* stock's key object, or NULL if the key is our own */
    _Atomic(struct prov_key *) twin;
    atomic_int references;

    /* The rest is for our own keys. */
    prov_options options;
    tauec_seckey *seckey;
    tauec_pubkey *pubkey; /* NULL also if there is a point, but it is outside the subgroup */
    size_t point_len;     /* 0 if there is none */
    uint8_t point[TAUEC_MAX_POINT_BYTES]; /* uncompressed */
    _Atomic(tauec_authority *) authority;
    OSSL_PARAM *icnr_results; /* the outputs of the step that made a key of type ICNR */
} prov_key;

/* Makes an empty key, or with a curve one of our own that has only parameters. */
prov_key *prov_key_new(prov_ctx *prov, const tauec_curve *curve);

/* Takes a reference, and returns the key. Both functions accept NULL. */
prov_key *prov_key_hold(prov_key *key);
void prov_key_free(void *key);

/* Makes the key empty again. */
void prov_key_clear(prov_key *key);

/* Hands an empty key an object of stock's. Without a curve, it asks stock for one. */
void prov_key_adopt(prov_key *key, void *stock_key, const tauec_curve *curve);

/* Discards the twin, before the key changes. */
void prov_key_forget_twin(prov_key *key);

/* The key in the form that an operation needs. Each result lives until the key changes. */

/* Our own, on any curve that the library has; or NULL, with an error queued. */
prov_key *prov_key_own(prov_key *key);

/* Our own if we should do the arithmetic, or NULL if stock should. It queues nothing. */
prov_key *prov_key_accelerated(prov_key *key);

/* The same, but a key that lacks one of the selected halves is left to stock, which knows how to
 * refuse it. */
prov_key *prov_key_accelerated_with(prov_key *key, int selection);

/* Stock's object; or NULL, with an error queued. */
void *prov_key_stock(prov_key *key);

/* A key that stock holds, for one call, and for the caller to free. Unlike a twin, it takes no
 * lasting room on the secure heap. */
prov_key *prov_key_lend(prov_key *key);

/* The same, but never shared with another thread. */
prov_key *prov_key_copy_for_stock(prov_key *key);

/* For our own keys. False for an empty one, and on a curve that stock was built without. */
bool prov_key_stock_can_hold(const prov_key *key);

/* The parts of our own keys. These return NULL, with an error queued, if the key is NULL, the part
 * is missing, or the point is outside the subgroup. */
const tauec_seckey *prov_key_seckey(const prov_key *own);
const tauec_pubkey *prov_key_pubkey(const prov_key *own);

/* The public key with its table. It stays valid for whoever holds a reference to `own`. */
const tauec_authority *prov_key_authority(prov_key *own);

static inline bool prov_key_outside_subgroup(const prov_key *own)
{
    return own->point_len != 0 && !own->pubkey;
}

/* Stock keeps this option only where it changes the secret. */
static inline bool prov_key_uses_cofactor(const prov_key *own)
{
    return own->options.cofactor_ecdh && tauec_curve_cofactor(own->curve) > 1;
}

/* Sets the public half. Like stock, it accepts a point on the curve that is outside the subgroup.
 */
tauec_status prov_key_set_point(prov_key *own, const uint8_t *point, size_t len);

/* Gives both halves to a key that has only its curve. */
tauec_status prov_key_generate(prov_key *own);

/* Sets the public half of a key that has only a private one. */
tauec_status prov_key_complete(prov_key *own);

/* The greatest length of a signature. */
bool prov_key_signature_size(prov_key *key, size_t *size);

/* Writes the public half in the key's form, in at most TAUEC_MAX_POINT_BYTES. */
tauec_status prov_key_encode_point(const prov_key *own, uint8_t *out, size_t *out_len);

/* Reads parameters into an empty key, which becomes our own whatever its curve. */
tauec_status prov_key_import_own(prov_key *key, const tauec_curve *curve, int selection,
                                 const OSSL_PARAM params[]);

/* Reads parameters into an empty key, which stock then holds. `curve`, if given, is the one that
 * they name, perhaps by a name that stock does not know. */
bool prov_key_import_stock(prov_key *key, const tauec_curve *curve, int selection,
                           const OSSL_PARAM params[]);

/* The curve that the parameters name, or NULL. */
const tauec_curve *prov_named_curve(const OSSL_PARAM params[]);
OSSL_PARAM prov_curve_name_param(const tauec_curve *curve);

/* Key management, for keys of either kind */
OSSL_FUNC_keymgmt_import_fn prov_key_import;
OSSL_FUNC_keymgmt_export_fn prov_key_export;
OSSL_FUNC_keymgmt_export_types_fn prov_key_transfer_types;
OSSL_FUNC_keymgmt_get_params_fn prov_key_get_params;
OSSL_FUNC_keymgmt_set_params_fn prov_key_set_params;
OSSL_FUNC_keymgmt_has_fn prov_key_has;
OSSL_FUNC_keymgmt_match_fn prov_key_match;
OSSL_FUNC_keymgmt_dup_fn prov_key_dup;

OSSL_FUNC_keymgmt_gen_init_fn prov_keygen_init;
OSSL_FUNC_keymgmt_gen_set_template_fn prov_keygen_set_template;
OSSL_FUNC_keymgmt_gen_set_params_fn prov_keygen_set_params;
OSSL_FUNC_keymgmt_gen_settable_params_fn prov_keygen_settable_params;
OSSL_FUNC_keymgmt_gen_fn prov_keygen;
OSSL_FUNC_keymgmt_gen_cleanup_fn prov_keygen_cleanup;

#endif
