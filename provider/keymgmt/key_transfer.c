/* Importing and exporting keys as parameters. */
#include "keymgmt/key.h"
#include "ossl/policy.h"
#include "params.h"

const tauec_curve *prov_named_curve(const OSSL_PARAM params[])
{
    prov_text name = {0};

    if (!prov_read_text(&name, params, OSSL_PKEY_PARAM_GROUP_NAME) || !name.value)
        return NULL;
    return tauec_curve_find(name.value);
}

OSSL_PARAM prov_curve_name_param(const tauec_curve *curve)
{
    return OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME,
                                            (char *)tauec_curve_name(curve), 0);
}

static tauec_status import_private(prov_key *key, const OSSL_PARAM params[])
{
    tauec_bytes scalar = {0};
    tauec_status status = TAUEC_OK;

    if (!prov_read_number(&scalar, params, OSSL_PKEY_PARAM_PRIV_KEY))
        return TAUEC_ERR_ARGUMENT;
    if (scalar.data)
        status = tauec_seckey_from_bytes(key->prov->lib, &key->seckey, key->curve, scalar.data,
                                         scalar.len);
    tauec_bytes_clear(&scalar);
    return status;
}

static tauec_status import_public(prov_key *key, const OSSL_PARAM params[])
{
    const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PUB_KEY);

    if (!p)
        return TAUEC_OK;
    if (p->data_type != OSSL_PARAM_OCTET_STRING)
        return TAUEC_ERR_ARGUMENT;
    return prov_key_set_point(key, p->data, p->data_size);
}

tauec_status prov_key_import_own(prov_key *key, const tauec_curve *curve, int selection,
                                 const OSSL_PARAM params[])
{
    tauec_status status = TAUEC_OK;

    if (!curve)
        return TAUEC_ERR_CURVE_UNKNOWN;
    key->curve = curve;
    key->options.encoding = prov_default_encoding(curve);
    if (!prov_options_read(&key->options, params, selection))
        return TAUEC_ERR_ARGUMENT;
    if (selection & OSSL_KEYMGMT_SELECT_KEYPAIR)
        status = import_public(key, params);
    if (status == TAUEC_OK && (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY))
        status = import_private(key, params);

    /* From 4.0 on, stock computes a public half that is missing. */
    if (status == TAUEC_OK && key->seckey && key->point_len == 0 &&
        prov_host_at_least(&key->prov->host, 4, 0))
        status = prov_key_complete(key);
    return status;
}

bool prov_key_import_stock(prov_key *key, const tauec_curve *curve, int selection,
                           const OSSL_PARAM params[])
{
    const prov_stock *stock = &key->prov->stock;
    OSSL_PARAM *renamed = NULL;

    if (curve) {
        const OSSL_PARAM name[] = {prov_curve_name_param(curve), OSSL_PARAM_END};

        if (!(params = renamed = OSSL_PARAM_merge(params, name)))
            return false;
    }

    void *stock_key = stock->key.create(stock->provctx);
    bool ok = stock_key && stock->key.import(stock_key, selection, params);
    if (ok)
        prov_key_adopt(key, stock_key, curve);
    else
        stock->key.free(stock_key);
    OSSL_PARAM_free(renamed);
    return ok;
}

int prov_key_import(void *vkey, int selection, const OSSL_PARAM params[])
{
    prov_key *key = vkey;
    const tauec_curve *curve = prov_named_curve(params);

    if (!key || !(selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS))
        return 0;
    prov_key_clear(key);
    if (tauec_accelerates(key->prov->lib, curve)) {
        ERR_set_mark();
        tauec_status status = prov_key_import_own(key, curve, selection, params);
        ERR_pop_to_mark();
        if (status == TAUEC_OK)
            return 1;
        /* A key that the library refuses goes to stock, which accepts it or queues its own
         * error. */
        prov_key_clear(key);
        if (!tauec_stock_knows(curve))
            return prov_check(key->prov, status);
    }
    return prov_key_import_stock(key, curve, selection, params);
}

static int export_own(const prov_key *key, int selection, OSSL_CALLBACK *callback, void *arg)
{
    uint8_t point[TAUEC_MAX_POINT_BYTES], scalar[TAUEC_MAX_SCALAR_BYTES];
    size_t point_len, scalar_len = sizeof scalar;
    OSSL_PARAM params[PROV_MAX_OPTIONS + 4];
    prov_options options = key->options;

    options.cofactor_ecdh = prov_key_uses_cofactor(key);
    OSSL_PARAM *end = prov_options_list(params, &options, selection);
    *end++ = prov_curve_name_param(key->curve);
    if ((selection & OSSL_KEYMGMT_SELECT_KEYPAIR) && key->point_len) {
        if (!prov_check(key->prov, prov_key_encode_point(key, point, &point_len)))
            return 0;
        *end++ = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, point, point_len);
    }
    if ((selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) && key->seckey) {
        if (!prov_check(key->prov, tauec_seckey_to_bytes(scalar, &scalar_len, key->seckey)))
            return 0;
        prov_swap_number(scalar, scalar_len);
        *end++ = OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_PRIV_KEY, scalar, scalar_len);
    }
    *end = OSSL_PARAM_construct_end();

    int ok = callback(params, arg);
    OPENSSL_cleanse(scalar, sizeof scalar);
    return ok;
}

int prov_key_export(void *vkey, int selection, OSSL_CALLBACK *callback, void *arg)
{
    const prov_key *key = vkey;

    if (!key || !(selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS))
        return 0;
    /* Some releases of OpenSSL ask for the private half alone, which stock itself refuses. */
    if (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY)
        selection |= OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
    if (key->stock)
        return key->prov->stock.key.export(key->stock, selection, callback, arg);
    if (!key->curve)
        return prov_check(key->prov, TAUEC_ERR_KEY_EMPTY);
    return export_own(key, selection, callback, arg);
}

const OSSL_PARAM *prov_key_transfer_types(int selection)
{
    static const OSSL_PARAM types[] = {
        OSSL_PARAM_BN(OSSL_PKEY_PARAM_PRIV_KEY, NULL, 0),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, NULL, 0),
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, NULL, 0),
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_ENCODING, NULL, 0),
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, NULL, 0),
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_FIELD_TYPE, NULL, 0),
        OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_P, NULL, 0),
        OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_A, NULL, 0),
        OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_B, NULL, 0),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_EC_GENERATOR, NULL, 0),
        OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_ORDER, NULL, 0),
        OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_COFACTOR, NULL, 0),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_EC_SEED, NULL, 0),
        OSSL_PARAM_int(OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, NULL),
        OSSL_PARAM_int(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, NULL),
        OSSL_PARAM_int(OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, NULL),
        OSSL_PARAM_END,
    };

    if (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY)
        return types;
    return selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY ? types + 1 : types + 2;
}
