/* Montgomery's ladder on x = X/Z: López and Dahab, CHES 1999. It keeps two points p0 and p1 that
 * differ by the input, whose x-coordinate is x. With T0 = X0 Z1 and T1 = X1 Z0:
 *
 *     2 p0:     Z = X0^2 Z0^2,     X = X0^4 + b Z0^4
 *     p0 + p1:  Z = (T0 + T1)^2,   X = xZ + T0 T1
 *
 * Neither has an exception while x != 0, so it can start at infinity, which is (1, 0). */
#ifndef TAUEC_CURVE_BINARY_LADDER_IMPL_H
#define TAUEC_CURVE_BINARY_LADDER_IMPL_H

#include "curve/binary/arith.h"
#include "field/gf2m_invert_impl.h"

#if VEC_LANES == 1

typedef struct {
    fe x[2], z[2], input, sqrt_b;
} ladder_state;

static void ladder_start(const tauec_curve *c, ladder_state *s, const tauec_int *px)
{
    fe_from_words(&s->input, px->w);
    fe_from_words(&s->sqrt_b, c->sqrt_b.w);
    fe_set_word(&s->x[0], 1);
    fe_set_word(&s->z[0], 0);
    s->x[1] = s->input;
    fe_set_word(&s->z[1], 1);
}

TAUEC_INLINE void ladder_swap_if(ladder_state *s, tauec_mask swap)
{
    fe_swap_if(&s->x[0], &s->x[1], swap);
    fe_swap_if(&s->z[0], &s->z[1], swap);
}

/* (p0, p1) = (2 p0, p0 + p1). 6M + 4S. */
FE_HOT void ladder_step(ladder_state *s)
{
    fe t0, t1, xx, zz, t;

    fe_mul(&t0, &s->x[0], &s->z[1]);
    fe_mul(&t1, &s->x[1], &s->z[0]);
    fe_sqr(&zz, &s->z[0]);
    fe_sqr(&xx, &s->x[0]);
    fe_add(&t, &t0, &t1);
    fe_sqr(&s->z[1], &t);
    fe_mul(&t, &zz, &s->sqrt_b);
    fe_mul(&s->z[0], &xx, &zz);
    fe_add(&t, &t, &xx);
    fe_sqr(&s->x[0], &t);
    fe_mul_add_mul(&s->x[1], &s->input, &s->z[1], &t0, &t1);
}

static void ladder_first_z(fe *z, const ladder_state *s)
{
    *z = s->z[0];
}

#else

#include "field/gf2m_two_lanes_impl.h"

/* Lane i holds p_i. */
typedef struct {
    fe x[1], z, b_and_input;
} ladder_state;

static void ladder_start(const tauec_curve *c, ladder_state *s, const tauec_int *px)
{
    fe zero, one, b, input;

    fe_set_word(&zero, 0);
    fe_set_word(&one, 1);
    fe_from_words(&b, c->b.w);
    fe_from_words(&input, px->w);
    fe_blend_lanes(&s->b_and_input, &b, &input);
    fe_blend_lanes(s->x, &one, &input);
    fe_blend_lanes(&s->z, &zero, &one);
}

TAUEC_INLINE void ladder_swap_if(ladder_state *s, tauec_mask swap)
{
    fe x, z;

    fe_swap_lanes(&x, s->x);
    fe_swap_lanes(&z, &s->z);
    fe_swap_if(s->x, &x, swap);
    fe_swap_if(&s->z, &z, swap);
}

/* (p0 | p1) = (2 p0 | p0 + p1). 3M + 3S. */
FE_HOT void ladder_step(ladder_state *s)
{
    fe zero, t, t_swapped, squares, u, v;

    fe_set_word(&zero, 0);
    fe_swap_lanes(&u, &s->z);
    fe_mul(&t, s->x, &u); /* T0 | T1 */
    fe_blend_lanes(&u, s->x, &u);
    fe_sqr(&squares, &u); /* X0^2 | Z0^2 */

    fe_swap_lanes(&t_swapped, &t);
    fe_swap_lanes(&v, &squares);
    fe_blend_lanes(&v, &v, &t_swapped); /* Z0^2 | T0 */
    fe_blend_lanes(&u, &squares, &t);   /* X0^2 | T1 */
    fe_mul(&u, &u, &v);
    fe_blend_lanes(&t, &zero, &t);
    fe_add(&v, &v, &t);
    fe_sqr(&v, &v); /* Z0^4 | the sum's Z */

    fe_blend_lanes(&s->z, &u, &v);
    fe_blend_lanes(&squares, &squares, &zero);
    fe_mul_add_sqr(&v, &v, &s->b_and_input, &squares);
    fe_blend_lanes(&u, &zero, &u);
    fe_add(s->x, &v, &u);
}

static void ladder_first_z(fe *z, const ladder_state *s)
{
    fe_first_lanes(z, &s->z, &s->z);
}

#endif

static tauec_mask ladder(const tauec_curve *c, tauec_int *x, const tauec_int *k, unsigned bits,
                         const tauec_int *px)
{
    tauec_mask swapped = TAUEC_FALSE, infinity;
    ladder_state s;
    fe t;

    ladder_start(c, &s, px);
    while (bits-- > 0) {
        tauec_mask bit = tauec_mask_odd(k->w[bits / 64] >> bits % 64);

        ladder_swap_if(&s, swapped ^ bit);
        ladder_step(&s);
        swapped = bit;
    }
    ladder_swap_if(&s, swapped);

    ladder_first_z(&t, &s);
    infinity = fe_is_zero(&t);
    fe_invert(&t, &t);
    fe_mul(&t, &t, &s.x[0]);
    fe_to_int(x, &t);
    tauec_wipe(&s, sizeof s);
    tauec_wipe(&t, sizeof t);
    return infinity;
}

#endif
