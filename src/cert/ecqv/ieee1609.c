/* The implicit certificates of IEEE 1609.2, where e = SHA-256(SHA-256(tbs) || SHA-256(issuer)). */
#include <openssl/obj_mac.h>
#include <openssl/sha.h>

#include "cert/ecqv/cert.h"

/* In COER, the first bit of a sequence says whether extensions follow its last ordinary field, and
 * a choice starts with 0x80 plus its index. That field is the choice reconstructionValue, which
 * holds the choice compressed-y-0 or compressed-y-1, whose indices are SEC 1's first bytes. */
#define HAS_EXTENSIONS 0x80
#define CHOICE 0x80
#define RECONSTRUCTION_VALUE (CHOICE + 1)
#define POINT_BYTES 33

static tauec_status read_point(uint8_t point[POINT_BYTES], const uint8_t *tbs, size_t len)
{
    if (len < 2 + POINT_BYTES)
        return TAUEC_ERR_CERT_LENGTH;

    const uint8_t *value = tbs + len - POINT_BYTES;

    if ((tbs[0] & HAS_EXTENSIONS) != 0 || value[-1] != RECONSTRUCTION_VALUE ||
        (value[0] & ~1) != CHOICE + TAUEC_POINT_COMPRESSED)
        return TAUEC_ERR_CERT_ENCODING;
    memcpy(point, value, POINT_BYTES);
    point[0] -= CHOICE;
    return TAUEC_OK;
}

tauec_status tauec_ecqv_cert_from_ieee1609(tauec_ctx *ctx, tauec_ecqv_cert **cert,
                                           const tauec_curve *curve, const uint8_t *tbs,
                                           size_t tbs_len, const uint8_t *issuer_cert,
                                           size_t issuer_cert_len)
{
    uint8_t point[POINT_BYTES], hashes[2 * SHA256_DIGEST_LENGTH];
    const tauec_hash *sha256;

    if (!TAUEC_RESET(cert) || ctx == NULL || curve == NULL || !tauec_readable(tbs, tbs_len) ||
        !tauec_readable(issuer_cert, issuer_cert_len))
        return TAUEC_ERR_ARGUMENT;
    if (tauec_curve_nid(curve) != NID_X9_62_prime256v1 &&
        tauec_curve_nid(curve) != NID_brainpoolP256r1)
        return TAUEC_ERR_CERT_SUITE;
    if (issuer_cert_len == 0)
        return TAUEC_ERR_CERT_LENGTH;
    TAUEC_TRY(read_point(point, tbs, tbs_len));
    TAUEC_TRY(tauec_fetch_hash(&ctx->platform, &sha256, NULL));
    TAUEC_TRY(tauec_digest(hashes, sha256, tbs, tbs_len));
    TAUEC_TRY(tauec_digest(hashes + SHA256_DIGEST_LENGTH, sha256, issuer_cert, issuer_cert_len));
    return tauec_ecqv_cert_new(ctx, cert, curve, hashes, sizeof hashes, point, sizeof point, NULL,
                               TAUEC_ECQV_TRUNCATE_ECDSA);
}
