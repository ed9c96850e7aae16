#include "api/signer.h"

#include <tauec/ecdsa.h>

#include "protocol/declassify.h"
#include "platform/fork_safe.h"
#include "protocol/rfc6979.h"
#include "protocol/scalar.h"

/* r = x(kG) mod n and s = (e + rd)/k (SEC 1, 4.1.3). False if either is 0, as r is for k = 0. */
static bool sign_with_nonce(const tauec_signer *signer, tauec_signature *signature,
                            const tauec_int *e, const tauec_int *k)
{
    const tauec_curve *curve = signer->domain->group.curve;
    const tauec_modulus *n = &curve->order;
    tauec_int *r = &signature->r, *s = &signature->s, k_inverse;
    tauec_affine point;

    tauec_mul_generator(signer->domain, &point, k);
    tauec_mod_reduce_bits(n, r, &point.x, curve->field_bits);
    tauec_mod_inv(n, &k_inverse, k);
    tauec_mod_mul(n, s, r, &signer->d);
    tauec_mod_add(n, s, s, e);
    tauec_mod_mul(n, s, s, &k_inverse);
    tauec_wipe(&k_inverse, sizeof k_inverse);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);

    /* The signature is public; one that is rejected goes with its nonce. */
    TAUEC_DECLASSIFY(signature, sizeof *signature);
    return !tauec_int_is_zero(r) && !tauec_int_is_zero(s);
}

/* k is scratch, for the caller to wipe. */
static tauec_status sign_hedged(tauec_signer *signer, tauec_signature *signature,
                                const tauec_int *e, tauec_int *k)
{
    uint8_t e_bytes[TAUEC_INT_BYTES];
    const tauec_nonce_use use = {.label = TAUEC_LABEL("tauec-ecdsa-v1 nonce"),
                                 .subject = {e_bytes, signer->domain->group.curve->order_bytes}};

    tauec_int_to_bytes(e_bytes, use.subject.len, e);
    for (uint8_t attempt = 0; attempt < TAUEC_MAX_ATTEMPTS; attempt++) {
        TAUEC_TRY(
            tauec_scalar_hedged(signer->domain, &signer->hasher, k, &signer->d, &use, attempt));
        if (sign_with_nonce(signer, signature, e, k))
            return TAUEC_OK;
    }
    return TAUEC_ERR_RANDOM;
}

static tauec_status sign_deterministic(const tauec_signer *signer, tauec_signature *signature,
                                       const tauec_int *e, tauec_int *k)
{
    tauec_rfc6979 nonces;
    tauec_status status =
        tauec_rfc6979_init(&nonces, signer->domain, signer->hasher.hash, &signer->d, e);

    while (status == TAUEC_OK && (status = tauec_rfc6979_next(&nonces, k)) == TAUEC_OK)
        if (sign_with_nonce(signer, signature, e, k))
            break;
    tauec_rfc6979_release(&nonces);
    return status;
}

static tauec_status reserve_signature(const tauec_signer *signer, const uint8_t *sig,
                                      size_t *sig_len, unsigned flags)
{
    if (!tauec_signature_flags_known(flags))
        return TAUEC_ERR_ARGUMENT;
    return tauec_reserve(sig, sig_len, tauec_signature_bytes(signer->domain->group.curve, flags));
}

/* The room has been reserved. */
static tauec_status sign_digest(tauec_signer *signer, uint8_t *sig, size_t *sig_len,
                                const uint8_t *digest, size_t digest_len, unsigned flags)
{
    const tauec_curve *curve = signer->domain->group.curve;
    tauec_signature signature;
    tauec_int e, k;

    tauec_scalar_from_digest(curve, &e, digest, digest_len);

    tauec_status status = flags & TAUEC_SIG_DETERMINISTIC
                              ? sign_deterministic(signer, &signature, &e, &k)
                              : sign_hedged(signer, &signature, &e, &k);

    tauec_wipe(&k, sizeof k);
    if (status == TAUEC_OK)
        *sig_len = tauec_signature_encode(curve, sig, &signature, flags);
    return status;
}

