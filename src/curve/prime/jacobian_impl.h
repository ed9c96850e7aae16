/* Doubling and addition in Jacobian coordinates: x = X/Z^2 and y = Y/Z^3. "curve/arith.h" has the
 * contracts. Products that do not depend on each other stand together, so that they overlap. */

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
static void jacobian_twice(const tauec_curve *c, tauec_proj *r, unsigned count)
{
    const tauec_prime_field *f = field_of(c);
    bool a_is_zero = c->prime_constants->a_is_zero;
    jacobian *p = (jacobian *)r;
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
        fe_half(f, &u, &l);
        fe_add(f, &l, &l, &u);
        fe_sqr(f, &yy, &yy);
        fe_sqr(f, &p->x, &l);
        fe_add(f, &u, &t, &t);
        fe_mul(f, &p->z, &p->z, &p->y);
        fe_sub(f, &p->x, &p->x, &u);
        fe_sub(f, &t, &t, &p->x);
        fe_mul(f, &t, &t, &l);
        fe_sub(f, &p->y, &t, &yy);
    }
}

/* r = r + q, or r - q, where q's X and Y are scaled to the same Z as r's. With H = X2 - X1 and
 * S = Y2 - Y1:
 *
 *     X' = S^2 - H^3 - 2 X1 H^2,   Y' = S(X1 H^2 - X') - Y1 H^3,   Z' = ZH.
 *
 * It costs 5M + 2S. If H = 0 then Z' = 0 and X' = S^2, which tells equal from opposite summands. */
static void add_same_z(const tauec_prime_field *f, jacobian *r, const affine *q)
{
    fe h, s, hh, hhh;

    fe_sub(f, &h, &q->x, &r->x);
    fe_sqr(f, &hh, &h);
    fe_sub(f, &s, &q->y, &r->y);
    fe_mul(f, &r->z, &r->z, &h);
    fe_mul(f, &hhh, &hh, &h);
    fe_mul(f, &hh, &hh, &r->x);
    fe_sqr(f, &r->x, &s);
    fe_add(f, &h, &hh, &hh);
    fe_mul(f, &r->y, &r->y, &hhh);
    fe_sub(f, &r->x, &r->x, &hhh);
    fe_sub(f, &r->x, &r->x, &h);
    fe_sub(f, &hh, &hh, &r->x);
    fe_mul(f, &hh, &hh, &s);
    fe_sub(f, &r->y, &hh, &r->y);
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

/* 8M + 3S */
static void jacobian_add_entry(const tauec_curve *c, tauec_proj *r, const uint64_t *q,
                               tauec_mask negate)
{
    const tauec_prime_field *f = field_of(c);
    jacobian *p = (jacobian *)r;
    affine scaled;

    fe_copy(&scaled.x, &((const affine *)q)->x);
    fe_negate_if(f, &scaled.y, &((const affine *)q)->y, negate);
    rescale(f, &scaled, &scaled, &p->z);
    add_same_z(f, p, &scaled);
}

/* 12M + 4S */
static void jacobian_add(const tauec_curve *c, tauec_proj *r, const tauec_proj *q,
                         tauec_mask negate)
{
    const tauec_prime_field *f = field_of(c);
    jacobian *p = (jacobian *)r, other = *(const jacobian *)q;

    fe_negate_if(f, &other.y, &other.y, negate);
    rescale(f, (affine *)&other, (affine *)&other, &p->z);
    rescale(f, (affine *)p, (affine *)p, &other.z);
    fe_mul(f, &p->z, &p->z, &other.z);
    add_same_z(f, p, (affine *)&other);
}

static void jacobian_set(const tauec_curve *c, tauec_proj *r, const uint64_t *entry,
                         tauec_mask negate)
{
    const tauec_prime_field *f = field_of(c);
    const affine *q = (const affine *)entry;
    jacobian *p = (jacobian *)r;

    fe_copy(&p->x, &q->x);
    fe_negate_if(f, &p->y, &q->y, negate);
    fe_copy(&p->z, fe_view(&f->one));
}

static tauec_mask jacobian_x_is_zero(const tauec_curve *c, const tauec_proj *p)
{
    (void)c;
    return fe_is_zero(&((const jacobian *)p)->x);
}

static tauec_mask jacobian_z_is_zero(const tauec_curve *c, const tauec_proj *p)
{
    (void)c;
    return fe_is_zero(&((const jacobian *)p)->z);
}
