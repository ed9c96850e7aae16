#include "api/call.h"
#include "protocol/sign.h"

typedef tauec_status signer(const tauec_env *env, tauec_signature *signature, const tauec_int *d,
                            const tauec_int *e);

static tauec_status check_call(const tauec_device_curve *curve, size_t digest_len, unsigned flags)
{
    if (digest_len == 0 || (flags & ~(TAUEC_SIG_RAW | TAUEC_SIG_LOW_S)) != 0)
        return TAUEC_ERR_ARGUMENT;
    return tauec_need_prime_order(curve);
}

static tauec_status sign(const tauec_device_curve *curve, uint8_t *sig, size_t *sig_len,
                         const uint8_t *key, tauec_span digest, unsigned flags, signer *method)
{
    const tauec_curve *c = tauec_curve_of(curve);
    tauec_signature signature;
    tauec_int d, e;

    TAUEC_TRY(check_call(curve, digest.len, flags));
    TAUEC_TRY(tauec_need_room(sig_len, tauec_signature_bytes(c, flags)));
    TAUEC_TRY(tauec_read_key(curve, &d, key));
    tauec_scalar_from_digest(c, &e, digest.data, digest.len);

    const tauec_status status = method(&curve->env, &signature, &d, &e);

    tauec_wipe(&d, sizeof d);
    if (status == TAUEC_OK)
        *sig_len = tauec_signature_encode(c, sig, &signature, flags);
    return status;
}

static tauec_status hedged(const tauec_env *env, tauec_signature *signature, const tauec_int *d,
                           const tauec_int *e)
{
    tauec_hasher hasher;
    const tauec_status status = tauec_sign_hedged(env, &hasher, signature, d, e);

    tauec_hasher_release(&hasher);
    return status;
}

static tauec_status deterministic(const tauec_env *env, tauec_signature *signature,
                                  const tauec_int *d, const tauec_int *e)
{
    return tauec_sign_deterministic(env, &tauec_hash_sha256, signature, d, e);
}

tauec_status tauec_device_sign(const tauec_device_curve *curve, uint8_t *sig, size_t *sig_len,
                               const uint8_t *key, const uint8_t *digest, size_t digest_len,
                               unsigned flags)
{
    return sign(curve, sig, sig_len, key, (tauec_span){digest, digest_len}, flags, hedged);
}

tauec_status tauec_device_sign_deterministic(const tauec_device_curve *curve, uint8_t *sig,
                                             size_t *sig_len, const uint8_t *key,
                                             const uint8_t *digest, size_t digest_len,
                                             unsigned flags)
{
    return sign(curve, sig, sig_len, key, (tauec_span){digest, digest_len}, flags, deterministic);
}

tauec_status tauec_verify_digest(const tauec_device_curve *curve, tauec_verify_input *input,
                                 const uint8_t *digest, size_t digest_len, const uint8_t *sig,
                                 size_t sig_len, unsigned flags)
{
    const tauec_curve *c = tauec_curve_of(curve);

    TAUEC_TRY(check_call(curve, digest_len, flags));
    TAUEC_TRY(tauec_verify_input_set_signature(c, input, (tauec_span){sig, sig_len}, flags));
    TAUEC_TRY(tauec_verify_input_set_digest(c, input, (tauec_span){digest, digest_len}));
    return tauec_verify(&curve->env, input);
}

tauec_status tauec_device_verify(const tauec_device_curve *curve, const uint8_t *pub,
                                 size_t pub_len, const uint8_t *digest, size_t digest_len,
                                 const uint8_t *sig, size_t sig_len, unsigned flags)
{
    tauec_verify_input input = {.form = TAUEC_KEY_PLAIN};

    TAUEC_TRY(tauec_sec1_decode(&curve->env, &input.point, pub, pub_len));
    return tauec_verify_digest(curve, &input, digest, digest_len, sig, sig_len, flags);
}
