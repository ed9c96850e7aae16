/* An ECQV certificate in the making. */
#ifndef TAUEC_TESTS_CONSTANT_TIME_DRAFT_H
#define TAUEC_TESTS_CONSTANT_TIME_DRAFT_H

#include <string.h>

#include "check.h"

/* The certificate is its point alone. */
typedef struct {
    const subject *s;
    uint8_t bytes[TAUEC_MAX_POINT_BYTES];
    size_t len;
} draft;

static inline tauec_status read_draft(const draft *d, tauec_ecqv_cert **cert)
{
    return tauec_ecqv_cert_new(d->s->ctx, cert, d->s->curve, d->bytes, d->len, d->bytes, d->len,
                               NULL, TAUEC_ECQV_TRUNCATE_SEC4);
}

static inline tauec_status encode_draft(void *arg, tauec_ecqv_cert **cert, const uint8_t *point,
                                        size_t len)
{
    draft *d = arg;

    REQUIRE_PUBLIC(point, len);
    memcpy(d->bytes, point, d->len = len);
    return read_draft(d, cert);
}

#endif
