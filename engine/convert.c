#include "convert.h"

#include <openssl/err.h>

tauec_seckey *engine_seckey(tauec_ctx *lib, const tauec_curve *curve, const EC_KEY *key)
{
    const BIGNUM *number = EC_KEY_get0_private_key(key);
    uint8_t scalar[TAUEC_MAX_SCALAR_BYTES];
    tauec_seckey *seckey;

    if (!curve || !number || BN_is_negative(number))
        return NULL;

    size_t len = tauec_curve_scalar_bytes(curve);
    bool ok = BN_bn2binpad(number, scalar, (int)len) > 0 &&
              tauec_seckey_from_bytes(lib, &seckey, curve, scalar, len) == TAUEC_OK;
    OPENSSL_cleanse(scalar, sizeof scalar);
    return ok ? seckey : NULL;
}

tauec_pubkey *engine_pubkey(tauec_ctx *lib, const tauec_curve *curve, const EC_KEY *key,
                            const EC_POINT *point)
{
    uint8_t encoded[TAUEC_MAX_POINT_BYTES];
    tauec_pubkey *pubkey;

    if (!curve || !point)
        return NULL;
    ERR_set_mark();
    size_t len = EC_POINT_point2oct(EC_KEY_get0_group(key), point, POINT_CONVERSION_UNCOMPRESSED,
                                    encoded, sizeof encoded, NULL);
    ERR_pop_to_mark();
    return tauec_pubkey_from_bytes(lib, &pubkey, curve, encoded, len) == TAUEC_OK ? pubkey : NULL;
}

bool engine_store(tauec_ctx *lib, EC_KEY *key, const tauec_seckey *seckey)
{
    uint8_t scalar[TAUEC_MAX_SCALAR_BYTES], encoded[TAUEC_MAX_POINT_BYTES];
    size_t scalar_len = sizeof scalar, encoded_len = sizeof encoded;
    const EC_GROUP *group = EC_KEY_get0_group(key);
    EC_POINT *point = EC_POINT_new(group);
    BIGNUM *number = BN_secure_new();

    bool ok = point && number &&
              tauec_pubkey_to_bytes(lib, encoded, &encoded_len, tauec_seckey_public(seckey),
                                    TAUEC_POINT_UNCOMPRESSED) == TAUEC_OK &&
              EC_POINT_oct2point(group, point, encoded, encoded_len, NULL) &&
              tauec_seckey_to_bytes(scalar, &scalar_len, seckey) == TAUEC_OK &&
              BN_bin2bn(scalar, (int)scalar_len, number) && EC_KEY_set_private_key(key, number) &&
              EC_KEY_set_public_key(key, point);
    OPENSSL_cleanse(scalar, sizeof scalar);
    BN_clear_free(number);
    EC_POINT_free(point);
    return ok;
}
