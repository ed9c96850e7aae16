/* The key derivations of HPKE (RFC 9180), for the ECIES profile and the provider's KEM. */
#ifndef TAUEC_API_HPKE_H
#define TAUEC_API_HPKE_H

#include <tauec/context.h>

#include "protocol/span.h"

#define TAUEC_HPKE_MAX_SECRET_BYTES 64
#define TAUEC_HPKE_NONCE_BYTES 12

/* DHKEM on one curve (7.1). */
typedef struct {
    int nid;
    uint8_t id;
    const char *hash;
    size_t secret_len;
} tauec_hpke_kem;

/* NULL if the curve has none, or is NULL. */
const tauec_hpke_kem *tauec_hpke_kem_of(const tauec_curve *curve);

/* The identifiers of HKDF with a hash (7.2) and of an AEAD (7.3), or 0 if the RFC has none. */
uint8_t tauec_hpke_kdf_id(const EVP_MD *hash);
uint8_t tauec_hpke_aead_id(const EVP_CIPHER *cipher);

/* ExtractAndExpand (4.1): writes the KEM's secret_len bytes. Secret: dh and `secret`. */
TAUEC_MUST_USE tauec_status tauec_hpke_shared_secret(tauec_ctx *ctx, uint8_t *secret,
                                                     const tauec_hpke_kem *kem, tauec_span dh,
                                                     tauec_span kem_context);

/* One candidate of DeriveKeyPair (7.1.3), before its top bits are masked. Secret: ikm and out. */
TAUEC_MUST_USE tauec_status tauec_hpke_key_candidate(tauec_ctx *ctx, uint8_t *out, size_t len,
                                                     const tauec_hpke_kem *kem, tauec_span ikm,
                                                     uint8_t counter);

/* KeySchedule in base mode (5.1): writes the cipher's key and then base_nonce. The hash, by name,
 * and the cipher must have identifiers. Secret: `secret` and out. */
TAUEC_MUST_USE tauec_status tauec_hpke_key_schedule(tauec_ctx *ctx, uint8_t *out,
                                                    const tauec_hpke_kem *kem, const char *hash,
                                                    const EVP_CIPHER *cipher, const uint8_t *secret,
                                                    tauec_span info);

#endif
