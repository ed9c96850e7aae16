/* AES-MMO and its keyed form (the Zigbee Specification, B.6 and B.1.4). All data may be secret. */
#ifndef TAUEC_CERT_ZIGBEE_MMO_H
#define TAUEC_CERT_ZIGBEE_MMO_H

#include <tauec/zigbee.h>

#include "api/context.h"

#define TAUEC_MMO_BYTES TAUEC_ZIGBEE_BLOCK_BYTES

/* The hash of the pieces, end to end. */
TAUEC_MUST_USE tauec_status tauec_mmo(tauec_ctx *ctx, uint8_t out[TAUEC_MMO_BYTES],
                                      const tauec_span *pieces, size_t count);

/* HMAC over that hash. */
TAUEC_MUST_USE tauec_status tauec_mmo_mac(tauec_ctx *ctx, uint8_t out[TAUEC_MMO_BYTES],
                                          const uint8_t key[TAUEC_MMO_BYTES],
                                          const tauec_span *pieces, size_t count);

#endif
