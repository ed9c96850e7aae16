/* What ECDH does alike alone and in a batch. */
#ifndef TAUEC_API_AGREE_H
#define TAUEC_API_AGREE_H

#include <tauec/ecdh.h>

#include "api/key.h"

/* Checks the arguments of tauec_ecdh, and sets *out_len. */
TAUEC_MUST_USE tauec_status tauec_ecdh_check(const uint8_t *out, size_t *out_len,
                                             const tauec_seckey *key, const tauec_pubkey *peer,
                                             unsigned flags);

#endif
