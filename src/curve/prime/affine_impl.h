/* Everything that meets affine coordinates: conversions, the curve's equation and compression.
 * "curve/arith.h" has the contracts. */

static void to_model(const tauec_curve *c, affine *r, const tauec_affine *p)
{
    const struct tauec_prime_curve *k = c->prime_constants;

    fe_mul(&k->field, &r->x, fe_view(&p->x), fe_view(&k->x_in));
    fe_mul(&k->field, &r->y, fe_view(&p->y), fe_view(&k->y_in));
}

/* It destroys p. */
static void from_model(const tauec_curve *c, tauec_affine *r, affine *p)
{
    const struct tauec_prime_curve *k = c->prime_constants;

    fe_mul(&k->field, &p->x, &p->x, fe_view(&k->x_out));
    fe_mul(&k->field, &p->y, &p->y, fe_view(&k->y_out));
    fe_to_int(&r->x, &p->x);
    fe_to_int(&r->y, &p->y);
}

static void jacobian_from_affine(const tauec_curve *c, tauec_proj *r, const tauec_affine *p)
{
    to_model(c, (affine *)r, p);
    fe_copy(&((jacobian *)r)->z, fe_view(&field_of(c)->one));
}

static void jacobian_to_affine(const tauec_curve *c, tauec_affine *r, const tauec_proj *p)
{
    const fe *z = &((const jacobian *)p)->z;
    affine point;
    fe inverse;

    r->infinity = fe_is_zero(z);
    fe_invert(field_of(c), &c->field, &inverse, z);
    rescale(field_of(c), &point, (const affine *)p, &inverse);
    from_model(c, r, &point);
    tauec_wipe(&point, sizeof point);
    tauec_wipe(&inverse, sizeof inverse);
}

static void entry_to_affine(const tauec_curve *c, tauec_affine *r, const uint64_t *entry)
{
    affine point = *(const affine *)entry;

    from_model(c, r, &point);
    r->infinity = TAUEC_FALSE;
}

/* Longer runs come from jacobian_odd_multiples, so here an inversion apiece will do. */
static void jacobian_normalize(const tauec_curve *c, uint64_t *entries, const tauec_proj *p,
                               size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fe inverse;

        fe_invert(field_of(c), &c->field, &inverse, &((const jacobian *)&p[i])->z);
        rescale(field_of(c), (affine *)entries + i, (const affine *)&p[i], &inverse);
    }
}

#ifndef TAUEC_MULTIPLES_RUN
#define TAUEC_MULTIPLES_RUN 32
#endif

/* Each multiple is the one before plus 2p, which every addition leaves over the new Z, ready for
 * the next. The ratios of the Zs then take one inverse back along a run. 9M + 3S an entry. */
static void jacobian_odd_multiples(const tauec_curve *c, uint64_t *entries, const tauec_proj *p,
                                   unsigned count)
{
    enum {
        RUN = TAUEC_MULTIPLES_RUN
    };
    const tauec_prime_field *f = field_of(c);
    tauec_proj room = *p;
    jacobian *doubled = (jacobian *)&room;
    affine *out = (affine *)entries, last;
    fe ratios[RUN], inverse;

    jacobian_double_n(c, &room, 1);
    rescale(f, &last, (const affine *)p, &((const jacobian *)p)->y);
    out[0] = last;
    for (unsigned first = 0; first < count; first += RUN) {
        unsigned end = count - first < RUN ? count : first + RUN;

        for (unsigned i = first > 0 ? first : 1; i < end; i++) {
            add_same_z(f, &out[i], &ratios[i - first], (affine *)doubled, (affine *)doubled, &last);
            fe_mul(f, &doubled->z, &doubled->z, &ratios[i - first]);
            last = out[i];
        }
        fe_invert(f, &c->field, &inverse, &doubled->z);
        for (unsigned i = end; i-- > first;) {
            rescale(f, &out[i], &out[i], &inverse);
            if (i > first)
                fe_mul(f, &inverse, &inverse, &ratios[i - first]);
        }
    }
}

static bool jacobian_has_x(const tauec_curve *c, const tauec_proj *p, const tauec_int *x)
{
    const tauec_prime_field *f = field_of(c);
    const jacobian *point = (const jacobian *)p;
    fe scaled, zz;

    fe_mul(f, &scaled, fe_view(x), fe_view(&c->prime_constants->x_in));
    fe_sqr(f, &zz, &point->z);
    fe_mul(f, &scaled, &scaled, &zz);
    return fe_equal(&scaled, &point->x);
}

/* r = x^3 + ax + b on the model. r is not x. */
static void right_hand_side(const struct tauec_prime_curve *k, fe *r, const fe *x)
{
    fe_sqr(&k->field, r, x);
    fe_add(&k->field, r, r, fe_view(&k->a));
    fe_mul(&k->field, r, r, x);
    fe_add(&k->field, r, r, fe_view(&k->b));
}

static bool prime_on_curve(const tauec_curve *c, const tauec_affine *p)
{
    affine point;
    fe wanted;

    to_model(c, &point, p);
    right_hand_side(c->prime_constants, &wanted, &point.x);
    fe_sqr(field_of(c), &point.y, &point.y);
    return fe_equal(&point.y, &wanted);
}

static unsigned prime_y_bit(const tauec_curve *c, const tauec_affine *p)
{
    (void)c;
    return p->y.w[0] & 1;
}

static bool prime_decompress(const tauec_curve *c, tauec_affine *r, const tauec_int *x,
                             unsigned y_bit, const tauec_table *roots)
{
    const struct tauec_prime_curve *k = c->prime_constants;
    affine point;

    (void)roots;
    fe_mul(&k->field, &point.x, fe_view(x), fe_view(&k->x_in));
    right_hand_side(k, &point.y, &point.x);
    if (!fe_sqrt_vartime(&k->field, &point.y, &point.y))
        return false;
    from_model(c, r, &point);
    r->infinity = TAUEC_FALSE;
    if (prime_y_bit(c, r) != y_bit)
        tauec_mod_neg(&c->field, &r->y, &r->y);
    return prime_y_bit(c, r) == y_bit; /* false for y = 0 and an odd bit, since -0 is even too */
}
