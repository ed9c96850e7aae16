#include "api/call.h"
#include "protocol/declassify.h"

size_t tauec_device_scalar_bytes(const tauec_device_curve *curve)
{
    return tauec_curve_of(curve)->order_bytes;
}

size_t tauec_device_field_bytes(const tauec_device_curve *curve)
{
    return tauec_curve_of(curve)->field_bytes;
}

size_t tauec_device_point_bytes(const tauec_device_curve *curve, tauec_point_form form)
{
    return tauec_curve_point_bytes(tauec_curve_of(curve), form);
}

tauec_status tauec_read_key(const tauec_device_curve *curve, tauec_int *d, const uint8_t *key)
{
    tauec_int_from_bytes(d, key, tauec_device_scalar_bytes(curve));

    /* The status tells whether the number is a key at all. */
    if (tauec_reveal(tauec_scalar_in_range(tauec_curve_of(curve), d)))
        return TAUEC_OK;
    tauec_wipe(d, sizeof *d);
    return TAUEC_ERR_KEY_RANGE;
}

tauec_status tauec_draw_key(const tauec_device_curve *curve, tauec_int *d)
{
    uint8_t candidate[TAUEC_INT_BYTES];
    tauec_random_pool pool = {candidate, tauec_device_scalar_bytes(curve), 0};
    const tauec_env env = {.group = curve->env.group, .pool = &pool};
    const tauec_status status = tauec_scalar_random(&env, d);

    tauec_wipe(candidate, sizeof candidate);
    return status;
}

static tauec_status write_public(const tauec_device_curve *curve, uint8_t *pub,
                                 tauec_point_form form, const tauec_int *d)
{
    tauec_affine q;

    TAUEC_TRY(tauec_need_form(curve, form));
    TAUEC_TRY(tauec_key_public_point(&curve->env, &q, d));
    tauec_sec1_encode(curve->env.group, pub, &q, form);
    return TAUEC_OK;
}

tauec_status tauec_device_keygen(const tauec_device_curve *curve, uint8_t *key, uint8_t *pub,
                                 tauec_point_form form)
{
    tauec_int d;
    tauec_status status = tauec_draw_key(curve, &d);

    if (status == TAUEC_OK)
        status = write_public(curve, pub, form, &d);
    if (status == TAUEC_OK)
        tauec_int_to_bytes(key, tauec_device_scalar_bytes(curve), &d);
    tauec_wipe(&d, sizeof d);
    return status;
}

tauec_status tauec_device_public_key(const tauec_device_curve *curve, uint8_t *pub,
                                     tauec_point_form form, const uint8_t *key)
{
    tauec_int d;

    TAUEC_TRY(tauec_read_key(curve, &d, key));

    const tauec_status status = write_public(curve, pub, form, &d);

    tauec_wipe(&d, sizeof d);
    return status;
}
