/* Issues an ICNR certificate, signs with it, and verifies with only the authority's key. */
#include "check.h"

int main(void)
{
    const tauec_curve *curve = tauec_curve_find("sect283k1");
    const uint8_t id[] = "alice", message[] = "hello";
    const size_t id_len = sizeof id - 1;
    tauec_ctx *ctx;
    tauec_seckey *authority_key, *secret, *key;
    tauec_authority *authority;

    /* The authority makes a key, whose public half everyone trusts. */
    check(tauec_ctx_new(&ctx, NULL, NULL));
    check(tauec_seckey_generate(ctx, &authority_key, curve));
    check(tauec_authority_new(ctx, &authority, tauec_seckey_public(authority_key)));

    /* Alice asks, the authority answers, and only Alice can compute her private key. */
    tauec_icnr_request *request;
    tauec_icnr_response *response;

    check(tauec_seckey_generate(ctx, &secret, curve));
    check(tauec_icnr_blind(ctx, &request, secret));
    check(tauec_icnr_ttp(ctx, &response, authority_key, request, id, id_len));
    check(tauec_icnr_finalkey(authority, &key, secret, response));

    /* She sends the message with her identity, the compact certificate and the signature. */
    uint8_t sig[TAUEC_MAX_SIGNATURE_BYTES];
    size_t sig_len = sizeof sig, len;
    const uint8_t *compact = tauec_icnr_cert_compact(tauec_icnr_response_cert(response), &len);

    check(tauec_icnr_sign(authority, sig, &sig_len, key, compact, len, id, id_len, message,
                          sizeof message, "SHA256", 0));
    check(tauec_icnr_verify(authority, compact, len, id, id_len, sig, sig_len, message,
                            sizeof message, "SHA256", 0));
    printf("Good signature from %s, whose certificate has %zu bytes\n", (const char *)id, len);

    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
    tauec_seckey_free(key);
    tauec_seckey_free(secret);
    tauec_seckey_free(authority_key);
    tauec_authority_free(authority);
    tauec_ctx_free(ctx);
    return EXIT_SUCCESS;
}
