/* ECQV implicit certificates, and ECMQV. Every call reads another certificate from its bytes, which
 * are an identity and then the compressed point. */
#include "operations/evp.h"
#include "operations/operations.h"

#include <string.h>
#include <tauec/ecmqv.h>
#include <tauec/ecqv.h>

#define ID_BYTES 16
#define MESSAGE_BYTES 64

BENCH_KEEPER(keep_cert, tauec_ecqv_cert, tauec_ecqv_cert_free)

typedef struct {
    const bench_basis *basis;
    const uint8_t *message;
    const tauec_pubkey *key;
    bench_bytes cert, signature;
} holder;

typedef struct {
    bench_basis basis;
    tauec_authority *authority;
    tauec_batch *batch;
    holder holders[BENCH_POOL];
} community;

static tauec_status read_cert(const holder *h, tauec_ecqv_cert **cert)
{
    const bench_bytes *bytes = &h->cert;

    return tauec_ecqv_cert_new(h->basis->ctx, cert, h->basis->group.curve, bytes->data, bytes->len,
                               bytes->data + ID_BYTES, bytes->len - ID_BYTES, NULL,
                               TAUEC_ECQV_TRUNCATE_SEC4);
}

static tauec_status write_cert(void *arg, tauec_ecqv_cert **cert, const uint8_t *point, size_t len)
{
    holder *h = arg;

    memcpy(h->cert.data + ID_BYTES, point, len);
    h->cert.len = ID_BYTES + len;
    return read_cert(h, cert);
}

static bool enrol(const bench_setup *setup, community *c, size_t i,
                  const tauec_seckey *authority_key)
{
    const bench_party *requester = &c->basis.parties[i];
    holder *h = &c->holders[i];
    tauec_ecqv_cert *cert;
    tauec_seckey *key;
    bench_bytes r;

    h->basis = &c->basis;
    memcpy(h->cert.data, requester->digest, ID_BYTES);
    if (!(h->message = bench_random_bytes(setup, MESSAGE_BYTES)) ||
        tauec_ecqv_issue(setup->ctx, r.data, bench_room(&r), authority_key, requester->pubkey,
                         write_cert, h) != TAUEC_OK ||
        read_cert(h, &cert) != TAUEC_OK || !keep_cert(setup->arena, cert) ||
        tauec_ecqv_accept(c->authority, &key, requester->key, cert, r.data, r.len) != TAUEC_OK ||
        !bench_keep_seckey(setup->arena, key))
        return false;
    h->key = tauec_seckey_public(key);
    return tauec_ecdsa_sign(setup->ctx, h->signature.data, bench_room(&h->signature), key,
                            h->message, MESSAGE_BYTES, NULL, TAUEC_SIG_RAW) == TAUEC_OK;
}

static void *prepare(const bench_setup *setup)
{
    community *c = bench_state(setup, sizeof *c);
    const tauec_seckey *authority_key = bench_new_key(setup);
    bool ready = c && authority_key && (c->batch = bench_new_batch(setup)) &&
                 (c->authority = bench_new_authority(setup, authority_key));

    for (size_t i = 0; i < BENCH_POOL && ready; i++)
        ready = enrol(setup, c, i, authority_key);
    return ready ? c : NULL;
}

static bool extract(void *state, size_t i)
{
    const community *c = state;
    tauec_ecqv_cert *cert;
    tauec_pubkey *key = NULL;
    bool right = read_cert(&c->holders[i], &cert) == TAUEC_OK &&
                 tauec_ecqv_extract(c->authority, &key, cert) == TAUEC_OK &&
                 tauec_pubkey_equal(key, c->holders[i].key);

    tauec_pubkey_free(key);
    tauec_ecqv_cert_free(cert);
    return right;
}

static bool verify(void *state, size_t i)
{
    const community *c = state;
    const holder *h = &c->holders[i];
    tauec_ecqv_cert *cert;
    bool right = read_cert(h, &cert) == TAUEC_OK &&
                 tauec_ecqv_verify(c->authority, cert, h->signature.data, h->signature.len,
                                   h->message, MESSAGE_BYTES, NULL, TAUEC_SIG_RAW) == TAUEC_OK;

    tauec_ecqv_cert_free(cert);
    return right;
}

static bool verify_batch(void *state, size_t first)
{
    const community *c = state;
    tauec_status verdicts[BENCH_POOL];
    bool added = true;

    for (size_t i = 0; i < BENCH_POOL && added; i++) {
        const holder *h = &c->holders[(first + i) % BENCH_POOL];
        tauec_ecqv_cert *cert;

        added = read_cert(h, &cert) == TAUEC_OK &&
                tauec_batch_add_ecqv(c->batch, c->authority, cert, h->signature.data,
                                     h->signature.len, NULL, TAUEC_SIG_RAW) == TAUEC_OK &&
                tauec_batch_update(c->batch, h->message, MESSAGE_BYTES) == TAUEC_OK;
        tauec_ecqv_cert_free(cert);
    }
    return added && tauec_batch_verify(c->batch, verdicts, BENCH_POOL) == TAUEC_OK;
}

/* One side of ECMQV. The key of a party's peer stands in for its ephemeral key. */
static bool agree(tauec_ctx *ctx, bench_bytes *out, const bench_party *us, const bench_party *them)
{
    return tauec_ecmqv(ctx, out->data, bench_room(out), us->key, us->peer->key, them->pubkey,
                       them->peer->pubkey) == TAUEC_OK;
}

static bool ecmqv(void *state, size_t i)
{
    bench_basis *b = state;

    return agree(b->ctx, &b->out, &b->parties[i], b->parties[i].peer->peer);
}

static bool check_ecmqv(void *state, size_t i)
{
    const bench_basis *b = state;
    bench_bytes theirs;

    return agree(b->ctx, &theirs, b->parties[i].peer->peer, &b->parties[i]) &&
           bench_bytes_equal(&b->out, &theirs);
}

static const bench_task extract_task = {prepare, .run = extract};
static const bench_task verify_task = {prepare, .run = verify};
static const bench_task batch_task = {prepare, verify_batch, .per_call = BENCH_POOL};
static const bench_task ecmqv_task = {bench_prepare_basis, ecmqv, .check = check_ecmqv};

const bench_operation bench_ecqv_operations[] = {
    {"ecqv-extract", "ecqv", "read an ECQV certificate and extract its key; stock does one ECDH",
     bench_can_sign, &extract_task, .stock = &bench_evp_ecdh},
    {"ecqv-verify", "ecqv", "read one, extract and verify at once; stock does ECDH and verifies",
     bench_can_sign, &verify_task, .stock = &bench_evp_ecdh_and_verify, .by_default = true},
    {"ecqv-verify-batch", "batch", "the same, as one of a batch of 64", bench_can_sign, &batch_task,
     .stock = &bench_evp_ecdh_and_verify},
    {"ecmqv", "keys", "one side of ECMQV, with both its keys made; stock does one ECDH",
     bench_can_sign, &ecmqv_task, .stock = &bench_evp_ecdh, .by_default = true},
    {0},
};
