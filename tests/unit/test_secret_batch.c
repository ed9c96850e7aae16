/* Secret batches: each item gets what it gets alone, whatever its neighbours are. */
#include <stdio.h>
#include <stdlib.h>

#include "../core/stack.h"
#include "fixtures.h"
#include "api/batch_memory.h"
#include "cert/icnr/files.h"

#define MAX_ITEMS (2 * TAUEC_QUEUE_ITEMS + 5)

typedef enum {
    KEYGEN,
    ECDH,
    ECDSA,
    ECDSA_DIGEST,
    ICNR,
    STREAM,
    ICNR_TTP,
    ECQV_ISSUE,
    KINDS
} kind;

typedef struct {
    kind kind;
    const holder *h;
    tauec_ctx *ctx;
    bool odd;     /* takes the cofactor, or a deterministic nonce */
    bool spoiled; /* has something wrong with it */
    bytes out, cert;
    tauec_seckey *key;
    tauec_icnr_response *response;
} item;

/* The certificate is its point alone. A spoiled one is refused once it has its real point. */
static tauec_status encode(void *arg, tauec_ecqv_cert **cert, const uint8_t *point, size_t len)
{
    item *it = arg;

    if (it->spoiled && it->cert.len > 0)
        return TAUEC_ERR_CERT_ENCODING;
    memmove(it->cert.data, point, it->cert.len = len);
    return tauec_ecqv_cert_new(it->ctx, cert, tauec_seckey_curve(it->h->key), IN(it->cert),
                               IN(it->cert), NULL, TAUEC_ECQV_TRUNCATE_SEC4);
}

/* Does the item alone if there is no batch. */
#define DO(function, add, ...)                                                                     \
    (batch != NULL ? add(batch, __VA_ARGS__) : function(it->ctx, __VA_ARGS__))

static tauec_status sign_stream(tauec_secret_batch *batch, item *it, size_t *len, unsigned flags)
{
    tauec_signer *signer;

    CHECK_OK(tauec_ecdsa_signer_new(it->ctx, &signer, it->h->key, "SHA512"));
    CHECK_OK(tauec_signer_update(signer, MESSAGE));

    const tauec_status status =
        batch != NULL ? tauec_secret_batch_add_signer(batch, it->out.data, len, signer, flags)
                      : tauec_signer_final(signer, it->out.data, len, flags);

    tauec_signer_free(signer);
    return status;
}

static tauec_status perform(tauec_secret_batch *batch, item *it)
{
    const holder *h = it->h;
    const unsigned flags = it->odd ? TAUEC_SIG_DETERMINISTIC | TAUEC_SIG_LOW_S : 0;
    const char *hash = it->spoiled ? "no such hash" : "SHA384";
    tauec_icnr_request request = *h->request;
    uint8_t *out = it->out.data;
    size_t *len = bytes_room(&it->out);

    *len =
        it->spoiled && it->kind != ECDSA && it->kind != ICNR && it->kind != ECQV_ISSUE ? 3 : *len;
    request.proof[request.proof_len - 1] ^= it->spoiled;
    switch (it->kind) {
    case KEYGEN:
        return DO(tauec_seckey_generate, tauec_secret_batch_add_keygen, &it->key,
                  tauec_seckey_curve(h->key));
    case ECDH:
        return DO(tauec_ecdh, tauec_secret_batch_add_ecdh, out, len, h->key,
                  tauec_seckey_public(h->secret), it->odd ? TAUEC_ECDH_COFACTOR : 0);
    case ECDSA:
        return DO(tauec_ecdsa_sign, tauec_secret_batch_add_ecdsa, out, len, h->key, MESSAGE, hash,
                  flags);
    case ECDSA_DIGEST:
        return DO(tauec_ecdsa_sign_digest, tauec_secret_batch_add_ecdsa_digest, out, len, h->key,
                  MESSAGE, NULL, flags);
    case ICNR:
        return batch != NULL ? tauec_secret_batch_add_icnr(batch, h->authority, out, len, h->key,
                                                           IN(h->compact), ID, MESSAGE, hash, flags)
                             : tauec_icnr_sign(h->authority, out, len, h->key, IN(h->compact), ID,
                                               MESSAGE, hash, flags);
    case STREAM:
        return sign_stream(batch, it, len, flags);
    case ICNR_TTP:
        return DO(tauec_icnr_ttp, tauec_secret_batch_add_icnr_ttp, &it->response, h->authority_key,
                  &request, ID);
    default:
        return DO(tauec_ecqv_issue, tauec_secret_batch_add_ecqv_issue, out, len, h->authority_key,
                  tauec_seckey_public(h->secret), encode, it);
    }
}

