#include "speed/operations/evp.h"

#include <openssl/core_names.h>
#include <openssl/provider.h>
#include <string.h>

BENCH_KEEPER(keep_pkey, EVP_PKEY, EVP_PKEY_free)
BENCH_KEEPER(keep_params, OSSL_PARAM, OSSL_PARAM_free)

typedef struct {
    bench_basis basis;
    OSSL_LIB_CTX *libctx;
    EVP_PKEY *keys[BENCH_POOL];
    EVP_PKEY_CTX *ready[BENCH_POOL];
} key_pool;

bool bench_evp_serves(const tauec_curve *curve)
{
    return tauec_curve_nid(curve) != NID_sm2;
}

static bool is_expected(const bench_setup *setup, const OSSL_PROVIDER *provider)
{
    return provider && strcmp(OSSL_PROVIDER_get0_name(provider), setup->provider) == 0;
}

static EVP_PKEY_CTX *new_key_maker(const bench_setup *setup, const char *type)
{
    return bench_keep_pkey_ctx(setup->arena, EVP_PKEY_CTX_new_from_name(setup->libctx, type, NULL));
}

EVP_PKEY *bench_evp_import(const bench_setup *setup, const char *type, OSSL_PARAM_BLD *parts)
{
    OSSL_PARAM *params = keep_params(setup->arena, OSSL_PARAM_BLD_to_param(parts));
    EVP_PKEY_CTX *maker = new_key_maker(setup, type);
    EVP_PKEY *key = NULL;

    if (!params || !maker || EVP_PKEY_fromdata_init(maker) <= 0 ||
        EVP_PKEY_fromdata(maker, &key, EVP_PKEY_KEYPAIR, params) <= 0)
        return NULL;
    return keep_pkey(setup->arena, key);
}

static EVP_PKEY *import_key(const bench_setup *setup, const bench_party *p)
{
    BIGNUM *secret = bench_new_number(setup, &p->secret);
    OSSL_PARAM_BLD *parts = bench_keep_builder(setup->arena, OSSL_PARAM_BLD_new());

    if (!secret || !parts ||
        !OSSL_PARAM_BLD_push_utf8_string(parts, OSSL_PKEY_PARAM_GROUP_NAME,
                                         tauec_curve_name(setup->curve), 0) ||
        !OSSL_PARAM_BLD_push_BN(parts, OSSL_PKEY_PARAM_PRIV_KEY, secret) ||
        !OSSL_PARAM_BLD_push_octet_string(parts, OSSL_PKEY_PARAM_PUB_KEY, p->point.data,
                                          p->point.len))
        return NULL;
    return bench_evp_import(setup, "EC", parts);
}

/* Every party's key, each with a context that `init` has made ready. */
static key_pool *new_pool(const bench_setup *setup, int (*init)(EVP_PKEY_CTX *))
{
    key_pool *pool = bench_state(setup, sizeof *pool);

    if (!pool)
        return NULL;
    pool->libctx = setup->libctx;
    for (size_t i = 0; i < BENCH_POOL; i++) {
        EVP_PKEY *key = import_key(setup, &pool->basis.parties[i]);
        EVP_PKEY_CTX *ctx = key ? EVP_PKEY_CTX_new_from_pkey(setup->libctx, key, NULL) : NULL;

        if (!bench_keep_pkey_ctx(setup->arena, ctx) || init(ctx) <= 0 ||
            !is_expected(setup, EVP_PKEY_CTX_get0_provider(ctx)))
            return NULL;
        pool->keys[i] = key;
        pool->ready[i] = ctx;
    }
    return pool;
}

/* Key generation */

typedef struct {
    tauec_group group;
    OSSL_LIB_CTX *libctx;
    EVP_PKEY_CTX *ctx;
    EVP_PKEY *last;
} generator;

static void release_last_key(void *state)
{
    EVP_PKEY_free(((generator *)state)->last);
}

static bool replace_key(generator *g, EVP_PKEY_CTX *ctx)
{
    EVP_PKEY_free(g->last);
    g->last = NULL;
    return EVP_PKEY_keygen(ctx, &g->last) > 0;
}

static bool generate(void *state, size_t i)
{
    generator *g = state;

    (void)i;
    return replace_key(g, g->ctx);
}

static bool generate_with_parameters(void *state, size_t i)
{
    generator *g = state;
    EVP_PKEY *parameters = NULL;
    EVP_PKEY_CTX *maker = EVP_PKEY_CTX_new_from_name(g->libctx, "EC", NULL), *ctx = NULL;
    bool done = maker && EVP_PKEY_paramgen_init(maker) > 0 &&
                EVP_PKEY_CTX_set_group_name(maker, tauec_curve_name(g->group.curve)) > 0 &&
                EVP_PKEY_paramgen(maker, &parameters) > 0 &&
                (ctx = EVP_PKEY_CTX_new_from_pkey(g->libctx, parameters, NULL)) &&
                EVP_PKEY_keygen_init(ctx) > 0 && replace_key(g, ctx);

    (void)i;
    EVP_PKEY_CTX_free(ctx);
    EVP_PKEY_CTX_free(maker);
    EVP_PKEY_free(parameters);
    return done;
}

