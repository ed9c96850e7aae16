/* Key agreement. Each function writes an x-coordinate in the field's length, or returns
 * TAUEC_ERR_POINT_INFINITY. The points are finite and in the subgroup. Secret: scalars and out. */
#ifndef TAUEC_PROTOCOL_AGREE_H
#define TAUEC_PROTOCOL_AGREE_H

#include "protocol/env.h"

/* The x-coordinate of a shared point that the caller has worked out, and which may be infinity. */
TAUEC_MUST_USE tauec_status tauec_agree_secret(const tauec_curve *curve, uint8_t *out,
                                               const tauec_affine *shared);

/* ECDH: the x-coordinate of kp, or of hkp with the cofactor h (SEC 1, 3.3). */
TAUEC_MUST_USE tauec_status tauec_agree_dh(const tauec_group *group, uint8_t *out,
                                           const tauec_int *k, const tauec_affine *p,
                                           bool with_cofactor);

/* ECMQV (SEC 1, 3.4), from our static key a and ephemeral pair (x, X), and the peer's static and
 * ephemeral points B and Y. */
TAUEC_MUST_USE tauec_status tauec_agree_mqv(const tauec_group *group, uint8_t *out,
                                            const tauec_int *a, const tauec_int *x,
                                            const tauec_affine *x_point, const tauec_affine *b,
                                            const tauec_affine *y);

#endif
