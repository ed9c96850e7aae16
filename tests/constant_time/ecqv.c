/* ECQV's issuing and accepting, ECMQV, and Zigbee's key establishment. */
#include <string.h>

#include "draft.h"

/* The other cases cover both ways to multiply the generator. */
CASE(ecqv_issue_and_accept, PRIME_ORDER)
{
    uint8_t r[TAUEC_MAX_SCALAR_BYTES];
    size_t len = sizeof r;
    draft issued = {.s = s};
    tauec_authority *authority;
    tauec_ecqv_cert *cert;
    tauec_seckey *key;

    REQUIRE_OK(tauec_authority_new(s->ctx, &authority, tauec_seckey_public(s->other)));
    REQUIRE_OK(tauec_ecqv_issue(s->ctx, r, &len, s->other, tauec_seckey_public(s->key),
                                encode_draft, &issued));
    REQUIRE_PUBLIC(r, len);
    REQUIRE_OK(read_draft(&issued, &cert));
    REQUIRE_OK(tauec_ecqv_accept(authority, &key, s->key, cert, r, len));
    REQUIRE_OK(tauec_seckey_to_bytes(r, &len, key));
    REQUIRE_SECRET(r, len);
    tauec_seckey_free(key);
    tauec_ecqv_cert_free(cert);
    tauec_authority_free(authority);
}

CASE(ecmqv, PRIME_ORDER)
{
    uint8_t shared[TAUEC_MAX_FIELD_BYTES] = {0};
    size_t len = sizeof shared;

    REQUIRE_OK(tauec_ecmqv(s->ctx, shared, &len, s->key, s->other, tauec_seckey_public(s->other),
                           tauec_seckey_public(s->key)));
    REQUIRE_SECRET(shared, len);
}

/* One device, whose ephemeral key is the secret of its request, plays both parts. */
static void establish(const subject *s, tauec_zigbee_suite suite)
{
    const tauec_pubkey *request = tauec_seckey_public(s->key);
    uint8_t bytes[TAUEC_ZIGBEE_MAX_CERT_BYTES], r[TAUEC_MAX_SCALAR_BYTES];
    uint8_t tag[TAUEC_ZIGBEE_BLOCK_BYTES], link_key[TAUEC_ZIGBEE_BLOCK_BYTES] = {0};
    size_t len = sizeof bytes, r_len = sizeof r;
    tauec_authority *authority;
    tauec_ecqv_cert *cert;
    tauec_seckey *key;
    tauec_cbke *u, *v;

    REQUIRE_OK(tauec_authority_new(s->ctx, &authority, tauec_seckey_public(s->other)));
    REQUIRE_OK(tauec_zigbee_cert_blank(suite, bytes, &len));
    REQUIRE_OK(tauec_zigbee_issue(s->ctx, r, &r_len, bytes, len, suite, s->other, request));
    REQUIRE_OK(tauec_ecqv_cert_from_zigbee(s->ctx, &cert, suite, bytes, len));
    REQUIRE_OK(tauec_ecqv_accept(authority, &key, s->key, cert, r, r_len));
    REQUIRE_OK(tauec_cbke_new(authority, &u, TAUEC_CBKE_INITIATOR, key, bytes, len, s->key, bytes,
                              len, request));
    REQUIRE_OK(tauec_cbke_new(authority, &v, TAUEC_CBKE_RESPONDER, key, bytes, len, s->key, bytes,
                              len, request));
    tauec_cbke_tag(u, tag);
    REQUIRE(tauec_cbke_confirm(u, link_key, tag, sizeof tag) == TAUEC_ERR_CONFIRMATION);
    REQUIRE_OK(tauec_cbke_confirm(v, link_key, tag, sizeof tag));
    REQUIRE_SECRET(link_key, sizeof link_key);
    tauec_cbke_free(u);
    tauec_cbke_free(v);
    tauec_seckey_free(key);
    tauec_ecqv_cert_free(cert);
    tauec_authority_free(authority);
}

CASE(zigbee_key_establishment, PRIME_ORDER)
{
    for (tauec_zigbee_suite suite = TAUEC_ZIGBEE_SUITE_1; suite <= TAUEC_ZIGBEE_SUITE_2; suite++)
        if (tauec_curve_equal(s->curve, tauec_zigbee_curve(suite)))
            establish(s, suite);
}
