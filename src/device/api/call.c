#include "api/call.h"

#include "protocol/declassify.h"

tauec_status tauec_need_room(size_t *len, size_t needed)
{
    if (*len >= needed)
        return TAUEC_OK;
    *len = needed;
    return TAUEC_ERR_BUFFER_TOO_SMALL;
}

bool tauec_tags_match(const uint8_t *a, const uint8_t *b, size_t len)
{
    tauec_limb difference = 0;

    while (len-- > 0)
        difference = tauec_barrier(difference | (a[len] ^ b[len]));
    return tauec_reveal(tauec_mask_zero(difference));
}

tauec_status tauec_write_extracted(const tauec_device_curve *curve, uint8_t *pub,
                                   tauec_point_form form, tauec_verify_input *input)
{
    tauec_affine q;

    TAUEC_TRY(tauec_need_form(curve, form));
    TAUEC_TRY(tauec_extract(&curve->env, &q, input));
    tauec_sec1_encode(curve->env.group, pub, &q, form);
    return TAUEC_OK;
}

tauec_status tauec_accept(const tauec_device_curve *curve, uint8_t *key, const uint8_t *request_key,
                          tauec_verify_input *input, tauec_span response, tauec_holder_step *step)
{
    tauec_int number, k;
    tauec_affine q;

    if (!tauec_scalar_read_vartime(tauec_curve_of(curve), &number, response.data, response.len))
        return TAUEC_ERR_RESPONSE_ENCODING;
    TAUEC_TRY(tauec_read_key(curve, &k, request_key));

    const tauec_status status = step(&curve->env, &q, &k, input, &number);

    if (status == TAUEC_OK)
        tauec_int_to_bytes(key, tauec_device_scalar_bytes(curve), &k);
    tauec_wipe(&k, sizeof k);
    return status;
}
