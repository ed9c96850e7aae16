#include "convert.h"

#include <openssl/err.h>

#include "policy.h"

typedef struct {
    uint8_t bytes[TAUEC_MAX_POINT_BYTES];
    size_t len;
} octets;

static bool from_number(octets *out, const BIGNUM *n)
{
    out->len = TAUEC_MAX_FIELD_BYTES;
    return n && !BN_is_negative(n) && BN_bn2binpad(n, out->bytes, (int)out->len) > 0;
}

static bool from_point(octets *out, const EC_GROUP *group, const EC_POINT *point, BN_CTX *scratch)
{
    out->len = point ? EC_POINT_point2oct(group, point, POINT_CONVERSION_UNCOMPRESSED, out->bytes,
                                          sizeof out->bytes, scratch)
                     : 0;
    return out->len != 0;
}

static const tauec_curve *recognise(const EC_GROUP *group, BN_CTX *scratch)
{
    bool prime = EC_GROUP_get_field_type(group) == NID_X9_62_prime_field;
    BIGNUM *a = BN_CTX_get(scratch), *b = BN_CTX_get(scratch);
    octets field, a_bytes, b_bytes, generator, order;

    if (!b || !EC_GROUP_get_curve(group, NULL, a, b, scratch) ||
        !from_number(&field, EC_GROUP_get0_field(group)) || !from_number(&a_bytes, a) ||
        !from_number(&b_bytes, b) || !from_number(&order, EC_GROUP_get0_order(group)) ||
        !from_point(&generator, group, EC_GROUP_get0_generator(group), scratch))
        return NULL;

    const tauec_curve *curve =
        tauec_curve_from_params(prime ? TAUEC_FIELD_PRIME : TAUEC_FIELD_BINARY, field.bytes,
                                field.len, a_bytes.bytes, a_bytes.len, b_bytes.bytes, b_bytes.len,
                                generator.bytes, generator.len, order.bytes, order.len);
    return curve && BN_is_word(EC_GROUP_get0_cofactor(group), tauec_curve_cofactor(curve)) ? curve
                                                                                           : NULL;
}

const tauec_curve *engine_curve(const EC_KEY *key)
{
    const EC_GROUP *group = EC_KEY_get0_group(key);
    const tauec_curve *named = group ? tauec_curve_from_nid(EC_GROUP_get_curve_name(group)) : NULL;

    if (!group || (named && !prov_accelerates(named)))
        return NULL;

    BN_CTX *scratch = BN_CTX_new();
    if (!scratch)
        return NULL;
    ERR_set_mark();
    BN_CTX_start(scratch);
    const tauec_curve *curve = recognise(group, scratch);
    BN_CTX_end(scratch);
    BN_CTX_free(scratch);
    ERR_pop_to_mark();

    if (curve && named && tauec_curve_equal(curve, named))
        return named;
    return curve && tauec_curve_nid(curve) != NID_sm2 ? curve : NULL;
}

tauec_seckey *engine_seckey(tauec_ctx *lib, const tauec_curve *curve, const EC_KEY *key)
{
    tauec_seckey *seckey = NULL;
    octets scalar;

    if (curve && from_number(&scalar, EC_KEY_get0_private_key(key)) &&
        tauec_seckey_from_bytes(lib, &seckey, curve, scalar.bytes, scalar.len) != TAUEC_OK)
        seckey = NULL;
    OPENSSL_cleanse(&scalar, sizeof scalar);
    return seckey;
}

tauec_pubkey *engine_pubkey(tauec_ctx *lib, const tauec_curve *curve, const EC_KEY *key,
                            const EC_POINT *point)
{
    tauec_pubkey *pubkey;
    octets encoded;

    if (!curve)
        return NULL;
    ERR_set_mark();
    bool ok = from_point(&encoded, EC_KEY_get0_group(key), point, NULL) &&
              tauec_pubkey_from_bytes(lib, &pubkey, curve, encoded.bytes, encoded.len) == TAUEC_OK;
    ERR_pop_to_mark();
    return ok ? pubkey : NULL;
}

bool engine_store(tauec_ctx *lib, EC_KEY *key, const tauec_seckey *seckey)
{
    octets scalar = {.len = sizeof scalar.bytes}, encoded = {.len = sizeof encoded.bytes};
    const EC_GROUP *group = EC_KEY_get0_group(key);
    EC_POINT *point = EC_POINT_new(group);
    BIGNUM *number = BN_secure_new();

    bool ok = point && number &&
              tauec_pubkey_to_bytes(lib, encoded.bytes, &encoded.len, tauec_seckey_public(seckey),
                                    TAUEC_POINT_UNCOMPRESSED) == TAUEC_OK &&
              EC_POINT_oct2point(group, point, encoded.bytes, encoded.len, NULL) &&
              tauec_seckey_to_bytes(scalar.bytes, &scalar.len, seckey) == TAUEC_OK &&
              BN_bin2bn(scalar.bytes, (int)scalar.len, number) &&
              EC_KEY_set_private_key(key, number) && EC_KEY_set_public_key(key, point);
    OPENSSL_cleanse(&scalar, sizeof scalar);
    BN_clear_free(number);
    EC_POINT_free(point);
    return ok;
}
