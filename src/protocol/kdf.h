/* The counter KDFs of ISO 18033-2. KDF2 is also that of X9.63 and SEC 1, 3.6.1. */
#ifndef TAUEC_PROTOCOL_KDF_H
#define TAUEC_PROTOCOL_KDF_H

#include "protocol/platform.h"

/* Where each one's counter starts. */
#define TAUEC_KDF1 0
#define TAUEC_KDF2 1

/* Fills `out` with Hash(z || counter || info) for a 32-bit big-endian counter that rises from the
 * one given, which the caller keeps from wrapping. z comes in `count` pieces. Secret: z and out. */
TAUEC_MUST_USE tauec_status tauec_kdf(tauec_hasher *hasher, uint8_t *out, size_t out_len,
                                      const tauec_hash *hash, uint32_t counter, const tauec_span *z,
                                      size_t count, const uint8_t *info, size_t info_len);

#endif
