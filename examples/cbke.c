/* Certifies two Zigbee devices, which then establish a link key. */
#include <string.h>

#include "check.h"

#define SUITE TAUEC_ZIGBEE_SUITE_2

typedef struct {
    uint8_t cert[TAUEC_ZIGBEE_MAX_CERT_BYTES];
    size_t cert_len;
    tauec_seckey *key, *ephemeral;
    tauec_cbke *cbke;
    uint8_t tag[TAUEC_ZIGBEE_BLOCK_BYTES], link_key[TAUEC_ZIGBEE_BLOCK_BYTES];
} device;

static tauec_ctx *ctx;
static tauec_authority *authority;

/* What happens in the factory. */
static void certify(device *d, const tauec_seckey *authority_key, uint8_t number)
{
    const uint8_t address[8] = {0x02, [7] = number};
    uint8_t r[TAUEC_MAX_SCALAR_BYTES];
    size_t r_len = sizeof r;
    tauec_seckey *secret;
    tauec_ecqv_cert *cert;

    d->cert_len = sizeof d->cert;
    check(tauec_seckey_generate(ctx, &secret, tauec_zigbee_curve(SUITE)));
    check(tauec_zigbee_cert_blank(SUITE, d->cert, &d->cert_len));
    check(tauec_zigbee_cert_set(SUITE, d->cert, d->cert_len, TAUEC_ZIGBEE_SUBJECT, address,
                                sizeof address));
    check(tauec_zigbee_issue(ctx, r, &r_len, d->cert, d->cert_len, SUITE, authority_key,
                             tauec_seckey_public(secret)));
    check(tauec_ecqv_cert_from_zigbee(ctx, &cert, SUITE, d->cert, d->cert_len));
    check(tauec_ecqv_accept(authority, &d->key, secret, cert, r, r_len));
    tauec_ecqv_cert_free(cert);
    tauec_seckey_free(secret);
}

/* Makes the device's tag, once the peer has sent its certificate and its ephemeral public key. */
static void answer(device *d, tauec_cbke_role role, const device *peer)
{
    check(tauec_cbke_new(authority, &d->cbke, role, d->key, d->cert, d->cert_len, d->ephemeral,
                         peer->cert, peer->cert_len, tauec_seckey_public(peer->ephemeral)));
    tauec_cbke_tag(d->cbke, d->tag);
}

/* The peer's tag releases the link key. */
static void finish(device *d, const device *peer)
{
    check(tauec_cbke_confirm(d->cbke, d->link_key, peer->tag, sizeof peer->tag));
    tauec_cbke_free(d->cbke);
    tauec_seckey_free(d->ephemeral);
    tauec_seckey_free(d->key);
}

int main(void)
{
    const tauec_curve *curve = tauec_zigbee_curve(SUITE);
    tauec_seckey *authority_key;
    device meter, gateway;

    check(tauec_ctx_new(&ctx, NULL, NULL));
    check(tauec_seckey_generate(ctx, &authority_key, curve));
    check(tauec_authority_new(ctx, &authority, tauec_seckey_public(authority_key)));
    certify(&meter, authority_key, 1);
    certify(&gateway, authority_key, 2);

    check(tauec_seckey_generate(ctx, &meter.ephemeral, curve));
    check(tauec_seckey_generate(ctx, &gateway.ephemeral, curve));
    answer(&meter, TAUEC_CBKE_INITIATOR, &gateway);
    answer(&gateway, TAUEC_CBKE_RESPONDER, &meter);
    finish(&gateway, &meter);
    finish(&meter, &gateway);

    bool agreed = memcmp(meter.link_key, gateway.link_key, sizeof meter.link_key) == 0;

    puts(agreed ? "Both devices have the same link key" : "The link keys differ");
    tauec_seckey_free(authority_key);
    tauec_authority_free(authority);
    tauec_ctx_free(ctx);
    return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