/* What is random must be right, and the rest equal. */
static void check_result(item *it, const item *alone)
{
    const holder *h = it->h;
    const tauec_pubkey *pub = tauec_seckey_public(h->key);
    tauec_ecqv_cert *cert = NULL;
    tauec_seckey *key = NULL;

    if (it->kind == KEYGEN) {
        key = key_from_scalar(tauec_seckey_curve(h->key), SCALAR(it->key));
        CHECK(tauec_seckey_equal(key, it->key) &&
              tauec_seckey_curve(it->key) == tauec_seckey_curve(h->key));
    } else if (it->kind == ICNR_TTP) {
        CHECK_OK(tauec_icnr_finalkey(h->authority, &key, h->secret, it->response));
    } else if (it->kind == ECQV_ISSUE) {
        CHECK_OK(encode(it, &cert, IN(it->cert)));
        CHECK_OK(tauec_ecqv_accept(h->authority, &key, h->secret, cert, IN(it->out)));
    } else if (it->kind == ECDH || it->odd) {
        CHECK(bytes_equal(&it->out, &alone->out));
    } else if (it->kind == ICNR) {
        CHECK_OK(
            tauec_icnr_verify(h->authority, IN(h->compact), ID, IN(it->out), MESSAGE, "SHA384", 0));
    } else if (it->kind == ECDSA_DIGEST) {
        CHECK_OK(tauec_ecdsa_verify_digest(it->ctx, pub, IN(it->out), MESSAGE, 0));
    } else {
        CHECK_OK(tauec_ecdsa_verify(it->ctx, pub, IN(it->out), MESSAGE,
                                    it->kind == ECDSA ? "SHA384" : "SHA512", 0));
    }
    tauec_seckey_free(key);
    tauec_ecqv_cert_free(cert);
}

static void release(item *it)
{
    tauec_seckey_free(it->key);
    tauec_icnr_response_free(it->response);
}

static item items[MAX_ITEMS];

static void add_items(tauec_ctx *ctx, tauec_secret_batch *batch, const holder *holders,
                      size_t holder_count, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        items[i] = (item){.kind = (kind)(i % KINDS),
                          .h = &holders[i / KINDS % holder_count],
                          .ctx = ctx,
                          .odd = i / KINDS % 3 == 1,
                          .spoiled = i / KINDS % 3 == 2};
        CHECK_OK(perform(batch, &items[i]));
    }
    CHECK(tauec_secret_batch_count(batch) == count);
}

static void check_batch(tauec_ctx *ctx, tauec_secret_batch *batch, const holder *holders,
                        size_t holder_count, size_t count)
{
    tauec_status statuses[MAX_ITEMS], first_failure = TAUEC_OK;

    add_items(ctx, batch, holders, holder_count, count);

    const tauec_status overall = tauec_secret_batch_run(batch, statuses, count);

    for (size_t i = 0; i < count; i++) {
        item *it = &items[i];
        item alone = {
            .kind = it->kind, .h = it->h, .ctx = ctx, .odd = it->odd, .spoiled = it->spoiled};

        CHECK_STATUS(statuses[i], perform(NULL, &alone));
        CHECK((statuses[i] != TAUEC_OK) == (it->spoiled && it->kind != KEYGEN));
        if (statuses[i] == TAUEC_OK)
            check_result(it, &alone);
        else
            CHECK(it->response == NULL && it->out.len == alone.out.len);
        if (first_failure == TAUEC_OK)
            first_failure = statuses[i];
        release(it);
        release(&alone);
    }
    CHECK_STATUS(overall, first_failure);
}

TEST(every_operation_on_every_curve)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        /* The last of these that the CPU has. The core's tests compare all the back ends. */
        const unsigned backends[] = {TAUEC_BACKEND_PORTABLE, TAUEC_BACKEND_PMULL,
                                     TAUEC_BACKEND_AVX2, TAUEC_BACKEND_VPCLMUL};
        tauec_ctx *own = NULL;
        tauec_secret_batch *batch;

        for (size_t i = TAUEC_COUNT(backends); own == NULL && i-- > 0;)
            own = context_in_lanes(curve, backends[i]);

        tauec_ctx *ctx = own != NULL ? own : test_ctx;
        holder holders[] = {holder_new(ctx, curve), holder_new(ctx, curve)};

        CHECK_OK(tauec_secret_batch_new(ctx, &batch));
        check_batch(ctx, batch, holders, TAUEC_COUNT(holders), (size_t)4 * KINDS);
        tauec_secret_batch_free(batch);
        holder_free(&holders[0]);
        holder_free(&holders[1]);
        tauec_ctx_free(own);
    }
}

