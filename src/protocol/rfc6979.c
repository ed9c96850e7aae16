#include "protocol/rfc6979.h"

#include "protocol/declassify.h"
#include "protocol/scalar.h"

/* out = HMAC_K(V || suffix) */
static tauec_status mac(tauec_rfc6979 *state, uint8_t *out, const uint8_t *suffix, size_t len)
{
    const tauec_span pieces[] = {{state->v, state->size}, {suffix, len}};

    return tauec_hmac(&state->mac, out, (tauec_span){state->k, state->size}, pieces, 2);
}

/* K = HMAC_K(V || input), then V = HMAC_K(V). */
static tauec_status update(tauec_rfc6979 *state, const uint8_t *input, size_t len)
{
    TAUEC_TRY(mac(state, state->k, input, len));
    return mac(state, state->v, NULL, 0);
}

tauec_status tauec_rfc6979_init(tauec_rfc6979 *state, const tauec_env *env, const tauec_hash *hash,
                                const tauec_int *key, const tauec_int *e)
{
    const size_t len = env->group->curve->order_bytes;
    uint8_t seed[1 + 2 * TAUEC_INT_BYTES];

    *state = (tauec_rfc6979){.curve = env->group->curve, .size = tauec_hash_size(hash)};
    __builtin_memset(state->v, 1, state->size);

    tauec_status status = tauec_mac_init(&state->mac, env->platform, hash);

    tauec_int_to_bytes(seed + 1, len, key);
    tauec_int_to_bytes(seed + 1 + len, len, e);
    for (seed[0] = 0; status == TAUEC_OK && seed[0] < 2; seed[0]++)
        status = update(state, seed, 1 + 2 * len);
    tauec_wipe(seed, sizeof seed);
    return status;
}

/* Step h, but for the test of the range. */
static tauec_status next_candidate(tauec_rfc6979 *state, tauec_int *k)
{
    static const uint8_t zero = 0;
    uint8_t t[TAUEC_INT_BYTES + TAUEC_MAX_HASH_BYTES];
    tauec_status status = state->used ? update(state, &zero, 1) : TAUEC_OK;

    state->used = true;
    for (size_t len = 0; status == TAUEC_OK && len < state->curve->order_bytes;
         len += state->size) {
        status = mac(state, state->v, NULL, 0);
        __builtin_memcpy(t + len, state->v, state->size);
    }
    if (status == TAUEC_OK)
        tauec_scalar_from_leftmost(state->curve, k, t, state->curve->order_bytes);
    tauec_wipe(t, sizeof t);
    return status;
}

tauec_status tauec_rfc6979_next(tauec_rfc6979 *state, tauec_int *k)
{
    for (unsigned i = 0; i < TAUEC_MAX_ATTEMPTS; i++) {
        TAUEC_TRY(next_candidate(state, k));

        /* Which candidates are rejected says nothing about the one that is kept. */
        if (tauec_reveal(tauec_scalar_in_range(state->curve, k)))
            return TAUEC_OK;
    }
    return TAUEC_ERR_LIBCRYPTO;
}

void tauec_rfc6979_release(tauec_rfc6979 *state)
{
    tauec_mac_release(&state->mac);
    tauec_wipe(state, sizeof *state);
}
