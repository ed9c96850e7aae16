/* Checking, compressing and decompressing points of y^2 + xy = x^3 + ax^2 + b. */
#ifndef TAUEC_CURVE_BINARY_VALIDATE_IMPL_H
#define TAUEC_CURVE_BINARY_VALIDATE_IMPL_H

#include "curve/binary/arith.h"
#include "field/gf2m_invert_impl.h"
#include "field/gf2m_solve_impl.h"

/* r = x + a */
static void plus_a(const tauec_curve *c, fe *r, const fe *x)
{
    fe a;

    fe_from_words(&a, c->a.w);
    fe_add(r, x, &a);
}

static bool on_curve(const tauec_curve *c, const tauec_affine *p)
{
    fe x, y, t, u;

    fe_from_words(&x, p->x.w);
    fe_from_words(&y, p->y.w);
    plus_a(c, &t, &x);
    fe_mul(&t, &t, &x);
    fe_add(&t, &t, &y);
    fe_mul_add_sqr(&t, &t, &x, &y);
    fe_from_words(&u, c->b.w);
    fe_add(&t, &t, &u);
    return fe_is_zero(&t) != 0;
}

/* A point is twice another exactly when s^2 + s = x + a has a root s. Its halves then have
 * x-coordinates whose squares are y + sx and y + sx + x. With cofactor 4, Tr(a) = Tr(x) = 0, so the
 * halves are doubles in turn exactly when Tr(y + sx) = 0. */
static bool in_subgroup(const tauec_curve *c, const tauec_affine *p, const tauec_table *roots)
{
    fe x, y, t;

    fe_from_words(&x, p->x.w);
    plus_a(c, &t, &x);
    if (fe_trace(&t) != 0)
        return false;
    if (c->cofactor == 2)
        return true;
    fe_solve_vartime(&t, &t, (const fe_roots *)roots);
    fe_mul(&t, &t, &x);
    fe_from_words(&y, p->y.w);
    fe_add(&t, &t, &y);
    return fe_trace(&t) == 0;
}

static unsigned lowest_bit(const fe *a)
{
    fe t;

    fe_canonical(&t, a);
    return fe_word(&t, 0) & 1;
}

/* The lowest bit of y/x, or 0 if x = 0. */
static unsigned y_bit(const tauec_curve *c, const tauec_affine *p)
{
    fe x, y;

    (void)c;
    fe_from_words(&x, p->x.w);
    fe_from_words(&y, p->y.w);
    fe_invert(&x, &x);
    fe_mul(&y, &y, &x);
    return lowest_bit(&y);
}

/* y = xz, where z^2 + z = x + a + b/x^2 and z has the given lowest bit. */
static bool solve_for_y(const tauec_curve *c, tauec_int *y, const fe *x, const fe *x_inverse,
                        unsigned bit, const tauec_table *roots)
{
    fe z;

    fe_from_words(&z, c->sqrt_b.w);
    fe_mul(&z, &z, x_inverse);
    fe_sqr(&z, &z);
    fe_add(&z, &z, x);
    plus_a(c, &z, &z);
    if (fe_trace(&z) != 0)
        return false;
    fe_solve_vartime(&z, &z, (const fe_roots *)roots);
    fe_add_bit(&z, &z, lowest_bit(&z) ^ bit);
    fe_mul(&z, &z, x);
    fe_to_int(y, &z);
    return true;
}

/* Inverts every x at once, keeping the product of the earlier ones in each point's y. */
static void decompress_many(const tauec_curve *c, tauec_affine *points, const uint8_t *y_bits,
                            size_t count, const tauec_table *roots)
{
    fe product, x, x_inverse;

    fe_set_word(&product, 1);
    for (tauec_affine *p = points; p < points + count; p++) {
        if (p->infinity || tauec_int_is_zero(&p->x))
            continue;
        fe_to_int(&p->y, &product);
        fe_from_words(&x, p->x.w);
        fe_mul(&product, &product, &x);
    }
    fe_invert(&product, &product);
    while (count-- > 0) {
        tauec_affine *p = &points[count];

        if (p->infinity)
            continue;
        if (tauec_int_is_zero(&p->x)) {
            p->y = c->sqrt_b;
            continue;
        }
        fe_from_words(&x, p->x.w);
        fe_from_words(&x_inverse, p->y.w);
        fe_mul(&x_inverse, &x_inverse, &product);
        fe_mul(&product, &product, &x);
        if (!solve_for_y(c, &p->y, &x, &x_inverse, y_bits[count], roots))
            *p = (tauec_affine){.infinity = TAUEC_TRUE};
    }
}

static bool decompress(const tauec_curve *c, tauec_affine *r, const tauec_int *x, unsigned bit,
                       const tauec_table *roots)
{
    *r = (tauec_affine){.x = *x};
    decompress_many(c, r, &(uint8_t){(uint8_t)bit}, 1, roots);
    return !r->infinity;
}

static void roots_fill(tauec_table *roots)
{
    fe_roots_fill((fe_roots *)roots);
}

#endif
