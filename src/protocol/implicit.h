/* The steps of issuing that ICNR and ECQV share. */
#ifndef TAUEC_PROTOCOL_IMPLICIT_H
#define TAUEC_PROTOCOL_IMPLICIT_H

#include "protocol/verify_input.h"

/* p = request + jG, the point that a certificate publishes, given jG, which it declassifies. False
 * if either is infinity, and the authority must then take another j. */
bool tauec_implicit_point(const tauec_group *group, tauec_affine *p, const tauec_affine *request,
                          tauec_affine *jg);

/* q = the key of `input`. TAUEC_ERR_RESPONSE_MISMATCH unless its private half is the secret d. */
TAUEC_MUST_USE tauec_status tauec_implicit_check_key(const tauec_env *env, tauec_affine *q,
                                                     tauec_verify_input *input, const tauec_int *d);

#endif
