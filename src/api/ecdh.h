/* The last step of a key agreement. */
#ifndef TAUEC_API_ECDH_H
#define TAUEC_API_ECDH_H

#include "api/key.h"

/* Writes the x-coordinate of kp, or of hkp, in the field's length, for a finite p of the subgroup.
 * TAUEC_ERR_POINT_INFINITY if there is none. Secret: k and out. */
TAUEC_MUST_USE tauec_status tauec_shared_x(const tauec_group *group, uint8_t *out,
                                           const tauec_int *k, const tauec_affine *p,
                                           bool with_cofactor);

#endif
