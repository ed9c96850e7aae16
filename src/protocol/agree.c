#include "protocol/agree.h"

#include "protocol/declassify.h"
#include "protocol/scalar.h"

tauec_status tauec_agree_secret(const tauec_curve *curve, uint8_t *out, const tauec_affine *shared)
{
    /* Only k = 0 gives infinity. No key is 0, and ECMQV's k is 0 with probability 1/n. */
    if (tauec_reveal(shared->infinity))
        return TAUEC_ERR_POINT_INFINITY;
    tauec_int_to_bytes(out, curve->field_bytes, &shared->x);
    return TAUEC_OK;
}

tauec_status tauec_agree_dh(const tauec_group *group, uint8_t *out, const tauec_int *k,
                            const tauec_affine *p, bool with_cofactor)
{
    tauec_affine shared;

    shared.infinity = tauec_mul_x(group, &shared.x, k, p, with_cofactor);

    const tauec_status status = tauec_agree_secret(group->curve, out, &shared);

    tauec_wipe(&shared, sizeof shared);
    return status;
}

/* r = (x mod 2^half) + 2^half, where half is half the order's length, rounded up. It is below n. */
static void associate_value(const tauec_curve *curve, tauec_int *r, const tauec_affine *p)
{
    const unsigned half = (curve->order.bits + 1) / 2;
    const uint64_t top = (uint64_t)1 << half % 64;

    *r = (tauec_int){{0}};
    __builtin_memcpy(r->w, p->x.w, half / 64 * sizeof *r->w);
    r->w[half / 64] = top | (p->x.w[half / 64] & (top - 1));
}

/* The shared point is hs (Y + Y' B) with s = x + X' a, where ' is the associate value. */
tauec_status tauec_agree_mqv(const tauec_group *group, uint8_t *out, const tauec_int *a,
                             const tauec_int *x, const tauec_affine *x_point, const tauec_affine *b,
                             const tauec_affine *y)
{
    const tauec_curve *curve = group->curve;
    tauec_int weight, s;
    tauec_affine base;
    const tauec_term terms[] = {{&weight, b, NULL}, {&tauec_scalar_one, y, NULL}};

    associate_value(curve, &weight, y);
    tauec_sum_vartime(group, &base, terms, TAUEC_COUNT(terms), TAUEC_SUM_INTERLEAVED);
    if (base.infinity)
        return TAUEC_ERR_POINT_INFINITY;

    associate_value(curve, &s, x_point);
    tauec_mod_mul(&curve->order, &s, &s, a);
    tauec_mod_add(&curve->order, &s, &s, x);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);

    tauec_status status = tauec_agree_dh(group, out, &s, &base, true);

    tauec_wipe(&s, sizeof s);
    return status;
}
