/* Getting and setting single parameters of a key. */
#include <openssl/bn.h>
#include <string.h>
#include <tauec/signature.h>

#include "keymgmt/key.h"
#include "ossl/policy.h"
#include "params.h"

/* A getter succeeds without setting its parameter if the key lacks that part. */
typedef int getter(const prov_key *key, OSSL_PARAM *p, int which);

static int set_number(OSSL_PARAM *p, const uint8_t *number, size_t len)
{
    BIGNUM *bn = BN_secure_new();
    int ok = bn && BN_bin2bn(number, (int)len, bn) && OSSL_PARAM_set_BN(p, bn);

    BN_clear_free(bn);
    return ok;
}

/* The steps of NIST SP 800-57, table 2, as stock applies them. TLS's security levels read this. */
static unsigned security_bits(unsigned order_bits)
{
    static const unsigned steps[] = {256, 192, 128, 112, 80};

    for (size_t i = 0; i < PROV_COUNT(steps); i++)
        if (order_bits >= 2 * steps[i])
            return steps[i];
    return order_bits / 2;
}

/* EVP_SealInit and its callers take EVP_PKEY_get_size for the room that an encrypted session key
 * needs. In the default profile that is a point, the padded key and an HMAC-SHA-512, which is
 * longer than a signature. */
static size_t greatest_output(const tauec_curve *curve)
{
    return tauec_curve_point_bytes(curve, TAUEC_POINT_UNCOMPRESSED) + EVP_MAX_KEY_LENGTH + 16 + 64;
}

enum {
    BITS,
    SECURITY_BITS,
    SECURITY_CATEGORY,
    MAX_SIZE,
    COFACTOR_FLAG,
    GROUP_NAME,
    FIELD_TYPE,
    DEFAULT_DIGEST,
    COFACTOR
};

static int get_fact(const prov_key *key, OSSL_PARAM *p, int which)
{
    const tauec_curve *curve = key->curve;
    bool binary = tauec_curve_field_type(curve) == TAUEC_FIELD_BINARY;
    uint8_t cofactor[sizeof(unsigned)];

    switch (which) {
    case BITS:
        return OSSL_PARAM_set_int(p, (int)tauec_curve_order_bits(curve));
    case SECURITY_BITS:
        return OSSL_PARAM_set_int(p, (int)security_bits(tauec_curve_order_bits(curve)));
    case SECURITY_CATEGORY: /* against a quantum computer */
        return OSSL_PARAM_set_int(p, 0);
    case MAX_SIZE:
        return OSSL_PARAM_set_int(p, (int)greatest_output(curve));
    case COFACTOR_FLAG:
        return OSSL_PARAM_set_int(p, prov_key_uses_cofactor(key));
    case GROUP_NAME:
        return OSSL_PARAM_set_utf8_string(p, tauec_curve_name(curve));
    case FIELD_TYPE:
        return OSSL_PARAM_set_utf8_string(p, binary ? SN_X9_62_characteristic_two_field
                                                    : SN_X9_62_prime_field);
    case DEFAULT_DIGEST:
        return OSSL_PARAM_set_utf8_string(p, "SHA256");
    default:
        for (size_t i = 0; i < sizeof cofactor; i++)
            cofactor[sizeof cofactor - 1 - i] = (uint8_t)(tauec_curve_cofactor(curve) >> 8 * i);
        return set_number(p, cofactor, sizeof cofactor);
    }
}

