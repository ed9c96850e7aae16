/* The cases for libtauec.a itself. It does not say what it declassifies, so these keep to
 * operations that never branch on such a value: no rejected candidates, and no DER. */
#include "../check.h"

/* More than two bundles of the widest back end, and a whole number of none. */
#define ITEMS 19

static const uint8_t message[] = "message";

CASE(import, USES_COMB)
{
    uint8_t d[TAUEC_MAX_SCALAR_BYTES];
    size_t len = sizeof d;
    tauec_seckey *key;

    REQUIRE_OK(tauec_seckey_to_bytes(d, &len, s->key));
    REQUIRE_SECRET(d, len);
    REQUIRE_OK(tauec_seckey_from_bytes(s->ctx, &key, s->curve, d, len));
    tauec_seckey_free(key);
}

CASE(sign, PRIME_ORDER | USES_COMB)
{
    uint8_t sig[TAUEC_MAX_SIGNATURE_BYTES];
    size_t len = sizeof sig;

    REQUIRE_OK(tauec_ecdsa_sign(s->ctx, sig, &len, s->key, message, sizeof message, NULL,
                                TAUEC_SIG_RAW | TAUEC_SIG_LOW_S));
    REQUIRE_SECRET(sig, len);
}

CASE(agree, ALWAYS)
{
    uint8_t shared[TAUEC_MAX_FIELD_BYTES];
    size_t len = sizeof shared;

    REQUIRE_OK(tauec_ecdh(s->ctx, shared, &len, s->key, tauec_seckey_public(s->other), 0));
    REQUIRE_SECRET(shared, len);
}

/* Each item has a key of its own. */
CASE(sign_and_agree_in_a_batch, IN_LANES | PRIME_ORDER)
{
    uint8_t out[2 * ITEMS][TAUEC_MAX_SIGNATURE_BYTES];
    size_t len[2 * ITEMS];
    tauec_status statuses[2 * ITEMS];
    tauec_secret_batch *batch;

    REQUIRE_OK(tauec_secret_batch_new(s->ctx, &batch));
    for (size_t i = 0; i < 2 * ITEMS; i += 2) {
        len[i] = len[i + 1] = sizeof *out;
        REQUIRE_OK(tauec_secret_batch_add_ecdsa(batch, out[i], &len[i], s->key, message,
                                                sizeof message, NULL, TAUEC_SIG_RAW));
        REQUIRE_OK(tauec_secret_batch_add_ecdh(batch, out[i + 1], &len[i + 1], s->key,
                                               tauec_seckey_public(s->other), 0));
        mark_secret_key(s->key);
    }
    REQUIRE_OK(tauec_secret_batch_run(batch, statuses, 2 * ITEMS));
    for (size_t i = 0; i < 2 * ITEMS; i++)
        REQUIRE_SECRET(out[i], len[i]);
    tauec_secret_batch_free(batch);
}
