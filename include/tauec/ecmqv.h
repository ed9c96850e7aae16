/* Elliptic-curve MQV (SEC 1, 3.4): key agreement in which each side has two keys. */
#ifndef TAUEC_ECMQV_H
#define TAUEC_ECMQV_H

#include <tauec/key.h>

TAUEC_BEGIN_DECLS

/* Writes the shared x-coordinate, big-endian, in tauec_curve_field_bytes bytes. The cofactor is
 * always included. `key` and `peer` are the long-term keys; make a new `ephemeral` for each run.
 *
 * The result is a secret, but not a uniform one: pass it through a key derivation function. Only
 * the holder of `peer` can know it, and nothing shows that they do until they have used it. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecmqv(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                                  const tauec_seckey *key,
                                                  const tauec_seckey *ephemeral,
                                                  const tauec_pubkey *peer,
                                                  const tauec_pubkey *peer_ephemeral);

TAUEC_END_DECLS

#endif
