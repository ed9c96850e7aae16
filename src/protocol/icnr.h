/* The compact certificate: the point D, with the hash of the identity added to its x-coordinate.
 * docs/icnr.md defines the scheme and the letters used here. */
#ifndef TAUEC_PROTOCOL_ICNR_H
#define TAUEC_PROTOCOL_ICNR_H

#include <tauec/icnr.h>

#include "protocol/verify_input.h"

/* What a certificate is bound to. */
typedef struct {
    const tauec_compressed_key *authority;
    tauec_span id;
    uint8_t authority_len[1], id_len[2];
} tauec_icnr_context;

/* Refuses an identity of impossible length. The context points to its inputs. */
TAUEC_MUST_USE tauec_status tauec_icnr_context_init(tauec_icnr_context *context,
                                                    const tauec_compressed_key *authority,
                                                    const uint8_t *id, size_t id_len);

/* Checks the length of a compact certificate. */
TAUEC_MUST_USE tauec_status tauec_icnr_check_compact(const tauec_curve *curve,
                                                     const uint8_t *compact, size_t len);

/* h = H, the context's hash as a field element. */
TAUEC_MUST_USE tauec_status tauec_icnr_hash_context(tauec_domain *domain, tauec_hasher *hasher,
                                                    tauec_int *h,
                                                    const tauec_icnr_context *context);

/* Hashes what comes before the message in the signed data. */
TAUEC_MUST_USE tauec_status tauec_icnr_hash_prefix(tauec_hasher *hasher,
                                                   const tauec_icnr_context *context,
                                                   const uint8_t *compact, size_t compact_len);

/* Writes the certificate for a finite D, and r mod n, which must be checked against 0. */
void tauec_icnr_pack(const tauec_group *group, uint8_t *compact, tauec_int *r_mod_n,
                     const tauec_affine *d, const tauec_int *h);

/* Sets the claim's key to D - rW, with D still compressed. The context is the authority's. */
TAUEC_MUST_USE tauec_status tauec_icnr_unpack(const tauec_authority *authority,
                                              tauec_verify_input *input, tauec_hasher *hasher,
                                              const tauec_icnr_context *context,
                                              const uint8_t *compact, size_t compact_len);

/* q = D - rW, the holder's public key. */
TAUEC_MUST_USE tauec_status tauec_icnr_extract_point(const tauec_authority *authority,
                                                     tauec_affine *q, const uint8_t *compact,
                                                     size_t compact_len, const uint8_t *id,
                                                     size_t id_len);

#endif
