#include <tauec/ecmqv.h>

#include "api/ecdh.h"
#include "protocol/scalar.h"

/* r = (x mod 2^half) + 2^half, where half is half the order's length, rounded up. It is below n. */
static void associate_value(const tauec_pubkey *key, tauec_int *r)
{
    const unsigned half = (key->curve->order.bits + 1) / 2;
    const uint64_t top = (uint64_t)1 << half % 64;

    *r = (tauec_int){{0}};
    memcpy(r->w, key->point.x.w, half / 64 * sizeof *r->w);
    r->w[half / 64] = top | (key->point.x.w[half / 64] & (top - 1));
}

/* The result is x(hs (Y + Y' B)) with s = x + X' a, where ' is the associate value, a and (x, X)
 * are our keys, and B and Y are the peer's. Only s is secret. */
tauec_status tauec_ecmqv(tauec_ctx *ctx, uint8_t *out, size_t *out_len, const tauec_seckey *key,
                         const tauec_seckey *ephemeral, const tauec_pubkey *peer,
                         const tauec_pubkey *peer_ephemeral)
{
    if (ctx == NULL || key == NULL || ephemeral == NULL || peer == NULL || peer_ephemeral == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_curve *curve = key->pub.curve;

    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(tauec_need_same_curve(curve, ephemeral->pub.curve));
    TAUEC_TRY(tauec_need_same_curve(curve, peer->curve));
    TAUEC_TRY(tauec_need_same_curve(curve, peer_ephemeral->curve));
    TAUEC_TRY(tauec_reserve(out, out_len, curve->field_bytes));

    const tauec_group *group = &tauec_ctx_domain(ctx, curve)->group;
    tauec_int weight, d, s;
    tauec_affine base;
    const tauec_term terms[] = {{&weight, &peer->point, NULL},
                                {&tauec_scalar_one, &peer_ephemeral->point, NULL}};

    associate_value(peer_ephemeral, &weight);
    tauec_sum_vartime(group, &base, terms, TAUEC_COUNT(terms), TAUEC_SUM_INTERLEAVED);
    if (base.infinity)
        return TAUEC_ERR_POINT_INFINITY;

    associate_value(&ephemeral->pub, &s);
    tauec_seckey_scalar(&d, key);
    tauec_mod_mul(&curve->order, &s, &s, &d);
    tauec_seckey_scalar(&d, ephemeral);
    tauec_mod_add(&curve->order, &s, &s, &d);
    tauec_wipe(&d, sizeof d);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);

    tauec_status status = tauec_shared_x(group, out, &s, &base, true);

    tauec_wipe(&s, sizeof s);
    return status;
}
