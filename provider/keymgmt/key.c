/* The key object: its lifetime, its twin (see key.h) and its parts. */
#include "keymgmt/key.h"

#include <openssl/err.h>
#include <tauec/point.h>

#include "ossl/policy.h"

prov_key *prov_key_new(prov_ctx *prov, const tauec_curve *curve)
{
    prov_key *key = prov_new_operation(prov, sizeof *key);

    if (!key)
        return NULL;
    key->prov = prov;
    key->curve = curve;
    key->options = prov_default_options;
    atomic_init(&key->references, 1);
    return key;
}

prov_key *prov_key_hold(prov_key *key)
{
    if (key)
        atomic_fetch_add_explicit(&key->references, 1, memory_order_relaxed);
    return key;
}

void prov_key_free(void *vkey)
{
    prov_key *key = vkey;

    if (!key || atomic_fetch_sub(&key->references, 1) > 1)
        return;
    prov_key_clear(key);
    OPENSSL_free(key);
}

void prov_key_forget_twin(prov_key *key)
{
    prov_key_free(atomic_exchange(&key->twin, NULL));
}

void prov_key_clear(prov_key *key)
{
    prov_key_forget_twin(key);
    if (key->stock)
        key->prov->stock.key.free(key->stock);
    tauec_authority_free(atomic_exchange(&key->authority, NULL));
    tauec_seckey_free(key->seckey);
    tauec_pubkey_free(key->pubkey);
    OSSL_PARAM_free(key->icnr_results);
    key->curve = NULL;
    key->stock = NULL;
    key->options = prov_default_options;
    key->seckey = NULL;
    key->pubkey = NULL;
    key->point_len = 0;
    key->icnr_results = NULL;
}

void prov_key_adopt(prov_key *key, void *stock_key, const tauec_curve *curve)
{
    char name[64] = "";
    OSSL_PARAM query[] = {
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, name, sizeof name),
        OSSL_PARAM_END,
    };

    if (!curve && key->prov->stock.key.get_params(stock_key, query))
        curve = tauec_curve_find(name);
    key->stock = stock_key;
    key->curve = curve;
}

/* Twins */

static int fill_own_twin(const OSSL_PARAM params[], void *vtwin)
{
    prov_key *twin = vtwin;

    return prov_check(twin->prov, prov_key_import_own(twin, prov_named_curve(params),
                                                      OSSL_KEYMGMT_SELECT_ALL, params));
}

static int fill_stock_twin(const OSSL_PARAM params[], void *twin)
{
    return prov_key_import_stock(twin, prov_named_curve(params), OSSL_KEYMGMT_SELECT_ALL, params);
}

static prov_key *make_twin(prov_key *key)
{
    prov_key *made = prov_key_new(key->prov, NULL);
    OSSL_CALLBACK *fill = key->stock ? fill_own_twin : fill_stock_twin;

    if (made && prov_key_export(key, OSSL_KEYMGMT_SELECT_ALL, fill, made))
        return made;
    prov_key_free(made);
    return NULL;
}

/* Threads that race each make a twin, and all but the first discard theirs. */
static prov_key *twin_of(prov_key *key)
{
    prov_key *twin = atomic_load_explicit(&key->twin, memory_order_acquire);

    if (twin)
        return twin;
    prov_key *made = make_twin(key);
    if (made && atomic_compare_exchange_strong(&key->twin, &twin, made))
        return made;
    prov_key_free(made);
    return twin;
}

prov_key *prov_key_own(prov_key *key)
{
    if (!key->curve) {
        prov_check(key->prov, key->stock ? TAUEC_ERR_CURVE_UNKNOWN : TAUEC_ERR_KEY_EMPTY);
        return NULL;
    }
    return key->stock ? twin_of(key) : key;
}

prov_key *prov_key_accelerated(prov_key *key)
{
    if (!key->stock)
        return key->curve ? key : NULL;
    if (!tauec_accelerates(key->prov->lib, key->curve))
        return NULL;

    /* Stock holds keys that the library refuses, such as infinity. They stay with stock. */
    ERR_set_mark();
    prov_key *own = twin_of(key);
    ERR_pop_to_mark();
    return own;
}

prov_key *prov_key_accelerated_with(prov_key *key, int selection)
{
    prov_key *own = prov_key_accelerated(key);

    return own && (prov_key_has(own, selection) || !prov_key_stock_can_hold(own)) ? own : NULL;
}

