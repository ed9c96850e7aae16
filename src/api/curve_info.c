/* What the public API tells about a curve's parameters. */
#include "api/call.h"

_Static_assert(TAUEC_INT_BYTES <= TAUEC_MAX_FIELD_BYTES, "the public sizes cover every curve");

size_t tauec_curve_count(void)
{
    return TAUEC_CURVE_COUNT;
}

const tauec_curve *tauec_curve_at(size_t index)
{
    return index < TAUEC_CURVE_COUNT ? &tauec_curves[index] : NULL;
}

bool tauec_curve_equal(const tauec_curve *a, const tauec_curve *b)
{
    return a->same == b->same;
}

tauec_field_type tauec_curve_field_type(const tauec_curve *curve)
{
    return curve->binary ? TAUEC_FIELD_BINARY : TAUEC_FIELD_PRIME;
}

unsigned tauec_curve_field_bits(const tauec_curve *curve)
{
    return curve->field_bits;
}

unsigned tauec_curve_order_bits(const tauec_curve *curve)
{
    return curve->order.bits;
}

unsigned tauec_curve_cofactor(const tauec_curve *curve)
{
    return curve->cofactor;
}

size_t tauec_curve_field_bytes(const tauec_curve *curve)
{
    return curve->field_bytes;
}

size_t tauec_curve_scalar_bytes(const tauec_curve *curve)
{
    return curve->order_bytes;
}

unsigned tauec_curve_security_bits(const tauec_curve *curve)
{
    return curve->order.bits / 2;
}

tauec_standing tauec_curve_standing(const tauec_curve *curve)
{
    if (tauec_curve_security_bits(curve) < 112)
        return TAUEC_STANDING_WEAK;
    return curve->binary ? TAUEC_STANDING_LEGACY : TAUEC_STANDING_CURRENT;
}

bool tauec_curve_is_koblitz(const tauec_curve *curve)
{
    return curve->koblitz != NULL;
}

bool tauec_curve_is_ecdh_only(const tauec_curve *curve)
{
    return curve->composite;
}

static tauec_status deliver_int(uint8_t *out, size_t *out_len, const tauec_int *value, size_t len)
{
    TAUEC_TRY(tauec_reserve(out, out_len, len));
    tauec_int_to_bytes(out, len, value);
    return TAUEC_OK;
}

static tauec_status deliver_generator(const tauec_curve *curve, uint8_t *out, size_t *out_len,
                                      tauec_point_form form)
{
    tauec_group portable;

    tauec_group_init(&portable, curve, 0);
    return tauec_deliver_point(&portable, out, out_len, &curve->generator, form);
}

tauec_status tauec_curve_param(const tauec_curve *curve, uint8_t *out, size_t *out_len,
                               tauec_param param)
{
    if (curve == NULL)
        return TAUEC_ERR_ARGUMENT;
    switch (param) {
    case TAUEC_PARAM_FIELD:
        /* A polynomial of degree m has m + 1 bits. */
        return deliver_int(out, out_len, &curve->field.value,
                           curve->binary ? curve->field_bits / 8 + 1 : curve->field_bytes);
    case TAUEC_PARAM_A:
        return deliver_int(out, out_len, &curve->a, curve->field_bytes);
    case TAUEC_PARAM_B:
        return deliver_int(out, out_len, &curve->b, curve->field_bytes);
    case TAUEC_PARAM_GENERATOR:
        return deliver_generator(curve, out, out_len, TAUEC_POINT_UNCOMPRESSED);
    case TAUEC_PARAM_ORDER:
        return deliver_int(out, out_len, &curve->order.value, curve->order_bytes);
    }
    return TAUEC_ERR_ARGUMENT;
}

static bool is_number(const tauec_int *value, const uint8_t *in, size_t len)
{
    tauec_int given;

    if (!tauec_readable(in, len))
        return false;
    for (; len > 0 && *in == 0; len--)
        in++;
    if (len > TAUEC_INT_BYTES)
        return false;
    tauec_int_from_bytes(&given, in, len);
    return tauec_int_equal(&given, value);
}

static bool is_generator(const tauec_curve *curve, const uint8_t *in, size_t len)
{
    uint8_t own[TAUEC_MAX_POINT_BYTES];
    size_t own_len = sizeof own;

    return in != NULL && len > 0 &&
           deliver_generator(curve, own, &own_len, (tauec_point_form)(in[0] & ~1U)) == TAUEC_OK &&
           own_len == len && memcmp(own, in, len) == 0;
}

const tauec_curve *tauec_curve_from_params(tauec_field_type type, const uint8_t *field,
                                           size_t field_len, const uint8_t *a, size_t a_len,
                                           const uint8_t *b, size_t b_len, const uint8_t *generator,
                                           size_t generator_len, const uint8_t *order,
                                           size_t order_len)
{
    for (const tauec_curve *c = tauec_curves; c < tauec_curves + TAUEC_CURVE_COUNT; c++) {
        if (type == tauec_curve_field_type(c) && is_number(&c->order.value, order, order_len) &&
            is_number(&c->field.value, field, field_len) && is_number(&c->a, a, a_len) &&
            is_number(&c->b, b, b_len) && is_generator(c, generator, generator_len))
            return c;
    }
    return NULL;
}
