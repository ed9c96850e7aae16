/* What the protocols use of "curve/group.h". */
#include "curve/arith.h"
#include "field/wipe.h"

/* How far below its caller a multiplication keeps secrets. */
#define STACK_PRODUCT (96 * sizeof(void *) + 40 * TAUEC_INT_BYTES)

bool tauec_on_curve_vartime(const tauec_group *g, const tauec_affine *p)
{
    const tauec_curve *c = g->curve;

    return !p->infinity && tauec_curve_in_field(c, &p->x) && tauec_curve_in_field(c, &p->y) &&
           g->arith->ops->on_curve(c, p);
}

bool tauec_in_subgroup_by_traces(const tauec_group *g, const tauec_affine *p)
{
    return g->arith->ops->in_subgroup(g->curve, p, NULL);
}

static bool is_killed_by(const tauec_group *g, const tauec_affine *p, const tauec_int *k)
{
    tauec_proj product;

    tauec_mul_plain(g, &product, k, p);
    return g->arith->ops->z_is_zero(g->curve, &product) != 0;
}

bool tauec_in_subgroup_by_order(const tauec_group *g, const tauec_affine *p)
{
    return is_killed_by(g, p, &g->curve->order.value) &&
           !(g->curve->composite && is_killed_by(g, p, &(tauec_int){{4}}));
}

bool tauec_in_subgroup_vartime(const tauec_group *g, const tauec_affine *p,
                               const tauec_table *roots)
{
    (void)roots;
    return g->arith->in_subgroup == NULL || g->arith->in_subgroup(g, p);
}

bool tauec_decompress_vartime(const tauec_group *g, tauec_affine *r, const tauec_int *x,
                              unsigned y_bit, const tauec_table *roots)
{
    return tauec_curve_in_field(g->curve, x) &&
           g->arith->ops->decompress(g->curve, r, x, y_bit, roots);
}

unsigned tauec_y_bit(const tauec_group *g, const tauec_affine *p)
{
    return g->arith->ops->y_bit(g->curve, p);
}

static void multiply(const tauec_group *g, tauec_proj *r, const tauec_int *k, const tauec_affine *p,
                     const tauec_table *comb)
{
    if (comb != NULL)
        tauec_mul_comb(g, r, k, comb);
    else
        g->arith->mul(g, r, k, p);
}

void tauec_mul(const tauec_group *g, tauec_affine *r, const tauec_int *k, const tauec_affine *p,
               const tauec_table *comb)
{
    tauec_proj product;

    multiply(g, &product, k, p, comb);
    g->arith->ops->to_affine(g->curve, r, &product);
    tauec_wipe(&product, sizeof product);
    tauec_wipe_stack(STACK_PRODUCT);
}

void tauec_times_cofactor(const tauec_curve *c, tauec_int *r, const tauec_int *k)
{
    unsigned bit = 1;

    while (bit <= c->cofactor / 2)
        bit *= 2;
    for (*r = *k; (bit /= 2) > 0;) {
        tauec_mod_add(&c->order, r, r, r);
        if (c->cofactor & bit)
            tauec_mod_add(&c->order, r, r, k);
    }
}

tauec_mask tauec_mul_x(const tauec_group *g, tauec_int *x, const tauec_int *k,
                       const tauec_affine *p, bool with_cofactor)
{
    tauec_affine product;

    if (with_cofactor)
        tauec_times_cofactor(g->curve, x, k);
    tauec_mul(g, &product, with_cofactor ? x : k, p, NULL);
    *x = product.x;

    const tauec_mask infinity = product.infinity;

    tauec_wipe(&product, sizeof product);
    return infinity;
}

TAUEC_NOINLINE void sum_quickly(const tauec_group *g, tauec_proj *r, const tauec_term *term,
                                const tauec_term *fixed)
{
    tauec_entry entries[TAUEC_WINDOW_ENTRIES];

    g->arith->fill(g, entries, term->point);
    g->arith->sum(g, r, term->scalar, entries, fixed);
}

/* r = a term, plus the one with a comb if there is one. If the quick way ends at infinity, it may
 * have met an exception, and the code for secrets does it again. */
static void sum_pair(const tauec_group *g, tauec_proj *r, tauec_proj *scratch,
                     const tauec_term *term, const tauec_term *fixed)
{
    if (fixed == NULL && tauec_int_fits(term->scalar, 1) && tauec_int_bit(term->scalar, 0)) {
        g->arith->ops->from_affine(g->curve, r, term->point);
        return;
    }
    sum_quickly(g, r, term, fixed);
    if (!g->arith->ops->z_is_zero(g->curve, r))
        return;
    multiply(g, r, term->scalar, term->point, NULL);
    if (fixed != NULL) {
        multiply(g, scratch, fixed->scalar, fixed->point, fixed->table);
        tauec_add_complete(g, r, scratch);
    }
}

/* For finite points and a prime order. Only the first term's table is read, and it is a comb. No
 * two variable points share their doublings, which would need both their tables on the stack. */
static void sum_all(const tauec_group *g, tauec_proj *r, const tauec_term *terms, size_t count)
{
    const tauec_term *end = terms + count;
    const tauec_term *fixed = count > 1 && terms->table != NULL ? terms++ : NULL;
    tauec_proj product;

    sum_pair(g, r, &product, terms, fixed);
    while (++terms < end) {
        sum_pair(g, &product, NULL, terms, NULL);
        tauec_add_complete(g, r, &product);
    }
}

/* Every method is served alike. */
void tauec_sum_vartime(const tauec_group *g, tauec_affine *r, const tauec_term *terms, size_t count,
                       tauec_sum_method method)
{
    tauec_proj sum;

    (void)method;
    sum_all(g, &sum, terms, count);
    g->arith->ops->to_affine(g->curve, r, &sum);
}

/* Whether a finite point's x is r modulo n. The field has about as many such numbers as the
 * cofactor, and trying one costs a product or two. Many cost more than an inversion. */
TAUEC_NOINLINE bool x_is_congruent(const tauec_group *g, const tauec_proj *p, const tauec_int *r)
{
    const tauec_curve *c = g->curve;
    tauec_affine q = {.x = *r};

    if (c->cofactor > 16) {
        g->arith->ops->to_affine(c, &q, p);
        tauec_mod_reduce_bits(&c->order, &q.x, &q.x, c->field_bits);
        return tauec_int_equal(&q.x, r) != 0;
    }
    while (tauec_curve_in_field(c, &q.x)) {
        if (g->arith->ops->has_x(c, p, &q.x))
            return true;
        if (tauec_limbs_add(TAUEC_LIMBS_OF(&q.x), TAUEC_LIMBS_OF(&q.x),
                            TAUEC_LIMBS_OF(&c->order.value), TAUEC_LIMBS))
            break;
    }
    return false;
}

bool tauec_sum_matches_vartime(const tauec_group *g, const tauec_int *r, const tauec_term *terms,
                               size_t count)
{
    tauec_proj sum;

    sum_all(g, &sum, terms, count);
    return !g->arith->ops->z_is_zero(g->curve, &sum) && x_is_congruent(g, &sum, r);
}
