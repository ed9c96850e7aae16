/* Signing a packet. */
#include "check.h"

CASE(pla_sign, PRIME_ORDER)
{
    uint8_t packet[512] = {0x60, [6] = 59}, id[TAUEC_PLA_IDENTITY_BYTES], d[TAUEC_MAX_SCALAR_BYTES];
    size_t len = sizeof packet, d_len = sizeof d;
    tauec_icnr_request *request;
    tauec_icnr_response *response;
    tauec_authority *authority;
    tauec_pla_signer *signer;
    tauec_seckey *key;

    REQUIRE_OK(tauec_pla_identity_encode(id, packet + 8, 0, 0));
    REQUIRE_OK(tauec_icnr_blind(s->ctx, &request, s->key));
    REQUIRE_OK(tauec_icnr_ttp(s->ctx, &response, s->other, request, id, sizeof id));
    REQUIRE_OK(tauec_authority_new(s->ctx, &authority, tauec_seckey_public(s->other)));
    REQUIRE_OK(tauec_icnr_finalkey(authority, &key, s->key, response));
    REQUIRE_OK(tauec_pla_signer_new(s->ctx, &signer, key, tauec_icnr_response_cert(response)));
    REQUIRE_OK(tauec_pla_sign(signer, packet, &len, packet, 40, 0));
    REQUIRE_OK(tauec_seckey_to_bytes(d, &d_len, key));
    REQUIRE_SECRET(d, d_len);
    REQUIRE_PUBLIC(packet, len);

    tauec_pla_signer_free(signer);
    tauec_seckey_free(key);
    tauec_authority_free(authority);
    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
}
