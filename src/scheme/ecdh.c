#include <tauec/ecdh.h>

#include "scheme/declassify.h"
#include "scheme/key.h"

tauec_status tauec_ecdh(tauec_ctx *ctx, uint8_t *out, size_t *out_len, const tauec_seckey *key,
                        const tauec_pubkey *peer, unsigned flags)
{
    if (ctx == NULL || key == NULL || peer == NULL || (flags & ~TAUEC_ECDH_COFACTOR) != 0)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_same_curve(key->pub.curve, peer->curve));
    TAUEC_TRY(tauec_reserve(out, out_len, peer->curve->field_bytes));

    const tauec_group *group = &tauec_ctx_domain(ctx, peer->curve)->group;
    tauec_int x;

    /* Valid keys never give infinity, so this reveals nothing. */
    bool infinity =
        tauec_reveal(tauec_mul_x(group, &x, &key->d, &peer->point, flags & TAUEC_ECDH_COFACTOR));

    if (!infinity)
        tauec_int_to_bytes(out, *out_len, &x);
    tauec_wipe(&x, sizeof x);
    return infinity ? TAUEC_ERR_POINT_INFINITY : TAUEC_OK;
}
