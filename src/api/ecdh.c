#include "api/ecdh.h"

#include <tauec/ecdh.h>

#include "protocol/declassify.h"

tauec_status tauec_shared_x(const tauec_group *group, uint8_t *out, const tauec_int *k,
                            const tauec_affine *p, bool with_cofactor)
{
    tauec_int x;

    /* Only k = 0 gives infinity. No key is 0, and ECMQV's k is 0 with probability 1/n. */
    bool infinity = tauec_reveal(tauec_mul_x(group, &x, k, p, with_cofactor));

    if (!infinity)
        tauec_int_to_bytes(out, group->curve->field_bytes, &x);
    tauec_wipe(&x, sizeof x);
    return infinity ? TAUEC_ERR_POINT_INFINITY : TAUEC_OK;
}

tauec_status tauec_ecdh(tauec_ctx *ctx, uint8_t *out, size_t *out_len, const tauec_seckey *key,
                        const tauec_pubkey *peer, unsigned flags)
{
    if (ctx == NULL || key == NULL || peer == NULL || (flags & ~TAUEC_ECDH_COFACTOR) != 0)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_same_curve(key->pub.curve, peer->curve));
    TAUEC_TRY(tauec_reserve(out, out_len, peer->curve->field_bytes));

    tauec_int d;

    tauec_seckey_scalar(&d, key);

    tauec_status status = tauec_shared_x(&tauec_ctx_domain(ctx, peer->curve)->group, out, &d,
                                         &peer->point, flags & TAUEC_ECDH_COFACTOR);

    tauec_wipe(&d, sizeof d);
    return status;
}
