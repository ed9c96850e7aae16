/* López-Dahab coordinates: x = X/Z and y = Y/Z^2. Negation adds XZ to Y. They cost a few more
 * squares than lambda coordinates, and hold every point on the curve. The formulas' names are
 * those of the Explicit-Formulas Database. */
#ifndef TAUEC_CURVE_BINARY_LOPEZ_DAHAB_IMPL_H
#define TAUEC_CURVE_BINARY_LOPEZ_DAHAB_IMPL_H

#include "curve/binary/point_impl.h"

static void ld_from_affine(const tauec_curve *c, tauec_proj *out, const tauec_affine *p)
{
    point *r = (point *)out;

    (void)c;
    fe_from_words(&r->x, p->x.w);
    fe_from_words(&r->y, p->y.w);
    fe_set_word(&r->z, 1);
}

static void ld_to_affine(const tauec_curve *c, tauec_affine *r, const tauec_proj *p)
{
    entry e;

    (void)c;
    point_divide(&e, p, 1, true);
    point_export(r, &e, p);
}

static void ld_entry_to_affine(const tauec_curve *c, tauec_affine *r, const uint64_t *in)
{
    (void)c;
    fe_to_int(&r->x, &((const entry *)in)->x);
    fe_to_int(&r->y, &((const entry *)in)->y);
    r->infinity = TAUEC_FALSE;
}

static void ld_normalize(const tauec_curve *c, uint64_t *entries, const tauec_proj *p, size_t count)
{
    (void)c;
    point_divide((entry *)entries, p, count, true);
}

static void ld_set(const tauec_curve *c, tauec_proj *out, const uint64_t *in, tauec_mask negate)
{
    const entry *q = (const entry *)in;
    point *r = (point *)out;

    (void)c;
    r->x = q->x;
    fe_add_if(&r->y, &q->y, &q->x, negate);
    fe_set_word(&r->z, 1);
}

/* López and Dahab, SAC 1998:
 *
 *     Z' = X^2 Z^2,   X' = X^4 + bZ^4,   Y' = bZ^4 Z' + X' (aZ' + Y^2 + bZ^4).
 *
 * 4M + 5S, and a product by a. Infinity and the point of order two both give Z' = 0. */
static void ld_double_n(const tauec_curve *c, tauec_proj *out, unsigned count)
{
    point *r = (point *)out;
    fe b, xx, zz, t;

    fe_from_words(&b, c->b.w);
    for (; count > 0; count--) {
        fe_sqr(&xx, &r->x);
        fe_sqr(&zz, &r->z);
        fe_mul(&r->z, &xx, &zz);
        fe_sqr(&zz, &zz);
        fe_mul(&zz, &zz, &b);
        fe_sqr(&xx, &xx);
        fe_add(&r->x, &xx, &zz);
        fe_sqr(&r->y, &r->y);
        mul_by_a(c, &t, &r->z);
        fe_add(&t, &t, &r->y);
        fe_add(&t, &t, &zz);
        fe_mul(&t, &t, &r->x);
        fe_mul(&zz, &zz, &r->z);
        fe_add(&r->y, &t, &zz);
    }
}

/* add-2005-dl. With A = X1 Z2, B = X2 Z1, G = Y1 Z2^2, H = Y2 Z1^2, F = (A + B)^2 and
 * J = (G + H)(A + B):
 *
 *     Z' = F Z1 Z2,   X' = A (H + B^2) + B (G + A^2),   Y' = (AJ + FG) F + (J + Z') X'.
 *
 * 13M + 4S, and 1M for the sign. Equal summands have A = B and G = H; opposite ones, A = B. */
static void ld_add(const tauec_curve *c, tauec_proj *out, const tauec_proj *in, tauec_mask negate)
{
    const point *q = (const point *)in;
    point *r = (point *)out;
    fe a, b, aa, bb, f, g, h, j, t;

    (void)c;
    fe_mul(&a, &r->x, &q->z);
    fe_mul(&b, &q->x, &r->z);
    fe_sqr(&g, &q->z);
    fe_mul(&g, &g, &r->y);
    fe_mul(&t, &q->x, &q->z);
    fe_add_if(&t, &q->y, &t, negate);
    fe_sqr(&h, &r->z);
    fe_mul(&h, &h, &t);
    fe_sqr(&aa, &a);
    fe_sqr(&bb, &b);
    fe_add(&f, &aa, &bb);
    fe_add(&j, &g, &h);
    fe_add(&t, &a, &b);
    fe_mul(&j, &j, &t);

    fe_mul(&t, &r->z, &q->z);
    fe_mul(&r->z, &t, &f);

    fe_add(&h, &h, &bb);
    fe_mul(&h, &h, &a);
    fe_add(&t, &g, &aa);
    fe_mul(&t, &t, &b);
    fe_add(&r->x, &h, &t);

    fe_mul(&a, &a, &j);
    fe_mul(&g, &g, &f);
    fe_add(&a, &a, &g);
    fe_mul(&a, &a, &f);
    fe_add(&j, &j, &r->z);
    fe_mul(&j, &j, &r->x);
    fe_add(&r->y, &a, &j);
}

/* madd-2005-dl. With A = Y + yZ^2, B = X + xZ and C = BZ:
 *
 *     Z' = C^2,   X' = A^2 + C (A + B^2 + aC),   Y' = (xZ' + X')(AC + Z') + (x + y) Z'^2.
 *
 * 8M + 5S, and a product by a. Equal summands have A = B = 0, and opposite ones B = 0 alone. */
static void ld_add_entry(const tauec_curve *curve, tauec_proj *out, const uint64_t *in,
                         tauec_mask negate)
{
    const entry *q = (const entry *)in;
    point *r = (point *)out;
    fe y, a, b, c, t;

    fe_add_if(&y, &q->y, &q->x, negate);
    fe_sqr(&a, &r->z);
    fe_mul(&a, &a, &y);
    fe_add(&a, &a, &r->y);
    fe_mul(&b, &q->x, &r->z);
    fe_add(&b, &b, &r->x);
    fe_mul(&c, &b, &r->z);

    fe_sqr(&r->z, &c);

    fe_sqr(&b, &b);
    mul_by_a(curve, &t, &c);
    fe_add(&t, &t, &b);
    fe_add(&t, &t, &a);
    fe_mul_add_sqr(&r->x, &c, &t, &a);

    fe_mul(&t, &q->x, &r->z);
    fe_add(&t, &t, &r->x);
    fe_mul(&a, &a, &c);
    fe_add(&a, &a, &r->z);
    fe_mul(&t, &t, &a);
    fe_add(&y, &y, &q->x);
    fe_sqr(&b, &r->z);
    fe_mul(&y, &y, &b);
    fe_add(&r->y, &t, &y);
}

#endif
