/* The key type "EC": comparing, checking and copying keys, and its dispatch table. */
#include <openssl/ec.h>
#include <string.h>

#include "keymgmt/key.h"

static void *new_key(void *prov)
{
    return prov_key_new(prov, NULL);
}

/* Takes the key that a decoder of ours refers to. */
static void *load(const void *reference, size_t reference_size)
{
    prov_key *const *key = reference;

    return reference_size == sizeof(void *) ? prov_key_hold(*key) : NULL;
}

int prov_key_has(const void *vkey, int selection)
{
    const prov_key *key = vkey;

    if (!key)
        return 0;
    if (key->stock)
        return key->prov->stock.key.has(key->stock, selection);
    return (!(selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS) || key->curve) &&
           (!(selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) || key->point_len) &&
           (!(selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) || key->seckey);
}

/* As in stock, the public halves decide if both keys have one, and otherwise the private ones. */
static bool own_halves_match(const prov_key *a, const prov_key *b, int selection)
{
    if ((selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) && a->point_len && b->point_len)
        return a->point_len == b->point_len && memcmp(a->point, b->point, a->point_len) == 0;
    return (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) && a->seckey && b->seckey &&
           tauec_seckey_equal(a->seckey, b->seckey);
}

int prov_key_match(const void *va, const void *vb, int selection)
{
    /* The casts only let the keys cache their twins. */
    prov_key *a = (prov_key *)va, *b = (prov_key *)vb;

    if (a->curve && b->curve) {
        if ((selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS) && a->curve != b->curve)
            return 0;
        if (!(selection & OSSL_KEYMGMT_SELECT_KEYPAIR))
            return 1;
        if (!a->stock && !b->stock)
            return own_halves_match(a, b, selection);
    }

    void *stock_a = prov_key_stock(a), *stock_b = prov_key_stock(b);
    return stock_a && stock_b && a->prov->stock.key.match(stock_a, stock_b, selection);
}

/* Needs no arithmetic: the point was checked when the key was made. */
static int validate_own(const prov_key *key, int selection, int depth)
{
    bool quick = depth == OSSL_KEYMGMT_VALIDATE_QUICK_CHECK;

    tauec_usage_count(key->prov->usage, "check", key->curve);
    if ((selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS) &&
        key->options.group_check == PROV_CHECK_NAMED_NIST &&
        !EC_curve_nid2nist(tauec_curve_nid(key->curve)))
        return prov_fail(key->prov, TAUEC_ERR_CURVE_UNKNOWN, "not one of NIST's curves");
    if ((selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) &&
        !(quick && prov_key_outside_subgroup(key)) && !prov_key_pubkey(key))
        return 0;
    if ((selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) && !prov_key_seckey(key))
        return 0;
    if ((selection & OSSL_KEYMGMT_SELECT_KEYPAIR) == OSSL_KEYMGMT_SELECT_KEYPAIR &&
        !(key->pubkey && tauec_pubkey_equal(key->pubkey, tauec_seckey_public(key->seckey))))
        return prov_check(key->prov, TAUEC_ERR_KEY_MISMATCH);
    return 1;
}

/* A curve passes as named only with its own seed, which stock knows and we do not. */
static bool needs_curves_seed(const prov_key *own, int selection)
{
    return (selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS) &&
           own->options.group_check == PROV_CHECK_NAMED && own->options.seed.len != 0 &&
           prov_key_stock_can_hold(own);
}

static int validate(const void *vkey, int selection, int depth)
{
    prov_key *key = (prov_key *)vkey;
    const prov_key *own = prov_key_accelerated_with(key, selection);

    if (own && !needs_curves_seed(own, selection))
        return validate_own(own, selection, depth);

    void *stock_key = prov_key_stock(key);
    return stock_key && key->prov->stock.key.validate(stock_key, selection, depth);
}

static bool copy_own(prov_key *to, const prov_key *from, int selection)
{
    to->options = from->options;
    if (!(selection & OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS))
        to->options.include_public = 1;
    if (!(selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS))
        return !(selection & OSSL_KEYMGMT_SELECT_KEYPAIR);
    to->curve = from->curve;
    if ((selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) && from->seckey &&
        !prov_check(to->prov, tauec_seckey_dup(&to->seckey, from->seckey)))
        return false;
    if ((selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) && from->point_len &&
        !prov_check(to->prov, prov_key_set_point(to, from->point, from->point_len)))
        return false;
    return !from->icnr_results || (to->icnr_results = OSSL_PARAM_dup(from->icnr_results));
}

