/* The cases for libtauec.a itself. It does not say what it declassifies, so these keep to
 * operations that never branch on such a value: no rejected candidates, and no DER. */
#include "../check.h"
#include "api/context.h"
#include "curve/batch/lane_ops.h"

#define MAX_ITEMS (2 * (2 * TAUEC_MAX_LANES + 1))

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

/* Each operation fills two bundles and starts a third, with another key in every lane. */
CASE(sign_and_agree_in_a_batch, IN_LANES | PRIME_ORDER)
{
    const size_t items = 2 * (2 * (size_t)tauec_ctx_group(s->ctx, s->curve)->lane_ops->lanes + 1);
    uint8_t out[MAX_ITEMS][TAUEC_MAX_SIGNATURE_BYTES];
    size_t len[MAX_ITEMS];
    tauec_status statuses[MAX_ITEMS];
    tauec_secret_batch *batch;

    REQUIRE_OK(tauec_secret_batch_new(s->ctx, &batch));
    for (size_t i = 0; i < items; i += 2) {
        len[i] = len[i + 1] = sizeof *out;
        REQUIRE_OK(tauec_secret_batch_add_ecdsa(batch, out[i], &len[i], s->key, message,
                                                sizeof message, NULL, TAUEC_SIG_RAW));
        REQUIRE_OK(tauec_secret_batch_add_ecdh(batch, out[i + 1], &len[i + 1], s->key,
                                               tauec_seckey_public(s->other), 0));
        mark_secret_key(s->key);
    }
    REQUIRE_OK(tauec_secret_batch_run(batch, statuses, items));
    for (size_t i = 0; i < items; i++)
        REQUIRE_SECRET(out[i], len[i]);
    tauec_secret_batch_free(batch);
}
