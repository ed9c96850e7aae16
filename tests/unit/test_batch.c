/* Batches: one exact verdict for each item, whatever its neighbours are. */
#include "fixtures.h"
#include "api/verify_queue.h"

#define MAX_ITEMS (2 * TAUEC_QUEUE_ITEMS + 5)

/* Adds the holder's signature in one of the three ways, often with a bit changed, and returns the
 * verdict that it gets alone. */
static tauec_status add_random_item(tauec_batch *batch, const holder *h)
{
    const tauec_pubkey *key = tauec_seckey_public(h->key);
    bytes sig, compact = h->compact;
    uint8_t dice[5];

    test_random_bytes(dice, sizeof dice);

    const unsigned way = dice[0] % 4, damage = dice[1] % 8, flags = dice[2] % 2 ? TAUEC_SIG_RAW : 0;

    if (way == 0)
        CHECK_OK(tauec_ecdsa_sign_digest(test_ctx, OUT(sig), h->key, MESSAGE, NULL, flags));
    else if (way == 1)
        CHECK_OK(tauec_ecdsa_sign(test_ctx, OUT(sig), h->key, MESSAGE, "SHA384", flags));
    else
        sig = holder_sign(h, flags);
    if (damage < 3) {
        bytes *victim = damage == 0 ? &sig : &compact;

        victim->data[dice[3] % victim->len] ^= 1 << dice[4] % 8;
    }

    if (way == 0) {
        CHECK_OK(tauec_batch_add_ecdsa_digest(batch, key, IN(sig), MESSAGE, flags));
        return tauec_ecdsa_verify_digest(test_ctx, key, IN(sig), MESSAGE, flags);
    }
    CHECK_OK(way == 1 ? tauec_batch_add_ecdsa(batch, key, IN(sig), "SHA384", flags)
                      : tauec_batch_add_icnr(batch, h->authority, IN(compact), ID, IN(sig), NULL,
                                             flags));
    CHECK_OK(tauec_batch_update(batch, TEXT("a mes")));
    CHECK_OK(tauec_batch_update(batch, TEXT("sage")));
    return way == 1
               ? tauec_ecdsa_verify(test_ctx, key, IN(sig), MESSAGE, "SHA384", flags)
               : tauec_icnr_verify(h->authority, IN(compact), ID, IN(sig), MESSAGE, NULL, flags);
}

/* Returns how many of the items were good. */
static size_t check_batch(tauec_batch *batch, const holder *holders, size_t holder_count,
                          size_t count)
{
    tauec_status expected[MAX_ITEMS], verdicts[MAX_ITEMS], first_failure = TAUEC_OK;
    size_t good = 0;

    for (size_t i = 0; i < count; i++) {
        expected[i] = add_random_item(batch, &holders[i % holder_count]);
        good += expected[i] == TAUEC_OK;
        if (first_failure == TAUEC_OK)
            first_failure = expected[i];
    }
    CHECK(tauec_batch_count(batch) == count);
    CHECK_STATUS(tauec_batch_verify(batch, verdicts, count), first_failure);
    for (size_t i = 0; i < count; i++)
        CHECK_STATUS(verdicts[i], expected[i]);
    return good;
}

TEST(verdicts_are_exact_on_every_curve)
{
    tauec_batch *batch;

    CHECK_OK(tauec_batch_new(test_ctx, &batch));
    FOR_EACH_SIGNING_CURVE (curve) {
        holder holders[] = {holder_new(test_ctx, curve), holder_new(test_ctx, curve)};
        size_t good = check_batch(batch, holders, TAUEC_COUNT(holders), 48);

        CHECK(good > 0 && good < 48);
        holder_free(&holders[0]);
        holder_free(&holders[1]);
    }
    tauec_batch_free(batch);
}

TEST(curves_mix_and_batches_outgrow_the_queue)
{
    const char *const names[] = {"sect163k1", "secp112r2", "wtls3", "sect113r1"};
    const size_t counts[] = {0, 1, 2, TAUEC_QUEUE_ITEMS, MAX_ITEMS};
    holder holders[TAUEC_COUNT(names)];
    tauec_batch *batch;

    for (size_t i = 0; i < TAUEC_COUNT(names); i++)
        holders[i] = holder_new(test_ctx, tauec_curve_find(names[i]));
    CHECK_OK(tauec_batch_new(test_ctx, &batch));
    for (size_t i = 0; i < TAUEC_COUNT(counts); i++)
        check_batch(batch, holders, TAUEC_COUNT(holders), counts[i]);
    tauec_batch_free(batch);
    for (size_t i = 0; i < TAUEC_COUNT(names); i++)
        holder_free(&holders[i]);
}

TEST(misuse_never_yields_a_good_verdict)
{
    const tauec_curve *curve = tauec_curve_find("K-163");
    tauec_ctx *other_ctx = context_with_tables(curve, false);
    holder h = holder_new(test_ctx, curve), stranger = holder_new(other_ctx, curve);
    tauec_seckey *oakley = key_at_random(tauec_curve_find("ipsec3"));
    const bytes sig = holder_sign(&h, 0);
    tauec_status verdicts[3];
    tauec_batch *batch;

    CHECK_OK(tauec_batch_new(test_ctx, &batch));
    CHECK_STATUS(tauec_batch_update(batch, MESSAGE), TAUEC_ERR_STATE);
    CHECK_STATUS(
        tauec_batch_add_icnr(batch, stranger.authority, IN(h.compact), ID, IN(sig), NULL, 0),
        TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_batch_add_icnr(batch, h.authority, IN(h.compact), ID, IN(sig), NULL, 8),
                 TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_batch_add_ecdsa(batch, NULL, IN(sig), NULL, 0), TAUEC_ERR_ARGUMENT);
    CHECK(tauec_batch_count(batch) == 0);

    CHECK_OK(tauec_batch_add_icnr(batch, h.authority, IN(h.compact), ID, IN(sig), NULL, 0));
    CHECK_OK(tauec_batch_update(batch, MESSAGE));
    CHECK_STATUS(tauec_batch_update(batch, NULL, 1), TAUEC_ERR_ARGUMENT);
    CHECK_OK(tauec_batch_add_icnr(batch, h.authority, IN(h.compact), ID, IN(sig), "SHA1", 0));
    CHECK_OK(tauec_batch_update(batch, MESSAGE));
    CHECK_OK(tauec_batch_add_ecdsa_digest(batch, tauec_seckey_public(oakley), IN(sig), MESSAGE, 0));
    CHECK_STATUS(tauec_batch_update(batch, MESSAGE), TAUEC_ERR_STATE);

    CHECK_STATUS(tauec_batch_verify(batch, verdicts, 2), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(verdicts[1], TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_batch_verify(batch, verdicts, 3), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(verdicts[1], TAUEC_ERR_HASH_REFUSED);
    CHECK_STATUS(verdicts[2], TAUEC_ERR_CURVE_ECDH_ONLY);

    add_random_item(batch, &h);
    tauec_batch_clear(batch);
    CHECK_OK(tauec_batch_verify(batch, NULL, 0));
    tauec_batch_free(batch);
    tauec_seckey_free(oakley);
    holder_free(&h);
    holder_free(&stranger);
    tauec_ctx_free(other_ctx);
}
