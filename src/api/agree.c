/* ECDH and ECMQV on key objects. */
#include "protocol/agree.h"

#include <tauec/ecmqv.h>

#include "api/agree.h"

tauec_status tauec_ecdh_check(const uint8_t *out, size_t *out_len, const tauec_seckey *key,
                              const tauec_pubkey *peer, unsigned flags)
{
    if (key == NULL || peer == NULL || (flags & ~TAUEC_ECDH_COFACTOR) != 0)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_same_curve(key->pub.curve, peer->curve));
    return tauec_reserve(out, out_len, peer->curve->field_bytes);
}

tauec_status tauec_ecdh(tauec_ctx *ctx, uint8_t *out, size_t *out_len, const tauec_seckey *key,
                        const tauec_pubkey *peer, unsigned flags)
{
    tauec_int d;

    if (ctx == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ecdh_check(out, out_len, key, peer, flags));
    tauec_seckey_scalar(&d, key);

    tauec_status status = tauec_agree_dh(tauec_ctx_group(ctx, peer->curve), out, &d, &peer->point,
                                         flags & TAUEC_ECDH_COFACTOR);

    tauec_wipe(&d, sizeof d);
    return status;
}

tauec_status tauec_ecmqv(tauec_ctx *ctx, uint8_t *out, size_t *out_len, const tauec_seckey *key,
                         const tauec_seckey *ephemeral, const tauec_pubkey *peer,
                         const tauec_pubkey *peer_ephemeral)
{
    if (ctx == NULL || key == NULL || ephemeral == NULL || peer == NULL || peer_ephemeral == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_curve *curve = key->pub.curve;
    tauec_int a, x;

    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(tauec_need_same_curve(curve, ephemeral->pub.curve));
    TAUEC_TRY(tauec_need_same_curve(curve, peer->curve));
    TAUEC_TRY(tauec_need_same_curve(curve, peer_ephemeral->curve));
    TAUEC_TRY(tauec_reserve(out, out_len, curve->field_bytes));
    tauec_seckey_scalar(&a, key);
    tauec_seckey_scalar(&x, ephemeral);

    tauec_status status =
        tauec_agree_mqv(tauec_ctx_group(ctx, curve), out, &a, &x, &ephemeral->pub.point,
                        &peer->point, &peer_ephemeral->point);

    tauec_wipe(&a, sizeof a);
    tauec_wipe(&x, sizeof x);
    return status;
}
