/* The function behind both butterfly keys and linkage values. */
#ifndef TAUEC_CERT_IEEE1609_AES_H
#define TAUEC_CERT_IEEE1609_AES_H

#include "api/context.h"

#define TAUEC_DOT2_BLOCK 16

/* Replaces each block x by AES-128(key, x) XOR x, as in Davies and Meyer's hash. All is secret. */
TAUEC_MUST_USE tauec_status tauec_dot2_davies_meyer(tauec_ctx *ctx,
                                                    uint8_t (*blocks)[TAUEC_DOT2_BLOCK],
                                                    size_t count,
                                                    const uint8_t key[TAUEC_DOT2_BLOCK]);

#endif
