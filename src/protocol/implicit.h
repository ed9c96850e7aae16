/* The steps of issuing that ICNR and ECQV share. */
#ifndef TAUEC_PROTOCOL_IMPLICIT_H
#define TAUEC_PROTOCOL_IMPLICIT_H

#include "api/authority.h"

/* p = request + jG, the point that a certificate publishes. False if the secret j will not do. */
bool tauec_implicit_point(tauec_domain *domain, tauec_affine *p, const tauec_affine *request,
                          const tauec_int *j);

/* Makes the holder's key from its secret d, which it wipes. TAUEC_ERR_RESPONSE_MISMATCH unless the
 * public half is the extracted point. */
TAUEC_MUST_USE tauec_status tauec_implicit_key(const tauec_authority *authority, tauec_seckey **key,
                                               tauec_int *d, const tauec_affine *extracted);

#endif
