/* An implicit certificate for the calls of <tauec/ecqv.h>. */
#include "cert/ieee1609/hash.h"

static tauec_status as_cert_status(tauec_status status)
{
    if (status == TAUEC_OK)
        return TAUEC_OK;
    return status == TAUEC_ERR_TRUNCATED || status == TAUEC_ERR_TOO_LARGE ? TAUEC_ERR_CERT_LENGTH
                                                                          : TAUEC_ERR_CERT_ENCODING;
}

static tauec_status read_parts(tauec_dot2_hashing *h, tauec_ecqv_cert **ecqv,
                               const tauec_curve *curve, tauec_ieee1609_bytes tbs,
                               tauec_ieee1609_bytes issuer_cert)
{
    tauec_coer_reader r = tauec_coer_start(tbs);
    tauec_ieee1609_cert cert = {0}, issuer;
    tauec_dot2_digest digest;

    tauec_coer_require(&r, tbs.len <= TAUEC_IEEE1609_MAX_CERT_BYTES, TAUEC_ERR_TOO_LARGE);
    tauec_dot2_read_tbs(&r, &cert);
    tauec_coer_require(&r, cert.implicit, TAUEC_ERR_COER);
    TAUEC_TRY(as_cert_status(tauec_coer_finish(&r)));
    TAUEC_TRY(as_cert_status(tauec_ieee1609_read_cert(&issuer, issuer_cert.data, issuer_cert.len)));
    TAUEC_TRY(tauec_dot2_hash_cert(h, &digest, &issuer));
    return tauec_dot2_ecqv(h, ecqv, curve, &cert, &digest);
}

tauec_status tauec_ecqv_cert_from_ieee1609(tauec_ctx *ctx, tauec_ecqv_cert **cert,
                                           const tauec_curve *curve, const uint8_t *tbs,
                                           size_t tbs_len, const uint8_t *issuer_cert,
                                           size_t issuer_cert_len)
{
    tauec_dot2_hashing h = {.ctx = ctx};

    if (!TAUEC_RESET(cert) || ctx == NULL || curve == NULL || !tauec_readable(tbs, tbs_len) ||
        !tauec_readable(issuer_cert, issuer_cert_len))
        return TAUEC_ERR_ARGUMENT;

    const tauec_status status = read_parts(&h, cert, curve, (tauec_ieee1609_bytes){tbs, tbs_len},
                                           (tauec_ieee1609_bytes){issuer_cert, issuer_cert_len});

    tauec_hasher_release(&h.hasher);
    return status;
}
