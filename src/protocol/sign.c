#include "protocol/sign.h"

#include "protocol/declassify.h"
#include "protocol/rfc6979.h"
#include "protocol/scalar.h"

/* r = x(kG) mod n and s = (e + rd)/k. */
bool tauec_sign_with_product(const tauec_curve *curve, tauec_signature *signature,
                             const tauec_int *d, const tauec_int *e, const tauec_affine *kg,
                             const tauec_int *k_inverse)
{
    const tauec_modulus *n = &curve->order;
    tauec_int *r = &signature->r, *s = &signature->s;

    tauec_mod_reduce_bits(n, r, &kg->x, curve->field_bits);
    tauec_mod_mul(n, s, r, d);
    tauec_mod_add(n, s, s, e);
    tauec_mod_mul(n, s, s, k_inverse);

    /* The signature is public. One that is rejected is discarded with its nonce. */
    TAUEC_DECLASSIFY(signature, sizeof *signature);
    return !tauec_int_is_zero(r) && !tauec_int_is_zero(s);
}

bool tauec_sign_with_nonce(const tauec_env *env, tauec_signature *signature, const tauec_int *d,
                           const tauec_int *e, const tauec_int *k)
{
    const tauec_curve *curve = env->group->curve;
    tauec_int k_inverse;
    tauec_affine kg;

    tauec_mul_generator(env, &kg, k);
    tauec_mod_inv(&curve->order, &k_inverse, k);

    const bool valid = tauec_sign_with_product(curve, signature, d, e, &kg, &k_inverse);

    tauec_wipe(&k_inverse, sizeof k_inverse);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return valid;
}

tauec_status tauec_sign_hedged_nonce(const tauec_env *env, tauec_hasher *hasher, tauec_int *k,
                                     const tauec_int *d, const tauec_int *e, uint8_t attempt)
{
    uint8_t e_bytes[TAUEC_INT_BYTES];
    const tauec_nonce_use use = {.label = TAUEC_LABEL("tauec-ecdsa-v1 nonce"),
                                 .subject = {e_bytes, env->group->curve->order_bytes},
                                 .attempt = attempt};

    tauec_int_to_bytes(e_bytes, use.subject.len, e);
    return tauec_scalar_hedged(env, hasher, k, d, &use);
}

tauec_status tauec_sign_hedged(const tauec_env *env, tauec_hasher *hasher,
                               tauec_signature *signature, const tauec_int *d, const tauec_int *e)
{
    uint8_t attempt = 0;
    tauec_status status;
    tauec_int k;

    do
        status = tauec_sign_hedged_nonce(env, hasher, &k, d, e, attempt++);
    while (status == TAUEC_OK && !tauec_sign_with_nonce(env, signature, d, e, &k));
    tauec_wipe(&k, sizeof k);
    return status;
}

tauec_status tauec_sign_deterministic(const tauec_env *env, const tauec_hash *hash,
                                      tauec_signature *signature, const tauec_int *d,
                                      const tauec_int *e)
{
    tauec_rfc6979 nonces;
    tauec_status status = tauec_rfc6979_init(&nonces, env, hash, d, e);
    tauec_int k;

    while (status == TAUEC_OK && (status = tauec_rfc6979_next(&nonces, &k)) == TAUEC_OK)
        if (tauec_sign_with_nonce(env, signature, d, e, &k))
            break;
    tauec_rfc6979_release(&nonces);
    tauec_wipe(&k, sizeof k);
    return status;
}