TEST(curves_mix_and_batches_outgrow_the_queue)
{
    const char *const names[] = {"sect163k1", "secp112r2", "wtls3", "sect113r1"};
    const size_t counts[] = {0, 1, 2, TAUEC_QUEUE_ITEMS, MAX_ITEMS};
    holder holders[TAUEC_COUNT(names)];
    tauec_secret_batch *batch;

    for (size_t i = 0; i < TAUEC_COUNT(names); i++)
        holders[i] = holder_new(test_ctx, tauec_curve_find(names[i]));
    CHECK_OK(tauec_secret_batch_new(test_ctx, &batch));
    for (size_t i = 0; i < TAUEC_COUNT(counts); i++)
        check_batch(test_ctx, batch, holders, TAUEC_COUNT(holders), counts[i]);
    tauec_secret_batch_free(batch);
    for (size_t i = 0; i < TAUEC_COUNT(names); i++)
        holder_free(&holders[i]);
}

TEST(freeing_drops_what_has_not_run)
{
    holder h = holder_new(test_ctx, tauec_curve_find("sect163k1"));
    tauec_secret_batch *batch;

    CHECK_OK(tauec_secret_batch_new(test_ctx, &batch));
    add_items(test_ctx, batch, &h, 1, KINDS);
    tauec_secret_batch_free(batch);
    CHECK(items[KEYGEN].key == NULL && items[ICNR_TTP].response == NULL);
    holder_free(&h);
}

static int compare_raw(const void *a, const void *b)
{
    return memcmp(((const bytes *)a)->data, ((const bytes *)b)->data, 14);
}

TEST(equal_items_get_different_nonces_and_keys)
{
    static bytes sigs[MAX_ITEMS];
    static tauec_seckey *keys[MAX_ITEMS];
    static tauec_status statuses[2 * MAX_ITEMS];
    const tauec_curve *curve = tauec_curve_find("secp112r1");
    tauec_seckey *key = key_at_random(curve);
    tauec_secret_batch *batch;

    CHECK_OK(tauec_secret_batch_new(test_ctx, &batch));
    for (size_t i = 0; i < MAX_ITEMS; i++) {
        CHECK_OK(
            tauec_secret_batch_add_ecdsa(batch, OUT(sigs[i]), key, MESSAGE, NULL, TAUEC_SIG_RAW));
        CHECK_OK(tauec_secret_batch_add_keygen(batch, &keys[i], curve));
    }
    CHECK_OK(tauec_secret_batch_run(batch, statuses, TAUEC_COUNT(statuses)));
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; pass == 1 && i < MAX_ITEMS; i++) {
            CHECK_OK(tauec_seckey_to_bytes(OUT(sigs[i]), keys[i]));
            tauec_seckey_free(keys[i]);
        }
        qsort(sigs, MAX_ITEMS, sizeof *sigs, compare_raw);
        for (size_t i = 1; i < MAX_ITEMS; i++)
            CHECK(compare_raw(&sigs[i - 1], &sigs[i]) != 0);
    }
    tauec_secret_batch_free(batch);
    tauec_seckey_free(key);
}

TEST(zigbee_certificates_and_oakley_keys)
{
    const tauec_curve *oakley = tauec_curve_find("ipsec3");
    holder h = holder_new(test_ctx, tauec_curve_find("sect163k1"));
    tauec_seckey *own = key_at_random(oakley), *made, *key;
    const tauec_pubkey *request = tauec_seckey_public(h.secret);
    tauec_status statuses[5];
    tauec_secret_batch *batch;
    tauec_ecqv_cert *cert;
    bytes issued, r, refused, shared, expected;

    CHECK_OK(tauec_zigbee_cert_blank(TAUEC_ZIGBEE_SUITE_1, OUT(issued)));
    CHECK_OK(tauec_secret_batch_new(test_ctx, &batch));
    CHECK_OK(tauec_secret_batch_add_zigbee_issue(batch, OUT(r), IN(issued), TAUEC_ZIGBEE_SUITE_1,
                                                 h.authority_key, request));
    CHECK_OK(tauec_secret_batch_add_zigbee_issue(batch, OUT(refused), IN(issued),
                                                 TAUEC_ZIGBEE_SUITE_1, own, request));
    CHECK_OK(tauec_secret_batch_add_keygen(batch, &made, oakley));
    CHECK_OK(tauec_secret_batch_add_ecdh(batch, OUT(shared), own, tauec_seckey_public(own),
                                         TAUEC_ECDH_COFACTOR));
    CHECK_OK(tauec_secret_batch_add_ecdsa(batch, OUT(refused), own, MESSAGE, NULL, 0));
    CHECK_STATUS(tauec_secret_batch_run(batch, statuses, 5), TAUEC_ERR_CURVE_MISMATCH);
    CHECK(statuses[0] == TAUEC_OK && statuses[2] == TAUEC_OK && statuses[3] == TAUEC_OK);
    CHECK_STATUS(statuses[4], TAUEC_ERR_CURVE_ECDH_ONLY);

    CHECK_OK(tauec_ecqv_cert_from_zigbee(test_ctx, &cert, TAUEC_ZIGBEE_SUITE_1, IN(issued)));
    CHECK_OK(tauec_ecqv_accept(h.authority, &key, h.secret, cert, IN(r)));
    CHECK_OK(
        tauec_ecdh(test_ctx, OUT(expected), own, tauec_seckey_public(own), TAUEC_ECDH_COFACTOR));
    CHECK(bytes_equal(&shared, &expected) && tauec_seckey_curve(made) == oakley);
    tauec_secret_batch_free(batch);
    tauec_ecqv_cert_free(cert);
    tauec_seckey_free(key);
    tauec_seckey_free(made);
    tauec_seckey_free(own);
    holder_free(&h);
}

