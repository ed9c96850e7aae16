/* The key agreement and the KDF, whose output can be read at any offset. */
#ifndef TAUEC_ECIES_DERIVE_H
#define TAUEC_ECIES_DERIVE_H

#include "ecies/format.h"

/* It starts as {.ecies = ...}, and must be released. */
typedef struct {
    const tauec_ecies *ecies;
    uint8_t *input; /* the secret input Z, then the shared information; or else the keys */
    size_t z_len, info_len;
    tauec_hasher hasher;
} tauec_ecies_kdf;

/* Keys the KDF with the secret that k and the point share, and with the ephemeral point u, encoded
 * as the KDF takes it. Only HPKE reads `recipient`. Secret: k, which is in [1, n - 1]. The point is
 * finite and in the subgroup. */
TAUEC_MUST_USE tauec_status tauec_ecies_kdf_agree(tauec_ecies_kdf *kdf, const tauec_group *group,
                                                  const tauec_int *k, const tauec_affine *point,
                                                  tauec_span u, const tauec_affine *recipient);

/* Restarts the KDF with this secret as its only input. */
TAUEC_MUST_USE tauec_status tauec_ecies_kdf_reseed(tauec_ecies_kdf *kdf, tauec_span seed);

/* How many bytes the format's KDF can give, if it is one that the option kdf names. */
uint64_t tauec_ecies_kdf_capacity(const tauec_ecies_format *f);

/* XORs data with the output from `offset` on, which must lie within the capacity. */
TAUEC_MUST_USE tauec_status tauec_ecies_kdf_mask(tauec_ecies_kdf *kdf, uint8_t *data, size_t len,
                                                 uint64_t offset);

/* Replaces the *len bytes of data by their digest, for which there is room. */
TAUEC_MUST_USE tauec_status tauec_ecies_hash_in_place(tauec_hasher *hasher, uint8_t *data,
                                                      size_t *len, const tauec_hash *hash);

void tauec_ecies_kdf_release(tauec_ecies_kdf *kdf);

#endif
