/* ICNR implicit certificates. Every call has another certificate, and only the generator and the
 * authority's key have tables. */
#include "operations/evp.h"
#include "operations/operations.h"

#include <string.h>

#define ID_BYTES 16
#define MESSAGE_BYTES 64

typedef struct {
    const uint8_t *id, *message;
    bench_bytes compact, point, signature;
} holder;

typedef struct {
    bench_basis basis;
    tauec_authority *authority;
    tauec_batch *batch;
    holder holders[BENCH_POOL];
} community;

static tauec_status issue(const community *c, tauec_seckey **key, holder *h,
                          const tauec_seckey *authority_key, const tauec_seckey *secret)
{
    tauec_icnr_request *request;
    tauec_icnr_response *response = NULL;
    tauec_status status = tauec_icnr_blind(c->basis.ctx, &request, secret);

    if (status == TAUEC_OK)
        status = tauec_icnr_ttp(c->basis.ctx, &response, authority_key, request, h->id, ID_BYTES);
    if (status == TAUEC_OK) {
        const tauec_icnr_cert *cert = tauec_icnr_response_cert(response);
        const uint8_t *compact = tauec_icnr_cert_compact(cert, &h->compact.len);

        memcpy(h->compact.data, compact, h->compact.len);
        status = tauec_icnr_finalkey(c->authority, key, secret, response);
    }
    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
    return status;
}

static bool enrol(const bench_setup *setup, community *c, size_t i,
                  const tauec_seckey *authority_key)
{
    holder *h = &c->holders[i];
    tauec_seckey *key = NULL;

    return (h->id = bench_random_bytes(setup, ID_BYTES)) &&
           (h->message = bench_random_bytes(setup, MESSAGE_BYTES)) &&
           issue(c, &key, h, authority_key, c->basis.parties[i].key) == TAUEC_OK &&
           bench_keep_seckey(setup->arena, key) &&
           tauec_pubkey_to_bytes(setup->ctx, h->point.data, bench_room(&h->point),
                                 tauec_seckey_public(key), TAUEC_POINT_UNCOMPRESSED) == TAUEC_OK &&
           tauec_icnr_sign(c->authority, h->signature.data, bench_room(&h->signature), key,
                           h->compact.data, h->compact.len, h->id, ID_BYTES, h->message,
                           MESSAGE_BYTES, NULL, TAUEC_SIG_RAW) == TAUEC_OK;
}

static void *prepare(const bench_setup *setup)
{
    community *c = bench_state(setup, sizeof *c);
    const tauec_seckey *authority_key = bench_new_key(setup);

    if (!c || !authority_key || !(c->authority = bench_new_authority(setup, authority_key)) ||
        !(c->batch = bench_new_batch(setup)))
        return NULL;
    for (size_t i = 0; i < BENCH_POOL; i++)
        if (!enrol(setup, c, i, authority_key))
            return NULL;
    return c;
}

static bool extract(void *state, size_t i)
{
    community *c = state;
    const holder *h = &c->holders[i];
    bench_bytes *out = &c->basis.out;

    return tauec_icnr_extract(c->authority, out->data, bench_room(out), h->compact.data,
                              h->compact.len, h->id, ID_BYTES,
                              TAUEC_POINT_UNCOMPRESSED) == TAUEC_OK &&
           bench_bytes_equal(out, &h->point);
}

static bool verify(void *state, size_t i)
{
    const community *c = state;
    const holder *h = &c->holders[i];

    return tauec_icnr_verify(c->authority, h->compact.data, h->compact.len, h->id, ID_BYTES,
                             h->signature.data, h->signature.len, h->message, MESSAGE_BYTES, NULL,
                             TAUEC_SIG_RAW) == TAUEC_OK;
}

static bool verify_batch(void *state, size_t first)
{
    const community *c = state;
    tauec_status verdicts[BENCH_POOL];

    for (size_t i = 0; i < BENCH_POOL; i++) {
        const holder *h = &c->holders[(first + i) % BENCH_POOL];

        if (tauec_batch_add_icnr(c->batch, c->authority, h->compact.data, h->compact.len, h->id,
                                 ID_BYTES, h->signature.data, h->signature.len, NULL,
                                 TAUEC_SIG_RAW) != TAUEC_OK ||
            tauec_batch_update(c->batch, h->message, MESSAGE_BYTES) != TAUEC_OK)
            return false;
    }
    return tauec_batch_verify(c->batch, verdicts, BENCH_POOL) == TAUEC_OK;
}

static const bench_task extract_task = {prepare, .run = extract};
static const bench_task verify_task = {prepare, .run = verify};
static const bench_task batch_task = {prepare, verify_batch, .per_call = BENCH_POOL};

const bench_operation bench_icnr_operations[] = {
    {"extract", "icnr", "extract a key from a certificate; stock does one ECDH", bench_can_sign,
     &extract_task, .stock = &bench_evp_ecdh, .by_default = true},
    {"extract-verify", "icnr", "extract and verify at once; stock does ECDH and verifies",
     bench_can_sign, &verify_task, .stock = &bench_evp_ecdh_and_verify, .by_default = true},
    {"extract-verify-batch", "batch", "the same, as one of a batch of 64", bench_can_sign,
     &batch_task, .stock = &bench_evp_ecdh_and_verify, .by_default = true},
    {0},
};