static int get_domain_number(const prov_key *key, OSSL_PARAM *p, int which)
{
    uint8_t number[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof number;

    if (!prov_check(key->prov, tauec_curve_param(key->curve, number, &len, (tauec_param)which)))
        return 0;
    if (which == TAUEC_PARAM_GENERATOR)
        return OSSL_PARAM_set_octet_string(p, number, len);
    return set_number(p, number, len);
}

enum {
    UNCOMPRESSED,
    IN_KEYS_FORM,
    X,
    Y
};

static int get_public(const prov_key *key, OSSL_PARAM *p, int which)
{
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    size_t len, width = tauec_curve_field_bytes(key->curve);

    if (key->point_len == 0)
        return which == UNCOMPRESSED ? prov_check(key->prov, TAUEC_ERR_KEY_EMPTY) : 1;
    switch (which) {
    case UNCOMPRESSED:
        return OSSL_PARAM_set_octet_string(p, key->point, key->point_len);
    case IN_KEYS_FORM:
        return prov_check(key->prov, prov_key_encode_point(key, point, &len)) &&
               OSSL_PARAM_set_octet_string(p, point, len);
    default:
        return set_number(p, key->point + 1 + (which == Y ? width : 0), width);
    }
}

static int get_private(const prov_key *key, OSSL_PARAM *p, int which)
{
    uint8_t scalar[TAUEC_MAX_SCALAR_BYTES];
    size_t len = sizeof scalar;

    (void)which;
    if (!key->seckey)
        return 1;
    if (!prov_check(key->prov, tauec_seckey_to_bytes(scalar, &len, key->seckey)))
        return 0;

    /* The length is the order's, so that it says nothing about the key. */
    int ok = p->data_type == OSSL_PARAM_UNSIGNED_INTEGER && p->data_size >= len;
    p->return_size = len;
    if (ok && p->data) {
        p->data_size = len;
        memcpy(p->data, scalar, len);
        prov_swap_number(p->data, len);
    }
    OPENSSL_cleanse(scalar, sizeof scalar);
    return ok;
}

/* The first few come first because OpenSSL asks every new key for them. */
static const struct {
    const char *name;
    getter *get;
    int which;
} getters[] = {
    {OSSL_PKEY_PARAM_BITS, get_fact, BITS},
    {OSSL_PKEY_PARAM_SECURITY_BITS, get_fact, SECURITY_BITS},
    {OSSL_PKEY_PARAM_MAX_SIZE, get_fact, MAX_SIZE},
    {"security-category", get_fact, SECURITY_CATEGORY},
    {OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, get_fact, COFACTOR_FLAG},
    {OSSL_PKEY_PARAM_GROUP_NAME, get_fact, GROUP_NAME},
    {OSSL_PKEY_PARAM_EC_FIELD_TYPE, get_fact, FIELD_TYPE},
    {OSSL_PKEY_PARAM_DEFAULT_DIGEST, get_fact, DEFAULT_DIGEST},
    {OSSL_PKEY_PARAM_EC_COFACTOR, get_fact, COFACTOR},
    {OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, get_public, UNCOMPRESSED},
    {OSSL_PKEY_PARAM_PUB_KEY, get_public, IN_KEYS_FORM},
    {OSSL_PKEY_PARAM_EC_PUB_X, get_public, X},
    {OSSL_PKEY_PARAM_EC_PUB_Y, get_public, Y},
    {OSSL_PKEY_PARAM_PRIV_KEY, get_private, 0},
    {OSSL_PKEY_PARAM_EC_P, get_domain_number, TAUEC_PARAM_FIELD},
    {OSSL_PKEY_PARAM_EC_A, get_domain_number, TAUEC_PARAM_A},
    {OSSL_PKEY_PARAM_EC_B, get_domain_number, TAUEC_PARAM_B},
    {OSSL_PKEY_PARAM_EC_GENERATOR, get_domain_number, TAUEC_PARAM_GENERATOR},
    {OSSL_PKEY_PARAM_EC_ORDER, get_domain_number, TAUEC_PARAM_ORDER},
};

static int copy_value(OSSL_PARAM *to, const OSSL_PARAM *from)
{
    switch (from->data_type) {
    case OSSL_PARAM_UTF8_STRING:
        return OSSL_PARAM_set_utf8_string(to, from->data);
    case OSSL_PARAM_INTEGER:
        return OSSL_PARAM_set_int(to, *(const int *)from->data);
    default:
        return OSSL_PARAM_set_octet_string(to, from->data, from->data_size);
    }
}

/* For what only stock knows, such as a curve's seed, and whatever later releases add. */
static int ask_stock(prov_key *key, OSSL_PARAM *p)
{
    const prov_stock *stock = &key->prov->stock;
    OSSL_PARAM query[] = {*p, OSSL_PARAM_END};

    if (!tauec_stock_knows(key->curve) ||
        !OSSL_PARAM_locate_const(stock->key.gettable_params(stock->provctx), p->key))
        return 1;

    prov_key *lent = prov_key_lend(key);
    int ok = lent && stock->key.get_params(lent->stock, query);
    prov_key_free(lent);
    *p = query[0];
    return ok;
}

static int get_param(prov_key *key, OSSL_PARAM *p)
{
    OSSL_PARAM options[PROV_MAX_OPTIONS + 1];

    for (size_t i = 0; i < PROV_COUNT(getters); i++)
        if (strcmp(p->key, getters[i].name) == 0)
            return getters[i].get(key, p, getters[i].which);

    *prov_options_list(options, &key->options, OSSL_KEYMGMT_SELECT_ALL) =
        OSSL_PARAM_construct_end();
    const OSSL_PARAM *value = OSSL_PARAM_locate_const(options, p->key);
    if (value && value->data_type == OSSL_PARAM_OCTET_STRING && value->data_size == 0)
        return 1; /* the key has no seed */
    if (value || (value = OSSL_PARAM_locate_const(key->icnr_results, p->key)))
        return copy_value(p, value);
    return strcmp(p->key, OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC) == 0 || ask_stock(key, p);
}

static int get_stock_params(const prov_key *key, OSSL_PARAM params[])
{
    OSSL_PARAM *max_size = OSSL_PARAM_locate(params, OSSL_PKEY_PARAM_MAX_SIZE);

    return key->prov->stock.key.get_params(key->stock, params) &&
           (!max_size || !key->curve || get_fact(key, max_size, MAX_SIZE));
}

bool prov_key_signature_size(prov_key *key, size_t *size)
{
    OSSL_PARAM query[] = {OSSL_PARAM_size_t(OSSL_PKEY_PARAM_MAX_SIZE, size), OSSL_PARAM_END};

    if (!key->curve)
        return prov_key_get_params(key, query);
    *size = tauec_signature_bytes(key->curve, 0);
    return true;
}

static int get_own_params(prov_key *key, OSSL_PARAM params[])
{
    if (!key->curve)
        return prov_check(key->prov, TAUEC_ERR_KEY_EMPTY);
    for (OSSL_PARAM *p = params; p && p->key; p++)
        if (!get_param(key, p))
            return 0;
    return 1;
}

/* A request that we cannot meet, stock meets or refuses in its own words. */
int prov_key_get_params(void *vkey, OSSL_PARAM params[])
{
    prov_key *key = vkey;

    if (key->stock)
        return get_stock_params(key, params);
    if (!prov_key_stock_can_hold(key))
        return get_own_params(key, params);

    ERR_set_mark();
    int ok = get_own_params(key, params);
    ERR_pop_to_mark();
    if (ok)
        return 1;

    prov_key *lent = prov_key_lend(key);
    ok = lent && get_stock_params(lent, params);
    prov_key_free(lent);
    return ok;
}

static tauec_status set_own_params(prov_key *key, const OSSL_PARAM params[])
{
    const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY);

    if (!key->curve)
        return TAUEC_ERR_KEY_EMPTY;
    if (p) {
        const uint8_t *point = p->data;
        tauec_status status = p->data_type == OSSL_PARAM_OCTET_STRING
                                  ? prov_key_set_point(key, point, p->data_size)
                                  : TAUEC_ERR_ARGUMENT;

        if (status != TAUEC_OK)
            return status;
        key->options.form = point[0] & ~1;
    }
    return prov_options_read(&key->options, params, OSSL_KEYMGMT_SELECT_ALL) ? TAUEC_OK
                                                                             : TAUEC_ERR_ARGUMENT;
}

/* Tries the parameters on a twin, so that stock's reason is queued if it has one. */
static bool stock_refuses(prov_key *key, const OSSL_PARAM params[])
{
    void *stock_key = prov_key_stock_can_hold(key) ? prov_key_stock(key) : NULL;
    bool refuses = stock_key && !key->prov->stock.key.set_params(stock_key, params);

    prov_key_forget_twin(key);
    return refuses;
}

int prov_key_set_params(void *vkey, const OSSL_PARAM params[])
{
    prov_key *key = vkey;

    if (!key)
        return 0;
    prov_key_forget_twin(key);
    if (key->stock)
        return key->prov->stock.key.set_params(key->stock, params);

    ERR_set_mark();
    tauec_status status = set_own_params(key, params);
    ERR_pop_to_mark();
    return status == TAUEC_OK || (!stock_refuses(key, params) && prov_check(key->prov, status));
}
