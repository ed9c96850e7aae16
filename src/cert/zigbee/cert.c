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
    uint8_t *issued; /* the caller's certificate */
} draft;

static tauec_status encode(void *arg, tauec_ecqv_cert **cert, const uint8_t *point,
                           size_t point_len)
{
    draft *d = arg;

    TAUEC_TRY(
        tauec_zigbee_cert_set(d->suite, d->bytes, d->len, TAUEC_ZIGBEE_POINT, point, point_len));
    return tauec_ecqv_cert_from_zigbee(d->ctx, cert, d->suite, d->bytes, d->len);
}

static tauec_status begin_draft(draft *d, tauec_ctx *ctx, uint8_t *cert, size_t cert_len,
                                tauec_zigbee_suite suite, const tauec_seckey *authority_key)
{
    if (authority_key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_zigbee_check(suite, cert, cert_len));
    *d = (draft){.ctx = ctx, .suite = suite, .len = cert_len, .issued = cert};
    memcpy(d->bytes, cert, cert_len);
    return tauec_need_same_curve(tauec_zigbee_curve(suite), authority_key->pub.curve);
}

tauec_status tauec_zigbee_issue(tauec_ctx *ctx, uint8_t *r, size_t *r_len, uint8_t *cert,
                                size_t cert_len, tauec_zigbee_suite suite,
                                const tauec_seckey *authority_key, const tauec_pubkey *request)
{
    draft made;

    TAUEC_TRY(begin_draft(&made, ctx, cert, cert_len, suite, authority_key));
    TAUEC_TRY(tauec_ecqv_issue(ctx, r, r_len, authority_key, request, encode, &made));
    memcpy(cert, made.bytes, cert_len);
    return TAUEC_OK;
}

static void end_draft(void *arg, tauec_status status)
{
    draft *d = arg;

    if (status == TAUEC_OK)
        memcpy(d->issued, d->bytes, d->len);
    OPENSSL_free(d);
}

tauec_status tauec_secret_batch_add_zigbee_issue(tauec_secret_batch *batch, uint8_t *r,
                                                 size_t *r_len, uint8_t *cert, size_t cert_len,
                                                 tauec_zigbee_suite suite,
                                                 const tauec_seckey *authority_key,
                                                 const tauec_pubkey *request)
{
    TAUEC_TRY(tauec_secret_batch_open(batch));

    draft *made = OPENSSL_malloc(sizeof *made);
    tauec_status status = made != NULL
                              ? begin_draft(made, batch->ctx, cert, cert_len, suite, authority_key)
                              : TAUEC_ERR_MEMORY;

    if (status == TAUEC_OK)
        status =
            tauec_ecqv_add_issue(batch, r, r_len, authority_key, request, encode, end_draft, made);
    if (status == TAUEC_OK)
        return TAUEC_OK;
    OPENSSL_free(made);
    return tauec_secret_batch_refuse(batch, status);
}
