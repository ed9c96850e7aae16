/* The operations of "curve/arith.h" on Jacobian points. */

static void jacobian_double_n(const tauec_curve *c, tauec_proj *r, unsigned count)
{
    jacobian_double(c, (jacobian *)r, count);
}

static void jacobian_add_entry(const tauec_curve *c, tauec_proj *r, const uint64_t *entry,
                               tauec_mask negate)
{
    const tauec_prime_field *f = field_of(c);
    affine q;

    fe_copy(&q.x, &((const affine *)entry)->x);
    fe_negate_if(f, &q.y, &((const affine *)entry)->y, negate);
    add_mixed(f, (jacobian *)r, &q);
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
    add_scaled(f, p, (affine *)&other);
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

static void entry_endomorphism(const tauec_curve *c, uint64_t *r, const uint64_t *entry)
{
    const affine *q = (const affine *)entry;

    fe_mul(field_of(c), &((affine *)r)->x, &q->x, fe_view(&c->prime_constants->glv->beta));
    fe_copy(&((affine *)r)->y, &q->y);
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
