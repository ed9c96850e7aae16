/* Points as bytes (SEC 1, 2.3.3 and 2.3.4, with X9.62's hybrid form). */
#ifndef TAUEC_PROTOCOL_SEC1_H
#define TAUEC_PROTOCOL_SEC1_H

#include <tauec/curve.h>

#include "protocol/env.h"

/* Writes a finite point, and returns its length. Constant-time in the point. */
size_t tauec_sec1_encode(const tauec_group *group, uint8_t *out, const tauec_affine *p,
                         tauec_point_form form);

/* Reads a finite point of the subgroup, with the errors of tauec_pubkey_from_bytes. */
TAUEC_MUST_USE tauec_status tauec_sec1_decode(const tauec_env *env, tauec_affine *p,
                                              const uint8_t *in, size_t len);

/* The same for a point that may lie outside the subgroup. */
TAUEC_MUST_USE tauec_status tauec_sec1_decode_on_curve(const tauec_env *env, tauec_affine *p,
                                                       const uint8_t *in, size_t len);

static inline tauec_mask tauec_affine_equal(const tauec_affine *p, const tauec_affine *q)
{
    return tauec_int_equal(&p->x, &q->x) & tauec_int_equal(&p->y, &q->y) &
           ~(p->infinity ^ q->infinity);
}

#endif
