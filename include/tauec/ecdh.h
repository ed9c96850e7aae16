/* Elliptic-curve Diffie-Hellman (SEC 1, 3.3). */
#ifndef TAUEC_ECDH_H
#define TAUEC_ECDH_H

#include <tauec/key.h>

TAUEC_BEGIN_DECLS

/* Multiply by the cofactor too (SEC 1, 3.3.2). Both sides must agree on it. */
#define TAUEC_ECDH_COFACTOR 1U

/* Writes the x-coordinate of key * peer, big-endian, in tauec_curve_field_bytes bytes. It is a
 * secret, but not a uniform one: pass it through a key derivation function.
 *
 * On the Oakley curves a peer can learn the two lowest bits of a key that is used again. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecdh(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                                 const tauec_seckey *key, const tauec_pubkey *peer,
                                                 unsigned flags);

TAUEC_END_DECLS

#endif
