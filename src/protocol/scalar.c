#include "protocol/scalar.h"

#include "protocol/declassify.h"
#include "protocol/kdf.h"

#define RANDOM_BYTES 32

/* Reducing this many bytes more than the order has leaves a bias under 2^-64 (FIPS 186-5, A.3.1).
 */
#define SURPLUS_BYTES 8

const tauec_int tauec_scalar_one = {{1}};

tauec_mask tauec_scalar_in_range(const tauec_curve *curve, const tauec_int *k)
{
    return ~tauec_int_is_zero(k) & tauec_int_less(k, &curve->order.value);
}

bool tauec_scalar_read_vartime(const tauec_curve *curve, tauec_int *r, const uint8_t *in,
                               size_t len)
{
    if (len != curve->order_bytes)
        return false;
    tauec_int_from_bytes(r, in, len);
    return tauec_int_less(r, &curve->order.value);
}

void tauec_scalar_from_leftmost(const tauec_curve *curve, tauec_int *r, const uint8_t *in,
                                size_t len)
{
    if (len < curve->order_bytes) {
        tauec_int_from_bytes(r, in, len);
        return;
    }
    tauec_int_from_bytes(r, in, curve->order_bytes);
    tauec_int_shift_right(r, r, 8 * curve->order_bytes - curve->order.bits);
}

void tauec_scalar_from_digest(const tauec_curve *curve, tauec_int *e, const uint8_t *digest,
                              size_t len)
{
    tauec_scalar_from_leftmost(curve, e, digest, len);
    tauec_mod_reduce_bits(&curve->order, e, e, curve->order.bits);
}

/* `len` is no more than the pool's size. */
static tauec_status draw(tauec_platform *platform, tauec_random_pool *pool, uint8_t *out,
                         size_t len)
{
    if (pool == NULL)
        return tauec_random(platform, out, len, true);
    if (pool->left < len) {
        TAUEC_TRY(tauec_random(platform, pool->bytes, pool->size, true));
        pool->left = pool->size;
    }
    __builtin_memcpy(out, pool->bytes + pool->size - pool->left, len);
    pool->left -= len;
    return TAUEC_OK;
}

tauec_status tauec_scalar_random(const tauec_env *env, tauec_int *k)
{
    const tauec_curve *curve = env->group->curve;
    uint8_t bytes[256], candidate[TAUEC_INT_BYTES];
    tauec_random_pool own = {bytes, sizeof bytes, 0}; /* up to half the candidates fail */
    bool found = false;

    for (unsigned i = 0; !found && i < TAUEC_MAX_ATTEMPTS; i++) {
        if (draw(env->platform, env->pool != NULL ? env->pool : &own, candidate,
                 curve->order_bytes) != TAUEC_OK)
            break;
        tauec_scalar_from_leftmost(curve, k, candidate, curve->order_bytes);
        /* Which candidates are rejected says nothing about the one that is kept. */
        found = tauec_reveal(tauec_scalar_in_range(curve, k));
    }
    tauec_wipe(bytes, sizeof bytes);
    tauec_wipe(candidate, sizeof candidate);
    return found ? TAUEC_OK : TAUEC_ERR_RANDOM;
}

/* k = KDF2-SHA-256(label || attempt || random || key || n || subject || detail) mod n. Hashing n
 * separates the curves. */
tauec_status tauec_scalar_hedged(const tauec_env *env, tauec_hasher *hasher, tauec_int *k,
                                 const tauec_int *key, const tauec_nonce_use *use)
{
    const tauec_curve *curve = env->group->curve;
    const size_t len = curve->order_bytes;
    uint8_t seed[1 + RANDOM_BYTES + 2 * TAUEC_INT_BYTES], derived[TAUEC_INT_BYTES + SURPLUS_BYTES];
    const tauec_span z[] = {
        use->label, {seed, 1 + RANDOM_BYTES + 2 * len}, use->subject, use->detail};
    const tauec_hash *sha256;

    TAUEC_TRY(tauec_sha256(env->platform, &sha256));
    if (use->attempt == TAUEC_MAX_ATTEMPTS)
        return TAUEC_ERR_RANDOM;
    seed[0] = use->attempt;
    tauec_int_to_bytes(seed + 1 + RANDOM_BYTES, len, key);
    tauec_int_to_bytes(seed + 1 + RANDOM_BYTES + len, len, &curve->order.value);

    tauec_status status = draw(env->platform, env->pool, seed + 1, RANDOM_BYTES);

    if (status == TAUEC_OK)
        status = tauec_kdf(hasher, derived, len + SURPLUS_BYTES, sha256, TAUEC_KDF2, z,
                           TAUEC_COUNT(z), NULL, 0);
    if (status == TAUEC_OK)
        tauec_mod_from_bytes(&curve->order, k, derived, len + SURPLUS_BYTES);
    tauec_wipe(seed, sizeof seed);
    tauec_wipe(derived, sizeof derived);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return status;
}
