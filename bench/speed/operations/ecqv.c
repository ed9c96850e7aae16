/* ECQV implicit certificates, and ECMQV. Every call reads another certificate from its bytes, which
 * are an identity and then the compressed point. */
#include "speed/operations/test_pki.h"
#include "speed/operations/evp.h"
#include "speed/operations/operations.h"

#include <string.h>
#include <tauec/ecmqv.h>
#include <tauec/ecqv.h>

BENCH_KEEPER(keep_cert, tauec_ecqv_cert, tauec_ecqv_cert_free)

static tauec_status read_cert(const bench_test_pki *c, const bench_holder *h,
                              tauec_ecqv_cert **cert)
{
    return tauec_ecqv_cert_new(c->basis.ctx, cert, c->basis.group.curve, h->cert.data, h->cert.len,
                               h->cert.data + BENCH_ID_BYTES, h->cert.len - BENCH_ID_BYTES, NULL,
                               TAUEC_ECQV_TRUNCATE_SEC4);
}

typedef struct {
    const bench_test_pki *pki;
    bench_holder *holder;
} application;

static tauec_status write_cert(void *arg, tauec_ecqv_cert **cert, const uint8_t *point, size_t len)
{
    const application *a = arg;
    bench_holder *h = a->holder;

    memcpy(h->cert.data, h->id, BENCH_ID_BYTES);
    memcpy(h->cert.data + BENCH_ID_BYTES, point, len);
    h->cert.len = BENCH_ID_BYTES + len;
    return read_cert(a->pki, h, cert);
}

static bool enrol(const bench_setup *setup, const bench_test_pki *c, bench_holder *h,
                  const bench_party *requester)
{
    tauec_ecqv_cert *cert;
    tauec_seckey *key;
    bench_bytes r;

    return tauec_ecqv_issue(setup->ctx, r.data, bench_room(&r), c->authority_key, requester->pubkey,
                            write_cert, &(application){c, h}) == TAUEC_OK &&
           read_cert(c, h, &cert) == TAUEC_OK && keep_cert(setup->arena, cert) &&
           tauec_ecqv_accept(c->authority, &key, requester->key, cert, r.data, r.len) == TAUEC_OK &&
           (h->key = bench_keep_seckey(setup->arena, key)) &&
           tauec_ecdsa_sign(setup->ctx, h->signature.data, bench_room(&h->signature), key,
                            h->message, sizeof h->message, NULL, TAUEC_SIG_RAW) == TAUEC_OK;
}

static void *prepare(const bench_setup *setup)
{
    return bench_new_test_pki(setup, enrol, BENCH_POOL);
}

static void *prepare_batch(const bench_setup *setup)
{
    return bench_new_test_pki(setup, enrol, BENCH_BATCH);
}

static bool extract(void *state, size_t i)
{
    const bench_test_pki *c = state;
    tauec_ecqv_cert *cert;
    tauec_pubkey *key = NULL;
    bool right = read_cert(c, &c->holders[i], &cert) == TAUEC_OK &&
                 tauec_ecqv_extract(c->authority, &key, cert) == TAUEC_OK &&
                 tauec_pubkey_equal(key, tauec_seckey_public(c->holders[i].key));

    tauec_pubkey_free(key);
    tauec_ecqv_cert_free(cert);
    return right;
}

static bool verify(void *state, size_t i)
{
    const bench_test_pki *c = state;
    const bench_holder *h = &c->holders[i];
    tauec_ecqv_cert *cert;
    bool right = read_cert(c, h, &cert) == TAUEC_OK &&
                 tauec_ecqv_verify(c->authority, cert, h->signature.data, h->signature.len,
                                   h->message, sizeof h->message, NULL, TAUEC_SIG_RAW) == TAUEC_OK;

    tauec_ecqv_cert_free(cert);
    return right;
}

static bool verify_batch(void *state, size_t first)
{
    const bench_test_pki *c = state;
    tauec_status verdicts[BENCH_BATCH];
    bool added = true;

    for (size_t i = 0; i < BENCH_BATCH && added; i++) {
        const bench_holder *h = &c->holders[(first + i) % BENCH_BATCH];
        tauec_ecqv_cert *cert;

        added = read_cert(c, h, &cert) == TAUEC_OK &&
                tauec_batch_add_ecqv(c->batch, c->authority, cert, h->signature.data,
                                     h->signature.len, NULL, TAUEC_SIG_RAW) == TAUEC_OK &&
                tauec_batch_update(c->batch, h->message, sizeof h->message) == TAUEC_OK;
        tauec_ecqv_cert_free(cert);
    }
    return added && tauec_batch_verify(c->batch, verdicts, BENCH_BATCH) == TAUEC_OK;
}

/* One side of ECMQV. A party's ephemeral key is its peer's static key, which saves generating
 * one. */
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
static const bench_task batch_task = {prepare_batch, verify_batch, .per_call = BENCH_BATCH};
static const bench_task ecmqv_task = {bench_prepare_basis, ecmqv, .check = check_ecmqv};

const bench_operation bench_ecqv_operations[] = {
    {"ecqv-extract", "ecqv", "read an ECQV certificate and extract its key; stock does one ECDH",
     bench_can_sign, &extract_task, .stock = &bench_evp_ecdh},
    {"ecqv-verify", "ecqv", "read one, extract and verify at once; stock does ECDH and verifies",
     bench_can_sign, &verify_task, .stock = &bench_evp_ecdh_and_verify, .by_default = true},
    {"ecqv-verify-batch", "batch", "the same, as one of a batch of 256", bench_can_sign,
     &batch_task, .stock = &bench_evp_ecdh_and_verify},
    {"ecmqv", "keys", "one side of ECMQV, with both its keys made; stock does one ECDH",
     bench_can_sign, &ecmqv_task, .stock = &bench_evp_ecdh},
    {0},
};
