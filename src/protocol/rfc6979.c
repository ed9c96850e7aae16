#include "protocol/rfc6979.h"

#include <openssl/core_names.h>

#include "protocol/declassify.h"
#include "protocol/scalar.h"

/* out = HMAC_K(V || suffix) */
static bool mac(tauec_rfc6979 *state, uint8_t *out, const uint8_t *suffix, size_t suffix_len)
{
    size_t len;

    return EVP_MAC_init(state->hmac, state->k, state->size, NULL) &&
           EVP_MAC_update(state->hmac, state->v, state->size) &&
           EVP_MAC_update(state->hmac, suffix, suffix_len) &&
           EVP_MAC_final(state->hmac, out, &len, state->size);
}

/* K = HMAC_K(V || input), then V = HMAC_K(V). */
static bool stir(tauec_rfc6979 *state, const uint8_t *input, size_t len)
{
    return mac(state, state->k, input, len) && mac(state, state->v, NULL, 0);
}

static bool select_hash(EVP_MAC_CTX *hmac, const tauec_hash *hash, char *properties)
{
    OSSL_PARAM params[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, (char *)hash->name, 0),
        OSSL_PARAM_END, OSSL_PARAM_END};

    if (properties != NULL)
        params[1] = OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_PROPERTIES, properties, 0);
    return EVP_MAC_CTX_set_params(hmac, params);
}

tauec_status tauec_rfc6979_init(tauec_rfc6979 *state, tauec_domain *domain, const tauec_hash *hash,
                                const tauec_int *key, const tauec_int *e)
{
    const size_t len = domain->group.curve->order_bytes;
    uint8_t seed[1 + 2 * TAUEC_INT_BYTES];
    EVP_MAC *hmac;

    *state = (tauec_rfc6979){.curve = domain->group.curve, .size = hash->size};
    memset(state->v, 1, state->size);
    TAUEC_TRY(tauec_fetch_hmac(domain->ctx, &hmac));
    state->hmac = EVP_MAC_CTX_new(hmac);

    bool ok = state->hmac != NULL && select_hash(state->hmac, hash, domain->ctx->properties);

    tauec_int_to_bytes(seed + 1, len, key);
    tauec_int_to_bytes(seed + 1 + len, len, e);
    for (seed[0] = 0; ok && seed[0] < 2; seed[0]++)
        ok = stir(state, seed, 1 + 2 * len);
    tauec_wipe(seed, sizeof seed);
    return ok ? TAUEC_OK : TAUEC_ERR_LIBCRYPTO;
}

/* Step h, but for the test of the range. */
static bool next_candidate(tauec_rfc6979 *state, tauec_int *k)
{
    static const uint8_t zero = 0;
    uint8_t t[TAUEC_INT_BYTES + EVP_MAX_MD_SIZE];
    bool ok = !state->used || stir(state, &zero, 1);

    state->used = true;
    for (size_t len = 0; ok && len < state->curve->order_bytes; len += state->size) {
        ok = mac(state, state->v, NULL, 0);
        memcpy(t + len, state->v, state->size);
    }
    if (ok)
        tauec_scalar_from_leftmost(state->curve, k, t, state->curve->order_bytes);
    tauec_wipe(t, sizeof t);
    return ok;
}

tauec_status tauec_rfc6979_next(tauec_rfc6979 *state, tauec_int *k)
{
    for (unsigned i = 0; i < TAUEC_MAX_ATTEMPTS && next_candidate(state, k); i++) {
        /* Which candidates are rejected says nothing about the one that is kept. */
        if (tauec_reveal(tauec_scalar_in_range(state->curve, k)))
            return TAUEC_OK;
    }
    return TAUEC_ERR_LIBCRYPTO;
}

void tauec_rfc6979_release(tauec_rfc6979 *state)
{
    EVP_MAC_CTX_free(state->hmac);
    tauec_wipe(state, sizeof *state);
}
