/* Functions that only the tests' build of the library has. */
#include "api/key.h"
#include "protocol/scalar.h"
#include "protocol/sign.h"

TAUEC_API tauec_status tauec_test_force_lanes(tauec_ctx *ctx, const tauec_curve *curve);

tauec_status tauec_test_force_lanes(tauec_ctx *ctx, const tauec_curve *curve)
{
    return tauec_domain_force_lanes(tauec_ctx_domain(ctx, curve));
}

/* ECDSA with the caller's nonce. */
TAUEC_API tauec_status tauec_test_sign_with_nonce(tauec_ctx *ctx, uint8_t *sig, size_t *sig_len,
                                                  const tauec_seckey *key,
                                                  const tauec_seckey *nonce, const uint8_t *digest,
                                                  size_t digest_len);

tauec_status tauec_test_sign_with_nonce(tauec_ctx *ctx, uint8_t *sig, size_t *sig_len,
                                        const tauec_seckey *key, const tauec_seckey *nonce,
                                        const uint8_t *digest, size_t digest_len)
{
    const tauec_curve *curve = key->pub.curve;
    const tauec_env env = tauec_ctx_env(ctx, curve, TAUEC_USES_COMB);
    tauec_signature signature;
    tauec_int d, e, k;

    TAUEC_TRY(tauec_reserve(sig, sig_len, tauec_signature_bytes(curve, 0)));
    tauec_seckey_scalar(&d, key);
    tauec_seckey_scalar(&k, nonce);
    tauec_scalar_from_digest(curve, &e, digest, digest_len);
    if (!tauec_sign_with_nonce(&env, &signature, &d, &e, &k))
        return TAUEC_ERR_SIGNATURE_INVALID;
    *sig_len = tauec_signature_encode(curve, sig, &signature, 0);
    return TAUEC_OK;
}
