/* ECDSA, and ICNR's issuing and signing. */
#include "check.h"

static const uint8_t message[] = "message", id[] = "id";

CASE(ecdsa_with_both_kinds_of_nonce, PRIME_ORDER | USES_COMB)
{
    static const unsigned flags[] = {TAUEC_SIG_LOW_S, TAUEC_SIG_DETERMINISTIC};

    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        uint8_t sig[TAUEC_MAX_SIGNATURE_BYTES];
        size_t len = sizeof sig;

        REQUIRE_OK(
            tauec_ecdsa_sign(s->ctx, sig, &len, s->key, message, sizeof message, NULL, flags[i]));
        REQUIRE_PUBLIC(sig, len);
    }
}

CASE(icnr_blind_ttp_finalkey_and_sign, PRIME_ORDER | USES_COMB)
{
    tauec_authority *authority;
    tauec_icnr_request *request;
    tauec_icnr_response *response;
    tauec_seckey *key;
    uint8_t out[TAUEC_MAX_SIGNATURE_BYTES];
    size_t len = sizeof out, compact_len;

    REQUIRE_OK(tauec_authority_new(s->ctx, &authority, tauec_seckey_public(s->other)));
    REQUIRE_OK(tauec_icnr_blind(s->ctx, &request, s->key));
    REQUIRE_OK(tauec_icnr_ttp(s->ctx, &response, s->other, request, id, sizeof id));
    REQUIRE_OK(tauec_icnr_finalkey(authority, &key, s->key, response));
    REQUIRE_OK(tauec_seckey_to_bytes(out, &len, key));
    REQUIRE_SECRET(out, len);

    const uint8_t *compact =
        tauec_icnr_cert_compact(tauec_icnr_response_cert(response), &compact_len);

    len = sizeof out;
    REQUIRE_OK(tauec_icnr_sign(authority, out, &len, key, compact, compact_len, id, sizeof id,
                               message, sizeof message, NULL, 0));
    tauec_seckey_free(key);
    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
    tauec_authority_free(authority);
}
