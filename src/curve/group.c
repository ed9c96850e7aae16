/* Choosing a back end, and checking points. */
#include "curve/batch/lane_ops.h"
#include "curve/binary/arith.h"
#include "curve/contracts.h"
#include "curve/table.h"

void tauec_group_init(tauec_group *g, const tauec_curve *curve, tauec_backends allowed)
{
    *g = (tauec_group){.curve = curve};
    allowed |= 1U << TAUEC_BACKEND_PORTABLE;
    for (unsigned b = 0; b < TAUEC_BACKEND_COUNT; b++) {
        if (allowed >> b & 1 && curve->arith[b] != NULL) {
            g->arith = curve->arith[b];
            g->backend = (tauec_backend)b;
        }
        if (allowed >> b & 1 && curve->lane_ops[b] != NULL) {
            g->lane_ops = curve->lane_ops[b];
            g->batch_backend = (tauec_backend)b;
            if (g->lane_ops->spread != NULL)
                g->spread_ops = g->lane_ops;
        }
    }
    if (g->lane_ops == NULL)
        g->batch_backend = g->backend;
}

bool tauec_on_curve_vartime(const tauec_group *g, const tauec_affine *p)
{
    const tauec_curve *c = g->curve;

    return !p->infinity && tauec_curve_in_field(c, &p->x) && tauec_curve_in_field(c, &p->y) &&
           g->arith->equation->on_curve(c, p);
}

/* Whether kp is infinity, for a finite point of any order and k no longer than the order. */
static bool is_killed_by(const tauec_group *g, const tauec_affine *p, const tauec_int *k)
{
    tauec_affine product;

    if (g->curve->binary && !tauec_int_is_zero(&p->x))
        return g->arith->ladder(g->curve, &product.x, k, g->curve->order.bits, &p->x) != 0;
    tauec_sum_vartime(g, &product, &(tauec_term){k, p, NULL}, 1, TAUEC_SUM_PLAIN);
    return product.infinity != 0;
}

bool tauec_in_subgroup_vartime(const tauec_group *g, const tauec_affine *p,
                               const tauec_table *roots)
{
    const tauec_curve *c = g->curve;

    TAUEC_ASSERT(tauec_on_curve_vartime(g, p));
    if (c->cofactor == 1)
        return true;
    if (c->composite)
        return is_killed_by(g, p, &c->order.value) && !is_killed_by(g, p, &(tauec_int){{4}});
    if (c->binary && c->cofactor <= 4)
        return g->arith->binary->in_subgroup(c, p, tauec_aligned(roots));
    return is_killed_by(g, p, &c->order.value);
}

bool tauec_decompress_vartime(const tauec_group *g, tauec_affine *r, const tauec_int *x,
                              unsigned y_bit, const tauec_table *roots)
{
    return tauec_curve_in_field(g->curve, x) &&
           g->arith->equation->decompress(g->curve, r, x, y_bit, tauec_aligned(roots));
}

void tauec_decompress_many_vartime(const tauec_group *g, tauec_affine *points,
                                   const uint8_t *y_bits, size_t count, const tauec_table *roots)
{
    const tauec_curve *c = g->curve;

    for (size_t i = 0; i < count; i++) {
        tauec_affine *p = &points[i];
        tauec_int x = p->x;

        if (p->infinity || !(c->binary ? tauec_curve_in_field(c, &x) != 0
                                       : tauec_decompress_vartime(g, p, &x, y_bits[i], roots)))
            *p = (tauec_affine){.infinity = TAUEC_TRUE};
    }
    if (c->binary)
        g->arith->binary->decompress_many(c, points, y_bits, count, tauec_aligned(roots));
}

unsigned tauec_y_bit(const tauec_group *g, const tauec_affine *p)
{
    return g->arith->equation->y_bit(g->curve, p);
}
