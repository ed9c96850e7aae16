#include "protocol/sec1.h"

size_t tauec_curve_point_bytes(const tauec_curve *curve, tauec_point_form form)
{
    switch (form) {
    case TAUEC_POINT_COMPRESSED:
        return 1 + (size_t)curve->field_bytes;
    case TAUEC_POINT_UNCOMPRESSED:
    case TAUEC_POINT_HYBRID:
        return 1 + 2 * (size_t)curve->field_bytes;
    }
    return 0;
}

size_t tauec_sec1_encode(const tauec_group *group, uint8_t *out, const tauec_affine *p,
                         tauec_point_form form)
{
    size_t len = group->curve->field_bytes;

    out[0] = (uint8_t)form;
    if (form != TAUEC_POINT_UNCOMPRESSED)
        out[0] |= (uint8_t)tauec_y_bit(group, p);
    tauec_int_to_bytes(out + 1, len, &p->x);
    if (form != TAUEC_POINT_COMPRESSED)
        tauec_int_to_bytes(out + 1 + len, len, &p->y);
    return tauec_curve_point_bytes(group->curve, form);
}

static tauec_status read_coordinate(const tauec_curve *curve, tauec_int *r, const uint8_t *in)
{
    tauec_int_from_bytes(r, in, curve->field_bytes);
    return tauec_curve_in_field(curve, r) ? TAUEC_OK : TAUEC_ERR_POINT_ENCODING;
}

tauec_status tauec_sec1_decode_on_curve(const tauec_env *env, tauec_affine *p, const uint8_t *in,
                                        size_t len)
{
    const tauec_group *group = env->group;
    const tauec_curve *curve = group->curve;

    if (len == 0)
        return TAUEC_ERR_POINT_ENCODING;
    if (len == 1 && in[0] == 0)
        return TAUEC_ERR_POINT_INFINITY;

    tauec_point_form form = (tauec_point_form)(in[0] & ~1U);
    unsigned y_bit = in[0] & 1U;
    tauec_int x;

    if (len != tauec_curve_point_bytes(curve, form) || (form == TAUEC_POINT_UNCOMPRESSED && y_bit))
        return TAUEC_ERR_POINT_ENCODING;
    TAUEC_TRY(read_coordinate(curve, &x, in + 1));
    if (form == TAUEC_POINT_COMPRESSED)
        return tauec_decompress_vartime(group, p, &x, y_bit, env->roots)
                   ? TAUEC_OK
                   : TAUEC_ERR_POINT_NOT_ON_CURVE;

    *p = (tauec_affine){.x = x};
    TAUEC_TRY(read_coordinate(curve, &p->y, in + 1 + curve->field_bytes));
    if (!tauec_on_curve_vartime(group, p))
        return TAUEC_ERR_POINT_NOT_ON_CURVE;
    if (form == TAUEC_POINT_HYBRID && tauec_y_bit(group, p) != y_bit)
        return TAUEC_ERR_POINT_ENCODING;
    return TAUEC_OK;
}

tauec_status tauec_sec1_decode(const tauec_env *env, tauec_affine *p, const uint8_t *in, size_t len)
{
    TAUEC_TRY(tauec_sec1_decode_on_curve(env, p, in, len));
    return tauec_in_subgroup_vartime(env->group, p, env->roots) ? TAUEC_OK
                                                                : TAUEC_ERR_POINT_NOT_IN_SUBGROUP;
}