static void *prepare_generate(const bench_setup *setup)
{
    generator *g = bench_alloc(setup->arena, sizeof *g);

    if (!bench_keep(setup->arena, g, release_last_key) || !(g->ctx = new_key_maker(setup, "EC")) ||
        EVP_PKEY_keygen_init(g->ctx) <= 0 ||
        EVP_PKEY_CTX_set_group_name(g->ctx, tauec_curve_name(setup->curve)) <= 0)
        return NULL;
    g->group = bench_group(setup);
    g->libctx = setup->libctx;
    return generate(g, 0) && is_expected(setup, EVP_PKEY_get0_provider(g->last)) ? g : NULL;
}

static bool check_generated(void *state, size_t i)
{
    const generator *g = state;
    bench_bytes secret = {.len = g->group.curve->order_bytes}, point;
    BIGNUM *number = NULL;
    bool read = EVP_PKEY_get_bn_param(g->last, OSSL_PKEY_PARAM_PRIV_KEY, &number) &&
                BN_bn2binpad(number, secret.data, (int)secret.len) > 0 &&
                EVP_PKEY_get_octet_string_param(g->last, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY,
                                                point.data, sizeof point.data, &point.len);

    (void)i;
    BN_free(number);
    return read && bench_is_key_pair(&g->group, &secret, &point);
}

const bench_task bench_evp_keygen = {prepare_generate, generate, check_generated,
                                     .serves = bench_evp_serves};
const bench_task bench_evp_paramgen = {prepare_generate, generate_with_parameters, check_generated,
                                       .serves = bench_evp_serves};

/* ECDSA */

static void *prepare_sign(const bench_setup *setup)
{
    return new_pool(setup, EVP_PKEY_sign_init);
}

static bool sign(void *state, size_t i)
{
    key_pool *pool = state;
    bench_bytes *out = &pool->basis.out;

    return EVP_PKEY_sign(pool->ready[i], out->data, bench_room(out), pool->basis.parties[i].digest,
                         BENCH_DIGEST_BYTES) > 0;
}

const bench_task bench_evp_sign = {prepare_sign, sign, bench_check_der_signature,
                                   .serves = bench_evp_serves};

static void *prepare_verify(const bench_setup *setup)
{
    return new_pool(setup, EVP_PKEY_verify_init);
}

static bool verify(void *state, size_t i)
{
    const key_pool *pool = state;
    const bench_party *p = &pool->basis.parties[i];

    return EVP_PKEY_verify(pool->ready[i], p->signature.data, p->signature.len, p->digest,
                           sizeof p->digest) == 1;
}

const bench_task bench_evp_verify = {prepare_verify, verify, .serves = bench_evp_serves};

/* ECDH */

static EVP_PKEY *peer_of(const key_pool *pool, size_t i)
{
    return pool->keys[pool->basis.parties[i].peer - pool->basis.parties];
}

static void *prepare_ecdh(const bench_setup *setup)
{
    key_pool *pool = new_pool(setup, EVP_PKEY_derive_init);

    for (size_t i = 0; pool && i < BENCH_POOL; i++)
        if (EVP_PKEY_derive_set_peer_ex(pool->ready[i], peer_of(pool, i), 0) <= 0)
            return NULL;
    return pool;
}

static bool agree(key_pool *pool, size_t i, EVP_PKEY_CTX *ctx)
{
    bench_bytes *out = &pool->basis.out;

    return EVP_PKEY_derive(ctx, out->data, bench_room(out)) > 0 && bench_check_shared(pool, i);
}

static bool ecdh(void *state, size_t i)
{
    key_pool *pool = state;

    return agree(pool, i, pool->ready[i]);
}

const bench_task bench_evp_ecdh = {prepare_ecdh, ecdh, .serves = bench_evp_serves};

/* The peer's key arrives as bytes, as in a handshake, so that no earlier check of it can count. */
static bool derive(void *state, size_t i)
{
    key_pool *pool = state;
    const bench_bytes *point = &pool->basis.parties[i].peer->point;
    EVP_PKEY *peer = EVP_PKEY_new();
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(pool->libctx, pool->keys[i], NULL);
    bool right = peer && ctx && EVP_PKEY_copy_parameters(peer, pool->keys[i]) > 0 &&
                 EVP_PKEY_set1_encoded_public_key(peer, point->data, point->len) > 0 &&
                 EVP_PKEY_derive_init(ctx) > 0 && EVP_PKEY_derive_set_peer(ctx, peer) > 0 &&
                 agree(pool, i, ctx);

    EVP_PKEY_CTX_free(ctx);
    EVP_PKEY_free(peer);
    return right;
}

const bench_task bench_evp_derive = {prepare_ecdh, derive, .serves = bench_evp_serves};

typedef struct {
    void *ecdh, *verify;
} pool_pair;

static void *prepare_ecdh_and_verify(const bench_setup *setup)
{
    pool_pair *pair = bench_alloc(setup->arena, sizeof *pair);

    if (!pair)
        return NULL;
    *pair = (pool_pair){prepare_ecdh(setup), prepare_verify(setup)};
    return pair->ecdh && pair->verify ? pair : NULL;
}

static bool ecdh_and_verify(void *state, size_t i)
{
    const pool_pair *pair = state;

    return ecdh(pair->ecdh, i) && verify(pair->verify, i);
}

const bench_task bench_evp_ecdh_and_verify = {prepare_ecdh_and_verify, ecdh_and_verify,
                                              .serves = bench_evp_serves};
