/* The inside of an ECQV certificate. */
#ifndef TAUEC_CERT_ECQV_CERT_H
#define TAUEC_CERT_ECQV_CERT_H

#include <tauec/ecqv.h>

#include "protocol/verify_input.h"

struct tauec_ecqv_cert {
    tauec_pubkey p;      /* on a curve of prime order */
    tauec_int e;         /* in [1, n - 1] */
    tauec_int as_digest; /* the same hash as ECDSA would read it */
};

/* Makes a certificate from its encoded point and its hash. */
TAUEC_MUST_USE tauec_status tauec_ecqv_cert_from_digest(tauec_ctx *ctx, tauec_ecqv_cert **cert,
                                                        const tauec_curve *curve, tauec_span point,
                                                        tauec_span digest,
                                                        tauec_ecqv_truncation truncation);

/* Sets the claim's key to eP + W. */
TAUEC_MUST_USE tauec_status tauec_ecqv_set_key(const tauec_authority *authority,
                                               tauec_verify_input *input,
                                               const tauec_ecqv_cert *cert);

#endif
