#include "protocol/sec1.h"

#include <tauec/point.h>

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

tauec_status tauec_sec1_deliver(const tauec_group *group, uint8_t *out, size_t *out_len,
                                const tauec_affine *p, tauec_point_form form)
{
    size_t len = tauec_curve_point_bytes(group->curve, form);

    if (len == 0)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_reserve(out, out_len, len));
    tauec_sec1_encode(group, out, p, form);
    return TAUEC_OK;
}

static tauec_status read_coordinate(const tauec_curve *curve, tauec_int *r, const uint8_t *in)
{
    tauec_int_from_bytes(r, in, curve->field_bytes);
    return tauec_curve_in_field(curve, r) ? TAUEC_OK : TAUEC_ERR_POINT_ENCODING;
}

/* Reads a finite point of the curve, which may lie outside the subgroup. */
static tauec_status decode_on_curve(const tauec_group *group, tauec_affine *p, const uint8_t *in,
                                    size_t len, const tauec_table *roots)
{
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
        return tauec_decompress_vartime(group, p, &x, y_bit, roots) ? TAUEC_OK
                                                                    : TAUEC_ERR_POINT_NOT_ON_CURVE;

    *p = (tauec_affine){.x = x};
    TAUEC_TRY(read_coordinate(curve, &p->y, in + 1 + curve->field_bytes));
    if (!tauec_on_curve_vartime(group, p))
        return TAUEC_ERR_POINT_NOT_ON_CURVE;
    if (form == TAUEC_POINT_HYBRID && tauec_y_bit(group, p) != y_bit)
        return TAUEC_ERR_POINT_ENCODING;
    return TAUEC_OK;
}

tauec_status tauec_sec1_decode(tauec_domain *domain, tauec_affine *p, const uint8_t *in, size_t len)
{
    const tauec_table *roots = tauec_lazy_table_use(&domain->roots);

    TAUEC_TRY(decode_on_curve(&domain->group, p, in, len, roots));
    return tauec_in_subgroup_vartime(&domain->group, p, roots) ? TAUEC_OK
                                                               : TAUEC_ERR_POINT_NOT_IN_SUBGROUP;
}

tauec_status tauec_point_convert(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                 const tauec_curve *curve, const uint8_t *in, size_t in_len,
                                 tauec_point_form form)
{
    if (ctx == NULL || curve == NULL || !tauec_readable(in, in_len))
        return TAUEC_ERR_ARGUMENT;

    tauec_domain *domain = tauec_ctx_domain(ctx, curve);
    tauec_affine p;

    TAUEC_TRY(
        decode_on_curve(&domain->group, &p, in, in_len, tauec_lazy_table_use(&domain->roots)));
    return tauec_sec1_deliver(&domain->group, out, out_len, &p, form);
}
