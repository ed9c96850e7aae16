#include "api/call.h"

/* The input points to the authority. */
typedef struct {
    tauec_verify_input input;
    tauec_affine authority;
} implicit_key;

TAUEC_NOINLINE tauec_status read_cert(const tauec_device_curve *curve, implicit_key *key,
                                      const tauec_device_ecqv *cert)
{
    tauec_ecqv_cert parsed;

    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(
        tauec_sec1_decode(&curve->env, &key->authority, cert->authority, cert->authority_len));
    TAUEC_TRY(tauec_sec1_decode(&curve->env, &parsed.p.point, cert->point, cert->point_len));
    TAUEC_TRY(tauec_ecqv_set_digest(tauec_curve_of(curve), &parsed,
                                    (tauec_span){cert->digest, cert->digest_len},
                                    !cert->truncate_as_ecdsa));
    tauec_ecqv_set_key(&key->input, &key->authority, &parsed);
    return TAUEC_OK;
}

tauec_status tauec_device_ecqv_accept(const tauec_device_curve *curve, uint8_t *key,
                                      const uint8_t *request_key, const tauec_device_ecqv *cert,
                                      const uint8_t *r, size_t r_len)
{
    implicit_key own;

    TAUEC_TRY(read_cert(curve, &own, cert));
    return tauec_accept(curve, key, request_key, &own.input, (tauec_span){r, r_len},
                        tauec_ecqv_receive);
}

tauec_status tauec_device_ecqv_extract(const tauec_device_curve *curve, uint8_t *pub,
                                       tauec_point_form form, const tauec_device_ecqv *cert)
{
    implicit_key holder;

    TAUEC_TRY(read_cert(curve, &holder, cert));
    return tauec_write_extracted(curve, pub, form, &holder.input);
}

tauec_status tauec_device_ecqv_verify(const tauec_device_curve *curve,
                                      const tauec_device_ecqv *cert, const uint8_t *digest,
                                      size_t digest_len, const uint8_t *sig, size_t sig_len,
                                      unsigned flags)
{
    implicit_key holder;

    TAUEC_TRY(read_cert(curve, &holder, cert));
    return tauec_verify_digest(curve, &holder.input, digest, digest_len, sig, sig_len, flags);
}
