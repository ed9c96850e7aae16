/* Zigbee certificates as ECQV ones, whose e is the whole of their AES-MMO hash. */
#include "cert/ecqv/cert.h"

#include "cert/zigbee/layout.h"
#include "cert/zigbee/mmo.h"

tauec_status tauec_ecqv_cert_from_zigbee(tauec_ctx *ctx, tauec_ecqv_cert **cert,
                                         tauec_zigbee_suite suite, const uint8_t *in, size_t in_len)
{
    uint8_t digest[TAUEC_MMO_BYTES];

    if (!TAUEC_RESET(cert))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_zigbee_check(suite, in, in_len));
    TAUEC_TRY(tauec_zigbee_hash(ctx, digest, in, in_len));
    return tauec_ecqv_cert_from_digest(
        ctx, cert, tauec_zigbee_curve(suite), tauec_zigbee_span(suite, in, TAUEC_ZIGBEE_POINT),
        (tauec_span){digest, sizeof digest}, TAUEC_ECQV_TRUNCATE_SEC4);
}

typedef struct {
    tauec_ctx *ctx;
    tauec_zigbee_suite suite;
    uint8_t bytes[TAUEC_ZIGBEE_MAX_CERT_BYTES];
    size_t len;
} draft;

static tauec_status encode(void *arg, tauec_ecqv_cert **cert, const uint8_t *point,
                           size_t point_len)
{
    draft *d = arg;

    TAUEC_TRY(
        tauec_zigbee_cert_set(d->suite, d->bytes, d->len, TAUEC_ZIGBEE_POINT, point, point_len));
    return tauec_ecqv_cert_from_zigbee(d->ctx, cert, d->suite, d->bytes, d->len);
}

tauec_status tauec_zigbee_issue(tauec_ctx *ctx, uint8_t *r, size_t *r_len, uint8_t *cert,
                                size_t cert_len, tauec_zigbee_suite suite,
                                const tauec_seckey *authority_key, const tauec_pubkey *request)
{
    draft made = {.ctx = ctx, .suite = suite, .len = cert_len};

    if (authority_key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_zigbee_check(suite, cert, cert_len));
    TAUEC_TRY(tauec_need_same_curve(tauec_zigbee_curve(suite), authority_key->pub.curve));
    memcpy(made.bytes, cert, cert_len);
    TAUEC_TRY(tauec_ecqv_issue(ctx, r, r_len, authority_key, request, encode, &made));
    memcpy(cert, made.bytes, cert_len);
    return TAUEC_OK;
}