void *prov_key_stock(prov_key *key)
{
    const prov_key *holder = key->stock ? key : twin_of(key);

    return holder ? holder->stock : NULL;
}

prov_key *prov_key_lend(prov_key *key)
{
    if (key->stock)
        return prov_key_hold(key);
    if (key->seckey && CRYPTO_secure_malloc_initialized())
        return make_twin(key);
    return prov_key_hold(twin_of(key));
}

prov_key *prov_key_copy_for_stock(prov_key *key)
{
    return key->stock ? prov_key_dup(key, OSSL_KEYMGMT_SELECT_ALL) : make_twin(key);
}

bool prov_key_stock_can_hold(const prov_key *key)
{
    return key->curve && tauec_stock_knows(key->curve);
}

/* Parts */

const tauec_seckey *prov_key_seckey(const prov_key *own)
{
    if (own && !own->seckey)
        prov_check(own->prov, TAUEC_ERR_KEY_NOT_PRIVATE);
    return own ? own->seckey : NULL;
}

const tauec_pubkey *prov_key_pubkey(const prov_key *own)
{
    if (own && !own->pubkey)
        prov_check(own->prov,
                   own->point_len ? TAUEC_ERR_POINT_NOT_IN_SUBGROUP : TAUEC_ERR_KEY_EMPTY);
    return own ? own->pubkey : NULL;
}

const tauec_authority *prov_key_authority(prov_key *own)
{
    if (!prov_key_pubkey(own))
        return NULL;

    tauec_authority *made, *authority = atomic_load(&own->authority);
    if (authority ||
        !prov_check(own->prov, tauec_authority_new(own->prov->lib, &made, own->pubkey)))
        return authority;
    if (atomic_compare_exchange_strong(&own->authority, &authority, made))
        return made;
    tauec_authority_free(made);
    return authority;
}

/* Takes over `pubkey`. */
static tauec_status set_pubkey(prov_key *own, tauec_pubkey *pubkey)
{
    tauec_pubkey_free(own->pubkey);
    own->pubkey = pubkey;
    own->point_len = sizeof own->point;
    return tauec_pubkey_to_bytes(own->prov->lib, own->point, &own->point_len, pubkey,
                                 TAUEC_POINT_UNCOMPRESSED);
}

static tauec_status set_outside_point(prov_key *own, const uint8_t *point, size_t len)
{
    tauec_pubkey_free(own->pubkey);
    own->pubkey = NULL;
    own->point_len = sizeof own->point;
    return tauec_point_convert(own->prov->lib, own->point, &own->point_len, own->curve, point, len,
                               TAUEC_POINT_UNCOMPRESSED);
}

tauec_status prov_key_set_point(prov_key *own, const uint8_t *point, size_t len)
{
    tauec_pubkey *pubkey;

    if (atomic_load(&own->authority) && atomic_load(&own->references) > 1)
        return TAUEC_ERR_STATE; /* a verification may be reading the authority */
    tauec_authority_free(atomic_exchange(&own->authority, NULL));

    tauec_status status = tauec_pubkey_from_bytes(own->prov->lib, &pubkey, own->curve, point, len);
    if (status == TAUEC_ERR_POINT_NOT_IN_SUBGROUP)
        return set_outside_point(own, point, len);
    return status == TAUEC_OK ? set_pubkey(own, pubkey) : status;
}

tauec_status prov_key_complete(prov_key *own)
{
    tauec_pubkey *pubkey;
    tauec_status status = tauec_pubkey_dup(&pubkey, tauec_seckey_public(own->seckey));

    return status == TAUEC_OK ? set_pubkey(own, pubkey) : status;
}

tauec_status prov_key_generate(prov_key *own)
{
    tauec_status status = tauec_seckey_generate(own->prov->lib, &own->seckey, own->curve);

    return status == TAUEC_OK ? prov_key_complete(own) : status;
}

tauec_status prov_key_encode_point(const prov_key *own, uint8_t *out, size_t *out_len)
{
    *out_len = TAUEC_MAX_POINT_BYTES;
    if (own->point_len == 0)
        return TAUEC_ERR_KEY_EMPTY;
    return tauec_point_convert(own->prov->lib, out, out_len, own->curve, own->point, own->point_len,
                               (tauec_point_form)own->options.form);
}
