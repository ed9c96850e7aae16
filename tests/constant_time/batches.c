/* Secret batches. All the items share their lanes and inversions. */
#include "draft.h"

static const uint8_t message[] = "message", id[] = "id";

CASE(batch_of_keys_signatures_secrets_and_certificates, IN_LANES)
{
    enum {
        OUTPUTS = 4
    };
    const tauec_pubkey *peer = tauec_seckey_public(s->other);
    uint8_t out[OUTPUTS][TAUEC_MAX_SIGNATURE_BYTES];
    size_t len[OUTPUTS] = {sizeof *out, sizeof *out, sizeof *out, sizeof *out};
    tauec_status statuses[OUTPUTS + 2];
    tauec_secret_batch *batch;
    tauec_icnr_request *request;
    tauec_icnr_response *response;
    tauec_seckey *key;
    draft issued = {.s = s};

    REQUIRE_OK(tauec_icnr_blind(s->ctx, &request, s->key));
    REQUIRE_OK(tauec_secret_batch_new(s->ctx, &batch));
    REQUIRE_OK(tauec_secret_batch_add_ecdsa(batch, out[0], &len[0], s->key, message, sizeof message,
                                            NULL, TAUEC_SIG_LOW_S));
    REQUIRE_OK(tauec_secret_batch_add_ecdsa(batch, out[1], &len[1], s->other, message,
                                            sizeof message, NULL, TAUEC_SIG_DETERMINISTIC));
    REQUIRE_OK(
        tauec_secret_batch_add_ecdh(batch, out[2], &len[2], s->key, peer, TAUEC_ECDH_COFACTOR));
    REQUIRE_OK(tauec_secret_batch_add_ecqv_issue(batch, out[3], &len[3], s->key, peer, encode_draft,
                                                 &issued));
    REQUIRE_OK(tauec_secret_batch_add_icnr_ttp(batch, &response, s->other, request, id, sizeof id));
    REQUIRE_OK(tauec_secret_batch_add_keygen(batch, &key, s->curve));
    REQUIRE_OK(tauec_secret_batch_run(batch, statuses, OUTPUTS + 2));
    REQUIRE_PUBLIC(out[0], len[0]);
    REQUIRE_PUBLIC(out[1], len[1]);
    REQUIRE_SECRET(out[2], len[2]);
    REQUIRE_PUBLIC(out[3], len[3]);
    REQUIRE_OK(tauec_seckey_to_bytes(out[0], &len[0], key));
    REQUIRE_SECRET(out[0], len[0]);
    tauec_seckey_free(key);
    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
    tauec_secret_batch_free(batch);
}
