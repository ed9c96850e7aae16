/* Doubling and addition in Jacobian coordinates: x = X/Z^2 and y = Y/Z^3. They serve one element
 * and lanes of them alike. Products that do not depend on each other stand together, so that they
 * overlap. */

typedef struct __attribute__((may_alias)) {
    fe x, y, z;
} jacobian;

typedef struct __attribute__((may_alias)) {
    fe x, y;
} affine;

TAUEC_INLINE const tauec_prime_field *field_of(const tauec_curve *c)
{
    return &c->prime_constants->field;
}

/* With the tangent's slope as L/(YZ), where L = (3X^2 + aZ^4)/2, and with T = XY^2:
 *
 *     X' = L^2 - 2T,   Y' = L(T - X') - Y^4,   Z' = YZ.
 *
 * It costs 3M + 4S if a = 0, and 4M + 4S if a = -3, where 3X^2 - 3Z^4 factors. Carrying aZ^4 from
 * one doubling to the next would cost as much. Infinity and the points of order two give Z' = 0. */
TAUEC_INLINE void jacobian_double(const tauec_curve *c, jacobian *p, unsigned count)
{
    const tauec_prime_field *f = field_of(c);
    bool a_is_zero = c->prime_constants->glv != NULL;
    fe l, t, u, yy;

    while (count-- > 0) {
        fe_sqr(f, &l, a_is_zero ? &p->x : &p->z);
        fe_sqr(f, &yy, &p->y);
        if (!a_is_zero) {
            fe_add(f, &u, &p->x, &l);
            fe_sub(f, &l, &p->x, &l);
            fe_mul(f, &l, &l, &u);
        }
        fe_mul(f, &t, &p->x, &yy);
        fe_three_halves(f, &l, &l);
        fe_mul(f, &p->z, &p->z, &p->y);
        fe_add(f, &u, &t, &t);
        fe_sqr_sub(f, &p->x, &l, &u);
        fe_sub(f, &t, &t, &p->x);
        fe_mul_sub_sqr(f, &p->y, &t, &l, &yy);
    }
}

/* The sum of two points that have the same Z (Meloni, WAIFI 2007). With H = X2 - X1, S = Y2 - Y1:
 *
 *     X' = S^2 - H^3 - 2 X1 H^2,   Y' = S(X1 H^2 - X') - Y1 H^3,   Z' = ZH.
 *
 * It costs 4M + 2S, leaves Z' to the caller, and yields p over Z' for nothing. If H = 0 then
 * X' = S^2, which tells equal from opposite summands. p may alias `sum` or `rescaled`. */
static void add_same_z(const tauec_prime_field *f, affine *sum, fe *h, affine *rescaled,
                       const affine *p, const affine *q)
{
    fe s, t, hhh;

    fe_sub(f, h, &q->x, &p->x);
    fe_sqr(f, &t, h);
    fe_sub(f, &s, &q->y, &p->y);
    fe_mul(f, &rescaled->x, &t, &p->x);
    fe_mul(f, &hhh, &t, h);
    fe_add(f, &t, &rescaled->x, &rescaled->x);
    fe_mul(f, &rescaled->y, &p->y, &hhh);
    fe_add(f, &t, &t, &hhh);
    fe_sqr_sub(f, &sum->x, &s, &t);
    fe_sub(f, &t, &rescaled->x, &sum->x);
    fe_mul_sub(f, &sum->y, &t, &s, &rescaled->y);
}

/* p = p + q, where q is scaled to p's Z. */
TAUEC_INLINE void add_scaled(const tauec_prime_field *f, jacobian *p, const affine *q)
{
    affine unused;
    fe h;

    add_same_z(f, (affine *)p, &h, &unused, (affine *)p, q);
    fe_mul(f, &p->z, &p->z, &h);
}

/* r = (x z^2, y z^3), in 3M + S. r may alias p. */
static void rescale(const tauec_prime_field *f, affine *r, const affine *p, const fe *z)
{
    fe zz;

    fe_sqr(f, &zz, z);
    fe_mul(f, &r->y, &p->y, z);
    fe_mul(f, &r->x, &p->x, &zz);
    fe_mul(f, &r->y, &r->y, &zz);
}

/* p = p + q, in 8M + 3S. */
TAUEC_INLINE void add_mixed(const tauec_prime_field *f, jacobian *p, const affine *q)
{
    affine scaled;

    rescale(f, &scaled, q, &p->z);
    add_scaled(f, p, &scaled);
}
