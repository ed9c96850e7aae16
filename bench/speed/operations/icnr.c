/* ICNR implicit certificates. Every call has another certificate, and only the generator and the
 * authority's key have tables. */
#include "speed/operations/test_pki.h"
#include "speed/operations/evp.h"
#include "speed/operations/operations.h"

#include <string.h>

static tauec_status issue(const bench_test_pki *c, tauec_seckey **key, bench_holder *h,
                          const tauec_seckey *secret)
{
    tauec_icnr_request *request;
    tauec_icnr_response *response = NULL;
    tauec_status status = tauec_icnr_blind(c->basis.ctx, &request, secret);

    if (status == TAUEC_OK)
        status =
            tauec_icnr_ttp(c->basis.ctx, &response, c->authority_key, request, h->id, sizeof h->id);
    if (status == TAUEC_OK) {
        const tauec_icnr_cert *cert = tauec_icnr_response_cert(response);
        const uint8_t *compact = tauec_icnr_cert_compact(cert, &h->cert.len);

        memcpy(h->cert.data, compact, h->cert.len);
        status = tauec_icnr_finalkey(c->authority, key, secret, response);
    }
    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
    return status;
}

static bool enrol(const bench_setup *setup, const bench_test_pki *c, bench_holder *h,
                  const bench_party *requester)
{
    tauec_seckey *key = NULL;

    return issue(c, &key, h, requester->key) == TAUEC_OK &&
           (h->key = bench_keep_seckey(setup->arena, key)) &&
           tauec_icnr_sign(c->authority, h->signature.data, bench_room(&h->signature), key,
                           h->cert.data, h->cert.len, h->id, sizeof h->id, h->message,
                           sizeof h->message, NULL, TAUEC_SIG_RAW) == TAUEC_OK;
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
    bench_test_pki *c = state;
    const bench_holder *h = &c->holders[i];
    bench_bytes *out = &c->basis.out;

    return tauec_icnr_extract(c->authority, out->data, bench_room(out), h->cert.data, h->cert.len,
                              h->id, sizeof h->id, TAUEC_POINT_UNCOMPRESSED) == TAUEC_OK;
}

static bool check_extracted(void *state, size_t i)
{
    const bench_test_pki *c = state;
    bench_bytes point;

    return tauec_pubkey_to_bytes(c->basis.ctx, point.data, bench_room(&point),
                                 tauec_seckey_public(c->holders[i].key),
                                 TAUEC_POINT_UNCOMPRESSED) == TAUEC_OK &&
           bench_bytes_equal(&c->basis.out, &point);
}

static bool verify(void *state, size_t i)
{
    const bench_test_pki *c = state;
    const bench_holder *h = &c->holders[i];

    return tauec_icnr_verify(c->authority, h->cert.data, h->cert.len, h->id, sizeof h->id,
                             h->signature.data, h->signature.len, h->message, sizeof h->message,
                             NULL, TAUEC_SIG_RAW) == TAUEC_OK;
}

static bool verify_batch(void *state, size_t first)
{
    const bench_test_pki *c = state;
    tauec_status verdicts[BENCH_BATCH];

    for (size_t i = 0; i < BENCH_BATCH; i++) {
        const bench_holder *h = &c->holders[(first + i) % BENCH_BATCH];

        if (tauec_batch_add_icnr(c->batch, c->authority, h->cert.data, h->cert.len, h->id,
                                 sizeof h->id, h->signature.data, h->signature.len, NULL,
                                 TAUEC_SIG_RAW) != TAUEC_OK ||
            tauec_batch_update(c->batch, h->message, sizeof h->message) != TAUEC_OK)
            return false;
    }
    return tauec_batch_verify(c->batch, verdicts, BENCH_BATCH) == TAUEC_OK;
}

static const bench_task extract_task = {prepare, extract, .check = check_extracted};
static const bench_task verify_task = {prepare, .run = verify};
static const bench_task batch_task = {prepare_batch, verify_batch, .per_call = BENCH_BATCH};

const bench_operation bench_icnr_operations[] = {
    {"extract", "icnr", "extract a key from a certificate; stock does one ECDH", bench_can_sign,
     &extract_task, .stock = &bench_evp_ecdh, .by_default = true},
    {"extract-verify", "icnr", "extract and verify at once; stock does ECDH and verifies",
     bench_can_sign, &verify_task, .stock = &bench_evp_ecdh_and_verify, .by_default = true},
    {"extract-verify-batch", "batch", "the same, as one of a batch of 256", bench_can_sign,
     &batch_task, .stock = &bench_evp_ecdh_and_verify, .by_default = true},
    {0},
};
