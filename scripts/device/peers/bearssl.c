/* The calls that scripts/device-report measures, on BearSSL's code for P-256. Signatures are raw,
 * and points uncompressed. */
#include <string.h>

#include <bearssl.h>
#include <tauec/device.h>

#define BYTES 32
#define POINT_BYTES (1 + 2 * BYTES)

struct tauec_device_curve {
    const br_ec_impl *impl;
    br_ecdsa_sign sign;
    br_ecdsa_vrfy verify;
};

/* Words of 31 bits need a long multiplication, which the M0+ lacks. */
const tauec_device_curve tauec_device_prime256v1 =
#ifdef __thumb2__
    {&br_ec_p256_m31, br_ecdsa_i31_sign_raw, br_ecdsa_i31_vrfy_raw};
#else
    {&br_ec_p256_m15, br_ecdsa_i15_sign_raw, br_ecdsa_i15_vrfy_raw};
#endif

void tauec_device_sha256(uint8_t digest[32], const uint8_t *data, size_t data_len)
{
    br_sha256_context hash;

    br_sha256_init(&hash);
    br_sha256_update(&hash, data, data_len);
    br_sha256_out(&hash, digest);
}

tauec_status tauec_device_keygen(const tauec_device_curve *curve, uint8_t *key, uint8_t *pub,
                                 tauec_point_form form)
{
    (void)form;
    if (!tauec_platform_random(key, BYTES))
        return TAUEC_ERR_RANDOM;
    curve->impl->mulgen(pub, key, BYTES, BR_EC_secp256r1);
    return TAUEC_OK;
}

tauec_status tauec_device_sign(const tauec_device_curve *curve, uint8_t *sig, size_t *sig_len,
                               const uint8_t *key, const uint8_t *digest, size_t digest_len,
                               unsigned flags)
{
    const br_ec_private_key private_key = {BR_EC_secp256r1, (uint8_t *)key, BYTES};

    (void)digest_len, (void)flags;
    *sig_len = curve->sign(curve->impl, &br_sha256_vtable, digest, &private_key, sig);
    return *sig_len > 0 ? TAUEC_OK : TAUEC_ERR_KEY_RANGE;
}

tauec_status tauec_device_verify(const tauec_device_curve *curve, const uint8_t *pub,
                                 size_t pub_len, const uint8_t *digest, size_t digest_len,
                                 const uint8_t *sig, size_t sig_len, unsigned flags)
{
    const br_ec_public_key key = {BR_EC_secp256r1, (uint8_t *)pub, pub_len};

    (void)flags;
    return curve->verify(curve->impl, digest, digest_len, &key, sig, sig_len)
               ? TAUEC_OK
               : TAUEC_ERR_SIGNATURE_INVALID;
}

tauec_status tauec_device_ecdh(const tauec_device_curve *curve, uint8_t *secret, const uint8_t *key,
                               const uint8_t *peer, size_t peer_len, bool with_cofactor)
{
    uint8_t point[POINT_BYTES];

    (void)with_cofactor;
    memcpy(point, peer, sizeof point);
    if (!curve->impl->mul(point, peer_len, key, BYTES, BR_EC_secp256r1))
        return TAUEC_ERR_POINT_NOT_ON_CURVE;
    memcpy(secret, point + 1, BYTES);
    return TAUEC_OK;
}