TEST(misuse_adds_nothing)
{
    const tauec_curve *curve = tauec_curve_find("K-163");
    tauec_ctx *other_ctx = context_with_tables(curve, false);
    holder h = holder_new(other_ctx, curve);
    tauec_status statuses[2];
    tauec_secret_batch *batch;
    bytes out;

    CHECK_OK(tauec_secret_batch_new(test_ctx, &batch));
    CHECK_STATUS(tauec_secret_batch_add_keygen(batch, NULL, curve), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_secret_batch_add_ecdh(batch, OUT(out), h.key, NULL, 0), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_secret_batch_add_ecdsa(NULL, OUT(out), h.key, MESSAGE, NULL, 0),
                 TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_secret_batch_add_ecdsa(batch, OUT(out), h.key, MESSAGE, NULL, 64),
                 TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_secret_batch_add_ecdsa(batch, OUT(out), h.key, NULL, 1, NULL, 0),
                 TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_secret_batch_add_icnr(batch, h.authority, OUT(out), h.key, IN(h.compact), ID,
                                             MESSAGE, NULL, 0),
                 TAUEC_ERR_ARGUMENT);
    CHECK(tauec_secret_batch_count(batch) == 0);

    CHECK_OK(tauec_secret_batch_add_ecdsa(batch, OUT(out), h.key, MESSAGE, NULL, 0));
    CHECK_STATUS(tauec_secret_batch_run(batch, statuses, 2), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(statuses[0], TAUEC_ERR_ARGUMENT);
    CHECK_OK(tauec_secret_batch_run(batch, statuses, 1));
    CHECK_OK(tauec_ecdsa_verify(test_ctx, tauec_seckey_public(h.key), IN(out), MESSAGE, NULL, 0));
    tauec_secret_batch_free(batch);
    holder_free(&h);
    tauec_ctx_free(other_ctx);
}

/* How much stack the run takes, with its verifications and the building of its tables. */
TAUEC_NOINLINE size_t depth_of_run(tauec_secret_batch *batch, size_t count)
{
    static uint8_t stack[STACK_BYTES];
    static tauec_status statuses[MAX_ITEMS];
    size_t untouched = 0;

    stack_swap(stack);
    CHECK_OK(tauec_secret_batch_run(batch, statuses, count));
    stack_swap(stack);
    while (stack[untouched] == STACK_PAINT)
        untouched++;
    return STACK_BYTES - untouched;
}

TEST(a_batch_fits_16_kib_of_stack)
{
    const char *const names[] = {"secp521r1", "brainpoolP512r1", "sect571k1", "sect571r1"};

    if (!STACK_IS_WIPED) {
        puts("\nSKIPPED the depth of a batch's stack: an unoptimised or instrumented build");
        return;
    }
    for (size_t i = 0; i < TAUEC_COUNT(names) * TAUEC_BACKEND_COUNT; i++) {
        const tauec_curve *curve = tauec_curve_find(names[i / TAUEC_BACKEND_COUNT]);
        tauec_ctx *ctx = context_in_lanes(curve, i % TAUEC_BACKEND_COUNT);
        tauec_secret_batch *batch;

        if (ctx == NULL || emulation_needs_stack(i % TAUEC_BACKEND_COUNT)) {
            tauec_ctx_free(ctx);
            continue;
        }

        tauec_lazy_table *table = &tauec_ctx_domain(ctx, curve)->batch_public;
        holder h = holder_new(ctx, curve);

        tauec_lazy_table_release(table);
        tauec_lazy_table_init(table, table->group, table->kind, table->point);
        atomic_store(&table->uses, tauec_table_payback(table->group, table->kind));
        CHECK_OK(tauec_secret_batch_new(ctx, &batch));
        add_items(ctx, batch, &h, 1, (size_t)2 * KINDS);
        CHECK(depth_of_run(batch, (size_t)2 * KINDS) <= 16384);
        CHECK(atomic_load(&table->built) != NULL);
        for (size_t j = 0; j < (size_t)2 * KINDS; j++)
            release(&items[j]);
        tauec_secret_batch_free(batch);
        holder_free(&h);
        tauec_ctx_free(ctx);
    }
}
