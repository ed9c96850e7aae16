#include "cert/ecqv/cert.h"

tauec_status tauec_ecqv_cert_from_digest(tauec_ctx *ctx, tauec_ecqv_cert **cert,
                                         const tauec_curve *curve, tauec_span point,
                                         tauec_span digest, tauec_ecqv_truncation truncation)
{
    tauec_ecqv_cert made;

    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(tauec_pubkey_init(ctx, &made.p, curve, point.data, point.len));
    TAUEC_TRY(tauec_ecqv_set_digest(curve, &made, digest, truncation == TAUEC_ECQV_TRUNCATE_SEC4));
    *cert = OPENSSL_memdup(&made, sizeof made);
    return *cert != NULL ? TAUEC_OK : TAUEC_ERR_MEMORY;
}

tauec_status tauec_ecqv_cert_new(tauec_ctx *ctx, tauec_ecqv_cert **cert, const tauec_curve *curve,
                                 const uint8_t *encoded, size_t encoded_len, const uint8_t *point,
                                 size_t point_len, const char *hash,
                                 tauec_ecqv_truncation truncation)
{
    uint8_t digest[EVP_MAX_MD_SIZE];
    const tauec_hash *fetched;

    if (!TAUEC_RESET(cert) || ctx == NULL || curve == NULL ||
        !tauec_readable(encoded, encoded_len) || !tauec_readable(point, point_len) ||
        (truncation != TAUEC_ECQV_TRUNCATE_SEC4 && truncation != TAUEC_ECQV_TRUNCATE_ECDSA))
        return TAUEC_ERR_ARGUMENT;
    if (encoded_len < curve->field_bytes) /* too short to hold the point */
        return TAUEC_ERR_CERT_LENGTH;
    TAUEC_TRY(tauec_fetch_hash(&ctx->platform, &fetched, hash));
    if (!fetched->modern)
        return TAUEC_ERR_HASH_REFUSED;
    TAUEC_TRY(tauec_digest(digest, fetched, encoded, encoded_len));
    return tauec_ecqv_cert_from_digest(ctx, cert, curve, (tauec_span){point, point_len},
                                       (tauec_span){digest, fetched->size}, truncation);
}

void tauec_ecqv_cert_free(tauec_ecqv_cert *cert)
{
    OPENSSL_free(cert);
}

tauec_status tauec_ecqv_item_set_key(tauec_verify_item *item, const tauec_authority *authority,
                                     const tauec_ecqv_cert *cert)
{
    if (authority == NULL || cert == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_same_curve(authority->w.key.curve, cert->p.curve));
    tauec_verify_item_set_authority(item, authority);
    tauec_ecqv_set_key(&item->input, &authority->w.key.point, cert);
    return TAUEC_OK;
}
