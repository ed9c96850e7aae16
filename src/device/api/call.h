/* What the functions of <tauec/device.h> share: reading and writing their bytes. */
#ifndef TAUEC_DEVICE_CALL_H
#define TAUEC_DEVICE_CALL_H

#include <tauec/device.h>

#include "protocol/ecqv.h"
#include "protocol/scalar.h"

/* Its table for public scalars is the comb too. */
struct tauec_device_curve {
    tauec_env env;
};

static inline const tauec_curve *tauec_curve_of(const tauec_device_curve *curve)
{
    return curve->env.group->curve;
}

static inline tauec_status tauec_need_prime_order(const tauec_device_curve *curve)
{
    return tauec_curve_of(curve)->composite ? TAUEC_ERR_CURVE_ECDH_ONLY : TAUEC_OK;
}

static inline tauec_status tauec_need_form(const tauec_device_curve *curve, tauec_point_form form)
{
    return tauec_device_point_bytes(curve, form) != 0 ? TAUEC_OK : TAUEC_ERR_ARGUMENT;
}

/* Checks that a buffer of *len bytes holds `needed`, or else sets *len to that. */
TAUEC_MUST_USE tauec_status tauec_need_room(size_t *len, size_t needed);

/* Reads a private key, or gives TAUEC_ERR_KEY_RANGE and leaves 0. */
TAUEC_MUST_USE tauec_status tauec_read_key(const tauec_device_curve *curve, tauec_int *d,
                                           const uint8_t *key);

/* Draws a private key, asking the board for one candidate at a time. */
TAUEC_MUST_USE tauec_status tauec_draw_key(const tauec_device_curve *curve, tauec_int *d);

/* Whether two secret strings are equal, which becomes public. */
bool tauec_tags_match(const uint8_t *a, const uint8_t *b, size_t len);

/* ECDSA's last steps, for an input whose key is set. */
TAUEC_MUST_USE tauec_status tauec_verify_digest(const tauec_device_curve *curve,
                                                tauec_verify_input *input, const uint8_t *digest,
                                                size_t digest_len, const uint8_t *sig,
                                                size_t sig_len, unsigned flags);

/* Writes the key of an input that has an authority. */
TAUEC_MUST_USE tauec_status tauec_write_extracted(const tauec_device_curve *curve, uint8_t *pub,
                                                  tauec_point_form form, tauec_verify_input *input);

/* The holder's step of either scheme, such as tauec_ecqv_receive, on bytes. */
typedef tauec_status tauec_holder_step(const tauec_env *env, tauec_affine *q, tauec_int *k,
                                       tauec_verify_input *input, const tauec_int *response);

TAUEC_MUST_USE tauec_status tauec_accept(const tauec_device_curve *curve, uint8_t *key,
                                         const uint8_t *request_key, tauec_verify_input *input,
                                         tauec_span response, tauec_holder_step *step);

#endif
