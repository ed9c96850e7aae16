/* A device's private keys: butterfly expansion (IEEE 1609.2.1), and accepting a certificate. */
#include "api/key.h"
#include "cert/ieee1609/aes.h"
#include "cert/ieee1609/receiver.h"
#include "protocol/implicit.h"
#include "protocol/scalar.h"

/* key = secret + offset mod n. Both are secret. */
static tauec_status add_to_key(tauec_ctx *ctx, tauec_seckey **key, const tauec_seckey *secret,
                               const tauec_int *offset)
{
    const tauec_curve *curve = secret->pub.curve;
    tauec_int d;

    tauec_seckey_scalar(&d, secret);
    tauec_mod_add(&curve->order, &d, &d, offset);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);

    const tauec_status status = tauec_seckey_from_int(ctx, key, curve, &d);

    tauec_wipe(&d, sizeof d);
    return status;
}

/* f joins Davies-Meyer of x + 1, x + 2 and x + 3, where x is four words: zeros (or ones for an
 * encryption key), i, j and zeros. Its 384 bits are reduced modulo a 256-bit order. */
static tauec_status expand(tauec_ctx *ctx, tauec_int *f, const tauec_curve *curve,
                           const tauec_ieee1609_expansion *expansion)
{
    uint8_t blocks[3][TAUEC_DOT2_BLOCK];
    tauec_coer_writer x = {.out = (uint8_t *)blocks};

    if (tauec_dot2_curve_bytes(curve) != TAUEC_DOT2_SMALL)
        return TAUEC_ERR_CERT_SUITE;
    for (size_t t = 1; t <= TAUEC_COUNT(blocks); t++) {
        tauec_coer_put_fixed(&x, expansion->for_encryption ? UINT32_MAX : 0, 4);
        tauec_coer_put_fixed(&x, expansion->period, 4);
        tauec_coer_put_fixed(&x, expansion->index, 4);
        tauec_coer_put_fixed(&x, t, 4);
    }

    const tauec_status status =
        tauec_dot2_davies_meyer(ctx, blocks, TAUEC_COUNT(blocks), expansion->key);

    tauec_mod_from_bytes(&curve->order, f, (const uint8_t *)blocks, sizeof blocks);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    tauec_wipe(blocks, sizeof blocks);
    return status;
}

tauec_status tauec_ieee1609_expand_seckey(tauec_ctx *ctx, tauec_seckey **key,
                                          const tauec_seckey *seed,
                                          const tauec_ieee1609_expansion *expansion)
{
    tauec_int f;

    if (!TAUEC_RESET(key) || ctx == NULL || seed == NULL || expansion == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_status status = expand(ctx, &f, seed->pub.curve, expansion);

    if (status == TAUEC_OK)
        status = add_to_key(ctx, key, seed, &f);
    tauec_wipe(&f, sizeof f);
    return status;
}

tauec_status tauec_ieee1609_expand_pubkey(tauec_ctx *ctx, tauec_pubkey **key,
                                          const tauec_pubkey *seed,
                                          const tauec_ieee1609_expansion *expansion)
{
    if (!TAUEC_RESET(key) || ctx == NULL || seed == NULL || expansion == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_env env = tauec_ctx_env(ctx, seed->curve, TAUEC_USES_COMB);
    tauec_pubkey sum = {.curve = seed->curve};
    tauec_affine fg;
    tauec_int f;
    const tauec_status status = expand(ctx, &f, seed->curve, expansion);

    if (status == TAUEC_OK)
        tauec_mul_generator(&env, &fg, &f);
    tauec_wipe(&f, sizeof f);
    TAUEC_TRY(status);
    if (!tauec_implicit_point(env.group, &sum.point, &seed->point, &fg))
        return TAUEC_ERR_POINT_INFINITY;
    return tauec_pubkey_dup(key, &sum);
}

static tauec_status accept_explicit(tauec_ctx *ctx, tauec_seckey **key, const tauec_seckey *secret,
                                    const tauec_pubkey *certified, tauec_ieee1609_bytes r)
{
    tauec_int offset;

    TAUEC_TRY(tauec_need_same_curve(certified->curve, secret->pub.curve));
    if (!tauec_scalar_read_vartime(certified->curve, &offset, r.data, r.len))
        return TAUEC_ERR_RESPONSE_ENCODING;
    TAUEC_TRY(add_to_key(ctx, key, secret, &offset));
    if (tauec_pubkey_equal(&(*key)->pub, certified))
        return TAUEC_OK;
    tauec_seckey_free(*key);
    *key = NULL;
    return TAUEC_ERR_RESPONSE_MISMATCH;
}

static tauec_status accept(tauec_ieee1609_receiver *receiver, tauec_seckey **key, uint8_t *fault,
                           const tauec_seckey *secret, const tauec_ieee1609_cert *cert,
                           tauec_ieee1609_bytes r)
{
    tauec_dot2_entry *entry;

    TAUEC_TRY(tauec_dot2_resolve(receiver, &entry, fault, cert));
    if (!cert->implicit)
        return accept_explicit(receiver->hashing.ctx, key, secret, entry->key, r);
    if (entry->issuer == NULL) /* it is itself trusted, so its issuer's key is not at hand */
        return TAUEC_ERR_ISSUER_UNKNOWN;
    return tauec_ecqv_accept(entry->issuer->authority, key, secret, entry->implicit, r.data, r.len);
}

tauec_status tauec_ieee1609_accept(tauec_ieee1609_receiver *receiver, tauec_seckey **key,
                                   uint8_t fault[TAUEC_IEEE1609_ID_BYTES],
                                   const tauec_seckey *secret, const tauec_ieee1609_cert *cert,
                                   const uint8_t *r, size_t r_len)
{
    if (!TAUEC_RESET(key) || receiver == NULL || secret == NULL || cert == NULL ||
        !tauec_readable(r, r_len))
        return TAUEC_ERR_ARGUMENT;

    const tauec_status status =
        accept(receiver, key, fault, secret, cert, (tauec_ieee1609_bytes){r, r_len});

    tauec_dot2_sweep(&receiver->store);
    return status;
}
