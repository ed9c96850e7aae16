/* The pair (r, s) and its two formats. */
#ifndef TAUEC_PROTOCOL_SIGNATURE_H
#define TAUEC_PROTOCOL_SIGNATURE_H

#include <tauec/signature.h>

#include "curve/curve.h"
#include "protocol/span.h"

typedef struct {
    tauec_int r, s;
} tauec_signature;

static inline bool tauec_signature_flags_known(unsigned flags)
{
    return (flags & ~(TAUEC_SIG_RAW | TAUEC_SIG_DETERMINISTIC | TAUEC_SIG_LOW_S)) == 0;
}

/* Sets `low` to the smaller of s and n - s, for s < n. They may alias. */
void tauec_signature_low_s(const tauec_curve *curve, tauec_int *low, const tauec_int *s);

/* Writes the signature and returns its length, which for r, s < n is at most tauec_signature_bytes.
 * It applies TAUEC_SIG_LOW_S as well as TAUEC_SIG_RAW. */
size_t tauec_signature_encode(const tauec_curve *curve, uint8_t *out,
                              const tauec_signature *signature, unsigned flags);

/* Reads r and s. They are no longer than the order, but need not be in range. */
TAUEC_MUST_USE tauec_status tauec_signature_decode(const tauec_curve *curve,
                                                   tauec_signature *signature, const uint8_t *in,
                                                   size_t len, unsigned flags);

#endif
