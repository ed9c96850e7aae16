/* Converting points and signatures between their formats. */
#include <tauec/point.h>

#include "api/context.h"
#include "protocol/signature.h"

tauec_status tauec_point_convert(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                 const tauec_curve *curve, const uint8_t *in, size_t in_len,
                                 tauec_point_form form)
{
    if (ctx == NULL || curve == NULL || !tauec_readable(in, in_len))
        return TAUEC_ERR_ARGUMENT;

    const tauec_env env = tauec_ctx_env(ctx, curve, TAUEC_USES_ROOTS);
    tauec_affine p;

    TAUEC_TRY(tauec_sec1_decode_on_curve(&env, &p, in, in_len));
    return tauec_deliver_point(env.group, out, out_len, &p, form);
}

/* Reads the format that `flags` selects, and writes the other. */
static tauec_status convert(const tauec_curve *curve, uint8_t *out, size_t *out_len,
                            const uint8_t *sig, size_t sig_len, unsigned flags)
{
    tauec_signature signature;
    uint8_t other[TAUEC_MAX_SIGNATURE_BYTES];

    if (curve == NULL || !tauec_readable(sig, sig_len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_signature_decode(curve, &signature, sig, sig_len, flags));
    return tauec_deliver(out, out_len, other,
                         tauec_signature_encode(curve, other, &signature, flags ^ TAUEC_SIG_RAW));
}

tauec_status tauec_signature_to_raw(const tauec_curve *curve, uint8_t *out, size_t *out_len,
                                    const uint8_t *sig, size_t sig_len)
{
    return convert(curve, out, out_len, sig, sig_len, 0);
}

tauec_status tauec_signature_to_der(const tauec_curve *curve, uint8_t *out, size_t *out_len,
                                    const uint8_t *sig, size_t sig_len)
{
    return convert(curve, out, out_len, sig, sig_len, TAUEC_SIG_RAW);
}