static tauec_status take_key(tauec_signer *signer, tauec_ctx *ctx, const tauec_seckey *key)
{
    if (ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    signer->domain = tauec_ctx_domain(ctx, key->pub.curve);
    tauec_seckey_scalar(&signer->d, key);
    return tauec_need_prime_order(key->pub.curve);
}

tauec_status tauec_signer_begin(tauec_signer *signer, tauec_ctx *ctx, const tauec_seckey *key,
                                const char *hash)
{
    TAUEC_TRY(take_key(signer, ctx, key));
    return tauec_hasher_start_named(&signer->hasher, ctx, hash);
}

void tauec_signer_release(tauec_signer *signer)
{
    tauec_hasher_release(&signer->hasher);
    tauec_wipe(signer, sizeof *signer);
}

tauec_status tauec_signer_run(tauec_signer *signer, tauec_status begun, uint8_t *sig,
                              size_t *sig_len, const uint8_t *message, size_t message_len,
                              unsigned flags)
{
    tauec_status status = begun;

    if (status == TAUEC_OK)
        status = tauec_signer_update(signer, message, message_len);
    if (status == TAUEC_OK)
        status = tauec_signer_final(signer, sig, sig_len, flags);
    tauec_signer_release(signer);
    return status;
}

tauec_status tauec_signer_publish(tauec_signer *signer, tauec_status begun, tauec_signer **stream)
{
    tauec_status status = TAUEC_RESET(stream) ? begun : TAUEC_ERR_ARGUMENT;

    if (status == TAUEC_OK && (*stream = tauec_secure_malloc(sizeof **stream)) == NULL)
        status = TAUEC_ERR_MEMORY;
    if (status == TAUEC_OK) {
        **stream = *signer;
        signer->hasher.state = NULL;
    }
    tauec_signer_release(signer);
    return status;
}

tauec_status tauec_signer_update(tauec_signer *signer, const uint8_t *data, size_t data_len)
{
    return signer != NULL ? tauec_hasher_feed(&signer->hasher, data, data_len) : TAUEC_ERR_ARGUMENT;
}

tauec_status tauec_signer_final(tauec_signer *signer, uint8_t *sig, size_t *sig_len, unsigned flags)
{
    uint8_t digest[EVP_MAX_MD_SIZE];

    if (signer == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(signer->hasher.status);
    TAUEC_TRY(reserve_signature(signer, sig, sig_len, flags));
    TAUEC_TRY(tauec_hasher_finish(&signer->hasher, digest));

    tauec_status status =
        sign_digest(signer, sig, sig_len, digest, signer->hasher.hash->size, flags);

    signer->hasher.status = TAUEC_ERR_STATE;
    return status;
}

tauec_status tauec_signer_dup(tauec_signer **copy, const tauec_signer *signer)
{
    if (!TAUEC_RESET(copy) || signer == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_signer twin = *signer;

    return tauec_signer_publish(&twin, tauec_hasher_copy(&twin.hasher, &signer->hasher), copy);
}

void tauec_signer_free(tauec_signer *signer)
{
    if (signer != NULL)
        tauec_signer_release(signer);
    tauec_secure_free(signer, sizeof *signer);
}

/* Plain ECDSA */

tauec_status tauec_ecdsa_sign(tauec_ctx *ctx, uint8_t *sig, size_t *sig_len,
                              const tauec_seckey *key, const uint8_t *message, size_t message_len,
                              const char *hash, unsigned flags)
{
    tauec_signer signer = {0};
    tauec_status begun = tauec_signer_begin(&signer, ctx, key, hash);

    return tauec_signer_run(&signer, begun, sig, sig_len, message, message_len, flags);
}

tauec_status tauec_ecdsa_signer_new(tauec_ctx *ctx, tauec_signer **signer, const tauec_seckey *key,
                                    const char *hash)
{
    tauec_signer made = {0};

    return tauec_signer_publish(&made, tauec_signer_begin(&made, ctx, key, hash), signer);
}

tauec_status tauec_ecdsa_sign_digest(tauec_ctx *ctx, uint8_t *sig, size_t *sig_len,
                                     const tauec_seckey *key, const uint8_t *digest,
                                     size_t digest_len, const char *hash, unsigned flags)
{
    if (!tauec_readable(digest, digest_len))
        return TAUEC_ERR_ARGUMENT;

    tauec_signer signer = {0};
    tauec_status status = take_key(&signer, ctx, key);

    if (status == TAUEC_OK && (flags & TAUEC_SIG_DETERMINISTIC))
        status = tauec_fetch_hash(ctx, &signer.hasher.hash, hash);
    if (status == TAUEC_OK)
        status = reserve_signature(&signer, sig, sig_len, flags);
    if (status == TAUEC_OK)
        status = sign_digest(&signer, sig, sig_len, digest, digest_len, flags);
    tauec_signer_release(&signer);
    return status;
}
