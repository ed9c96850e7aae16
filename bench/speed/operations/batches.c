/* The same operations as in basic.c, in batches whose items all have different keys. */
#include "speed/operations/evp.h"
#include "speed/operations/operations.h"

/* The returning keys of a batch: a vehicle's neighbours, say. */
#define SENDERS 200

typedef struct {
    bench_basis basis;
    size_t size; /* of a batch; the last of a call may be shorter */
    tauec_batch *batch;
    tauec_secret_batch *secret_batch;
    bench_party parties[BENCH_BATCH]; /* each one's peer is the next */
    bench_bytes results[BENCH_BATCH];
    tauec_seckey *keys[BENCH_BATCH];
} batcher;

static void release(void *state)
{
    batcher *b = state;

    tauec_secret_batch_free(b->secret_batch);
    for (size_t i = 0; i < BENCH_BATCH; i++)
        tauec_seckey_free(b->keys[i]);
}

static void *prepare(const bench_setup *setup)
{
    batcher *b = bench_keep(setup->arena, bench_state(setup, sizeof *b), release);

    if (!b || !(b->batch = bench_new_batch(setup)) ||
        tauec_secret_batch_new(setup->ctx, &b->secret_batch) != TAUEC_OK)
        return NULL;
    b->size = setup->batch;
    for (size_t i = 0; i < BENCH_BATCH; i++) {
        if (!bench_make_party(setup, &b->parties[i]))
            return NULL;
        b->parties[i].peer = &b->parties[(i + 1) % BENCH_BATCH];
    }
    return b;
}

static bool is_full(const batcher *b, size_t count, size_t i)
{
    return count == b->size || i == BENCH_BATCH - 1;
}

static bool run_all(batcher *b, tauec_status (*add)(batcher *b, size_t i))
{
    tauec_status statuses[BENCH_BATCH], status = TAUEC_OK;

    for (size_t i = 0; i < BENCH_BATCH && status == TAUEC_OK; i++) {
        const size_t count = tauec_secret_batch_count(b->secret_batch) + 1;

        status = add(b, i);
        if (status == TAUEC_OK && is_full(b, count, i))
            status = tauec_secret_batch_run(b->secret_batch, statuses, count);
    }
    return status == TAUEC_OK;
}

static tauec_status add_keygen(batcher *b, size_t i)
{
    tauec_seckey_free(b->keys[i]);
    return tauec_secret_batch_add_keygen(b->secret_batch, &b->keys[i], b->basis.group.curve);
}

static tauec_status add_signature(batcher *b, size_t i)
{
    return tauec_secret_batch_add_ecdsa_digest(b->secret_batch, b->results[i].data,
                                               bench_room(&b->results[i]), b->parties[i].key,
                                               b->parties[i].digest, BENCH_DIGEST_BYTES, NULL, 0);
}

static tauec_status add_ecdh(batcher *b, size_t i)
{
    return tauec_secret_batch_add_ecdh(b->secret_batch, b->results[i].data,
                                       bench_room(&b->results[i]), b->parties[i].key,
                                       b->parties[i].peer->pubkey, 0);
}

static bool generate(void *state, size_t first)
{
    (void)first;
    return run_all(state, add_keygen);
}

static bool sign(void *state, size_t first)
{
    (void)first;
    return run_all(state, add_signature);
}

static bool ecdh(void *state, size_t first)
{
    (void)first;
    return run_all(state, add_ecdh);
}

static bool verify_among(const batcher *b, size_t first, size_t keys)
{
    tauec_status verdicts[BENCH_BATCH], status = TAUEC_OK;

    for (size_t i = 0; i < BENCH_BATCH && status == TAUEC_OK; i++) {
        const bench_party *p = &b->parties[(first + i) % keys];
        const size_t count = tauec_batch_count(b->batch) + 1;

        status = tauec_batch_add_ecdsa_digest(b->batch, p->pubkey, p->signature.data,
                                              p->signature.len, p->digest, sizeof p->digest, 0);
        if (status == TAUEC_OK && is_full(b, count, i))
            status = tauec_batch_verify(b->batch, verdicts, count);
    }
    return status == TAUEC_OK;
}

static bool verify(void *state, size_t first)
{
    return verify_among(state, first, BENCH_BATCH);
}

static bool verify_returning(void *state, size_t first)
{
    return verify_among(state, first, SENDERS);
}

/* Each check takes one item of the last batch, and works it out again alone. */

static bool check_generated(void *state, size_t i)
{
    const batcher *b = state;

    return bench_check_key(&b->basis, b->keys[i]);
}

static bool check_signed(void *state, size_t i)
{
    const batcher *b = state;

    return tauec_ecdsa_verify_digest(b->basis.ctx, b->parties[i].pubkey, b->results[i].data,
                                     b->results[i].len, b->parties[i].digest, BENCH_DIGEST_BYTES,
                                     0) == TAUEC_OK;
}

static bool check_shared(void *state, size_t i)
{
    const batcher *b = state;
    bench_bytes shared;

    return tauec_ecdh(b->basis.ctx, shared.data, bench_room(&shared), b->parties[i].peer->key,
                      b->parties[i].pubkey, 0) == TAUEC_OK &&
           bench_bytes_equal(&shared, &b->results[i]);
}

static const bench_task keygen_task = {prepare, generate, check_generated, .per_call = BENCH_BATCH};
static const bench_task sign_task = {prepare, sign, check_signed, .per_call = BENCH_BATCH};
static const bench_task verify_task = {prepare, verify, .per_call = BENCH_BATCH};
static const bench_task returning_task = {prepare, verify_returning, .per_call = BENCH_BATCH};
static const bench_task ecdh_task = {prepare, ecdh, check_shared, .per_call = BENCH_BATCH};

const bench_operation bench_batch_operations[] = {
    {"keygen-batch", "batch", "make a key pair, as one of a batch", NULL, &keygen_task,
     .stock = &bench_evp_keygen, .by_default = true},
    {"sign-batch", "batch", "sign, likewise", bench_can_sign, &sign_task, .stock = &bench_evp_sign,
     .by_default = true},
    {"verify-batch", "batch", "verify, likewise", bench_can_sign, &verify_task,
     .stock = &bench_evp_verify, .by_default = true},
    {"verify-returning-batch", "returning", "the same under 200 keys that keep returning",
     bench_can_sign, &returning_task, .stock = &bench_evp_verify, .keys_return = true},
    {"ecdh-batch", "batch", "ECDH, likewise", NULL, &ecdh_task, .stock = &bench_evp_ecdh,
     .by_default = true},
    {0},
};
