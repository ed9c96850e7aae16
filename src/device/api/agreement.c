#include "protocol/agree.h"

#include "api/call.h"

tauec_status tauec_device_ecdh(const tauec_device_curve *curve, uint8_t *secret, const uint8_t *key,
                               const uint8_t *peer, size_t peer_len, bool with_cofactor)
{
    tauec_affine p;
    tauec_int d;

    TAUEC_TRY(tauec_sec1_decode(&curve->env, &p, peer, peer_len));
    TAUEC_TRY(tauec_read_key(curve, &d, key));

    const tauec_status status = tauec_agree_dh(curve->env.group, secret, &d, &p, with_cofactor);

    tauec_wipe(&d, sizeof d);
    return status;
}

tauec_status tauec_device_ecmqv(const tauec_device_curve *curve, uint8_t *secret,
                                const uint8_t *key, const uint8_t *ephemeral_key,
                                const uint8_t *peer, size_t peer_len, const uint8_t *peer_ephemeral,
                                size_t peer_ephemeral_len)
{
    tauec_affine x_point, b, y;
    tauec_int a, x;

    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(tauec_sec1_decode(&curve->env, &b, peer, peer_len));
    TAUEC_TRY(tauec_sec1_decode(&curve->env, &y, peer_ephemeral, peer_ephemeral_len));
    TAUEC_TRY(tauec_read_key(curve, &a, key));

    tauec_status status = tauec_read_key(curve, &x, ephemeral_key);

    if (status == TAUEC_OK)
        status = tauec_key_public_point(&curve->env, &x_point, &x);
    if (status == TAUEC_OK)
        status = tauec_agree_mqv(curve->env.group, secret, &a, &x, &x_point, &b, &y);
    tauec_wipe(&a, sizeof a);
    tauec_wipe(&x, sizeof x);
    return status;
}