static bool copy_stock(prov_key *to, const prov_key *from, int selection)
{
    to->stock = from->prov->stock.key.dup(from->stock, selection);
    if (selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS)
        to->curve = from->curve;
    return to->stock != NULL;
}

void *prov_key_dup(const void *vfrom, int selection)
{
    const prov_key *from = vfrom;
    prov_key *to = prov_key_new(from->prov, NULL);

    if (to && (from->stock ? copy_stock : copy_own)(to, from, selection))
        return to;
    prov_key_free(to);
    return NULL;
}

static const OSSL_PARAM *gettable_params(void *vprov)
{
    prov_ctx *prov = vprov;

    return prov_start(prov) ? prov->stock.key.gettable_params(prov->stock.provctx) : NULL;
}

static const OSSL_PARAM *settable_params(void *vprov)
{
    prov_ctx *prov = vprov;

    return prov_start(prov) ? prov->stock.key.settable_params(prov->stock.provctx) : NULL;
}

#ifdef OSSL_FUNC_KEYMGMT_GEN_GET_PARAMS
/* Outside the FIPS module a generator has nothing to tell, but it may be asked. */
static int gen_get_params(void *gen, OSSL_PARAM params[])
{
    (void)params;
    return gen != NULL;
}

static const OSSL_PARAM *gen_gettable_params(void *gen, void *prov)
{
    static const OSSL_PARAM none[] = {OSSL_PARAM_END};

    (void)gen, (void)prov;
    return none;
}
#endif

static const char *operation_name(int operation)
{
    if (operation == OSSL_OP_SIGNATURE)
        return "ECDSA";
    return operation == OSSL_OP_KEYEXCH ? "ECDH" : NULL;
}

const OSSL_DISPATCH prov_ec_keymgmt_functions[] = {
    PROV_FUNCTION(KEYMGMT_NEW, keymgmt_new, new_key),
    PROV_FUNCTION(KEYMGMT_LOAD, keymgmt_load, load),
    PROV_FUNCTION(KEYMGMT_DUP, keymgmt_dup, prov_key_dup),
    PROV_FUNCTION(KEYMGMT_FREE, keymgmt_free, prov_key_free),
    PROV_FUNCTION(KEYMGMT_HAS, keymgmt_has, prov_key_has),
    PROV_FUNCTION(KEYMGMT_MATCH, keymgmt_match, prov_key_match),
    PROV_FUNCTION(KEYMGMT_VALIDATE, keymgmt_validate, validate),
    PROV_FUNCTION(KEYMGMT_IMPORT, keymgmt_import, prov_key_import),
    PROV_FUNCTION(KEYMGMT_IMPORT_TYPES, keymgmt_import_types, prov_key_transfer_types),
    PROV_FUNCTION(KEYMGMT_EXPORT, keymgmt_export, prov_key_export),
    PROV_FUNCTION(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, prov_key_transfer_types),
    PROV_FUNCTION(KEYMGMT_GET_PARAMS, keymgmt_get_params, prov_key_get_params),
    PROV_FUNCTION(KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params, gettable_params),
    PROV_FUNCTION(KEYMGMT_SET_PARAMS, keymgmt_set_params, prov_key_set_params),
    PROV_FUNCTION(KEYMGMT_SETTABLE_PARAMS, keymgmt_settable_params, settable_params),
    PROV_FUNCTION(KEYMGMT_GEN_INIT, keymgmt_gen_init, prov_keygen_init),
    PROV_FUNCTION(KEYMGMT_GEN_SET_TEMPLATE, keymgmt_gen_set_template, prov_keygen_set_template),
    PROV_FUNCTION(KEYMGMT_GEN_SET_PARAMS, keymgmt_gen_set_params, prov_keygen_set_params),
    PROV_FUNCTION(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params,
                  prov_keygen_settable_params),
#ifdef OSSL_FUNC_KEYMGMT_GEN_GET_PARAMS
    PROV_FUNCTION(KEYMGMT_GEN_GET_PARAMS, keymgmt_gen_get_params, gen_get_params),
    PROV_FUNCTION(KEYMGMT_GEN_GETTABLE_PARAMS, keymgmt_gen_gettable_params, gen_gettable_params),
#endif
    PROV_FUNCTION(KEYMGMT_GEN, keymgmt_gen, prov_keygen),
    PROV_FUNCTION(KEYMGMT_GEN_CLEANUP, keymgmt_gen_cleanup, prov_keygen_cleanup),
    PROV_FUNCTION(KEYMGMT_QUERY_OPERATION_NAME, keymgmt_query_operation_name, operation_name),
    {0},
};
