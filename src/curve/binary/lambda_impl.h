/* Lambda coordinates: x = X/Z and x + y/x = L/Z, with L in the field `y`. Negation adds Z to L.
 * Oliveira, López, Aranha and Rodríguez-Henríquez, "Lambda coordinates for binary elliptic
 * curves", CHES 2013. They cannot hold the point of order two, whose x is 0. */
#ifndef TAUEC_CURVE_BINARY_LAMBDA_IMPL_H
#define TAUEC_CURVE_BINARY_LAMBDA_IMPL_H

#include "curve/binary/point_impl.h"

/* (x^2, x^2 + y, x), which needs no inversion. */
static void lambda_from_affine(const tauec_curve *c, tauec_proj *out, const tauec_affine *p)
{
    point *r = (point *)out;

    (void)c;
    fe_from_words(&r->z, p->x.w);
    fe_from_words(&r->y, p->y.w);
    fe_sqr(&r->x, &r->z);
    fe_add(&r->y, &r->y, &r->x);
}

static void lambda_to_affine(const tauec_curve *c, tauec_affine *r, const tauec_proj *p)
{
    entry e;

    (void)c;
    point_divide(&e, p, 1, false);
    fe_add(&e.y, &e.y, &e.x);
    fe_mul(&e.y, &e.y, &e.x);
    point_export(r, &e, p);
}

static void lambda_normalize(const tauec_curve *c, uint64_t *entries, const tauec_proj *p,
                             size_t count)
{
    (void)c;
    point_divide((entry *)entries, p, count, false);
}

static void lambda_set(const tauec_curve *c, tauec_proj *out, const uint64_t *in, tauec_mask negate)
{
    const entry *q = (const entry *)in;
    point *r = (point *)out;

    (void)c;
    r->x = q->x;
    fe_add_bit(&r->y, &q->y, negate);
    fe_set_word(&r->z, 1);
}

/* With T = L^2 + LZ + aZ^2:  X' = T^2,  Z' = TZ^2,  L' = (XZ)^2 + X' + T LZ + Z'.
 * 4M + 4S, and a product by a. */
FE_HOT void lambda_double_n(const tauec_curve *c, tauec_proj *out, unsigned count)
{
    point *r = (point *)out;

    for (; count > 0; count--) {
        fe lz, xz, zz, t, u;

        fe_mul(&lz, &r->y, &r->z);
        fe_mul(&xz, &r->x, &r->z);
        fe_sqr(&zz, &r->z);
        fe_sqr(&t, &r->y);
        mul_by_a(c, &u, &zz);
        fe_add(&t, &t, &lz);
        fe_add(&t, &t, &u);
        fe_mul(&r->z, &t, &zz);
        fe_sqr(&r->x, &t);
        fe_mul_add_sqr(&u, &t, &lz, &xz);
        fe_add(&u, &u, &r->x);
        fe_add(&r->y, &u, &r->z);
    }
}

static void lambda_add(const tauec_curve *c, tauec_proj *r, const tauec_proj *in, tauec_mask negate)
{
    const point *q = (const point *)in;
    fe l;

    (void)c;
    fe_add_if(&l, &q->y, &q->z, negate);
    lambda_sum((point *)r, &q->x, &l, &q->z);
}

FE_HOT void lambda_add_entry(const tauec_curve *c, tauec_proj *r, const uint64_t *in,
                             tauec_mask negate)
{
    const entry *q = (const entry *)in;
    fe l;

    (void)c;
    fe_add_bit(&l, &q->y, negate);
    lambda_sum((point *)r, &q->x, &l, NULL);
}

#endif
