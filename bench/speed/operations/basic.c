/* Key generation, ECDSA and ECDH through the C API. */
#include "speed/operations/evp.h"
#include "speed/operations/operations.h"

typedef struct {
    bench_basis basis;
    tauec_seckey *last;
} generator;

static void release_last_key(void *state)
{
    tauec_seckey_free(((generator *)state)->last);
}

static void *prepare_generate(const bench_setup *setup)
{
    return bench_keep(setup->arena, bench_state(setup, sizeof(generator)), release_last_key);
}

static bool generate(void *state, size_t i)
{
    generator *g = state;

    (void)i;
    tauec_seckey_free(g->last);
    return tauec_seckey_generate(g->basis.ctx, &g->last, g->basis.group.curve) == TAUEC_OK;
}

static bool check_generated(void *state, size_t i)
{
    const generator *g = state;

    (void)i;
    return bench_check_key(&g->basis, g->last);
}

static bool sign(void *state, size_t i)
{
    bench_basis *b = state;
    const bench_party *p = &b->parties[i];

    return tauec_ecdsa_sign_digest(b->ctx, b->out.data, bench_room(&b->out), p->key, p->digest,
                                   sizeof p->digest, NULL, 0) == TAUEC_OK;
}

static bool verify(void *state, size_t i)
{
    const bench_basis *b = state;

    return bench_verify(b->ctx, &b->parties[i]);
}

static bool agree(bench_basis *b, size_t i, const tauec_pubkey *peer)
{
    return tauec_ecdh(b->ctx, b->out.data, bench_room(&b->out), b->parties[i].key, peer, 0) ==
               TAUEC_OK &&
           bench_check_shared(b, i);
}

static bool ecdh(void *state, size_t i)
{
    bench_basis *b = state;

    return agree(b, i, b->parties[i].peer->pubkey);
}

static bool derive(void *state, size_t i)
{
    bench_basis *b = state;
    const bench_bytes *point = &b->parties[i].peer->point;
    tauec_pubkey *peer;
    bool right = tauec_pubkey_from_bytes(b->ctx, &peer, b->group.curve, point->data, point->len) ==
                     TAUEC_OK &&
                 agree(b, i, peer);

    tauec_pubkey_free(peer);
    return right;
}

static const bench_task keygen_task = {prepare_generate, generate, .check = check_generated};
static const bench_task sign_task = {bench_prepare_basis, sign, .check = bench_check_der_signature};
static const bench_task verify_task = {bench_prepare_basis, .run = verify};
static const bench_task ecdh_task = {bench_prepare_basis, .run = ecdh};
static const bench_task derive_task = {bench_prepare_basis, .run = derive};

const bench_operation bench_basic_operations[] = {
    {"keygen", "keys", "make a key pair", NULL, &keygen_task, &bench_evp_keygen, &bench_evp_keygen,
     .by_default = true},
    {"paramgen", "keys", "the same, after making the curve's parameters where EVP does", NULL,
     &keygen_task, &bench_evp_paramgen, .stock = &bench_evp_paramgen},
    {"sign", "ecdsa", "sign a 32-byte digest", bench_can_sign, &sign_task, &bench_evp_sign,
     &bench_evp_sign, .by_default = true},
    {"verify", "ecdsa", "verify a signature of a 32-byte digest, under a new key", bench_can_sign,
     &verify_task, &bench_evp_verify, &bench_evp_verify, .by_default = true},
    {"verify-returning", "returning", "the same under a key that has earned a table",
     bench_can_sign, &verify_task, &bench_evp_verify, &bench_evp_verify, .by_default = true,
     .keys_return = true},
    {"ecdh", "keys", "ECDH with a peer's key that was checked earlier", NULL, &ecdh_task,
     &bench_evp_ecdh, &bench_evp_ecdh, .by_default = true},
    {"derive", "keys", "read and check a peer's key, then ECDH in a new context", NULL,
     &derive_task, &bench_evp_derive, .stock = &bench_evp_derive},
    {0},
};
