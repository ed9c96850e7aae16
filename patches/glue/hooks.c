/* Puts tauec's arithmetic behind OpenSSL's binary curves.
 *
 * It serves what the fast formulas are right for: a known curve of prime order, points in its
 * subgroup, and scalars that are not negative and about as long as the order. The rest is rare, and
 * is declined. This file is compiled inside OpenSSL, in crypto/ec/tauec. */
#include "internal/deprecated.h"

#include "../../bn/bn_local.h"
#include "../ec_local.h"
#include "internal/cryptlib.h"
#include "internal/thread_once.h"

#include "hooks.h"
#include "protocol/declassify.h"
#include "api/lazy_table.h"

/* One curve. Its tables serve every EC_GROUP that has its parameters. */
typedef struct {
    tauec_group group;
    tauec_lazy_table comb, wnaf, roots;
} domain;

static domain domains[TAUEC_CURVE_COUNT];
static CRYPTO_ONCE domains_once = CRYPTO_ONCE_STATIC_INIT;

/* Numbers */

#define LIMBS_PER_WORD (64 / BN_BITS2)

/* Reads a, unless it is negative or takes more than `words` words. As in BN_bn2binpad, the time
 * depends on how many limbs are allocated, and not on how many are in use. */
static bool load_int(tauec_int *r, const BIGNUM *a, unsigned words)
{
    int limbs = (int)words * LIMBS_PER_WORD;

    if (a->neg || a->top > limbs)
        return false;
    *r = (tauec_int){{0}};
    for (int i = 0; i < limbs && i < a->dmax; i++) {
        uint64_t limb = a->d[i] & tauec_mask_negative((uint64_t)(i - a->top));

        r->w[i / LIMBS_PER_WORD] |= limb << (i % LIMBS_PER_WORD * BN_BITS2);
    }
    return true;
}

/* Makes room for store_int, and keeps the value. */
static bool reserve(BIGNUM *r, unsigned bits)
{
    return bn_wexpand(r, (int)(bits + BN_BITS2 - 1) / BN_BITS2) != NULL;
}

/* r = a < 2^bits, with a fixed top: its length does not show whether a has leading zeros. */
static void store_int(BIGNUM *r, const tauec_int *a, unsigned bits)
{
    r->top = (int)(bits + BN_BITS2 - 1) / BN_BITS2;
    r->neg = 0;
    r->flags |= BN_FLG_FIXED_TOP;
    for (int i = 0; i < r->top; i++)
        r->d[i] = (BN_ULONG)(a->w[i / LIMBS_PER_WORD] >> (i % LIMBS_PER_WORD * BN_BITS2));
}

static bool equals(const BIGNUM *a, const tauec_int *b)
{
    tauec_int value;

    return load_int(&value, a, TAUEC_WORDS) && tauec_int_equal(&value, b);
}

/* r = k modulo the order. */
static bool load_scalar(const tauec_modulus *order, tauec_int *r, const BIGNUM *k)
{
    if (!load_int(r, k, order->words))
        return false;
    tauec_mod_reduce_bits(order, r, r, 64 * order->words);
    return true;
}

/* Curves */

DEFINE_RUN_ONCE_STATIC(init_domains)
{
    const char *choice = ossl_safe_getenv("TAUEC_BACKEND");
    bool portable = choice != NULL && strcmp(choice, "portable") == 0;
    tauec_backends backends = portable ? 0 : tauec_backends_detect();

    for (size_t i = 0; i < TAUEC_CURVE_COUNT; i++) {
        const tauec_curve *c = &tauec_curves[i];
        domain *d = &domains[i];

        tauec_group_init(&d->group, c, backends);
        tauec_lazy_table_init(&d->comb, &d->group, TAUEC_TABLE_COMB, &c->generator);
        tauec_lazy_table_init(&d->wnaf, &d->group, TAUEC_TABLE_WNAF, &c->generator);
        tauec_lazy_table_init(&d->roots, &d->group, TAUEC_TABLE_ROOTS, NULL);
    }
    return 1;
}

void ossl_ec_tauec_cleanup(void)
{
    for (size_t i = 0; i < TAUEC_CURVE_COUNT; i++) {
        tauec_lazy_table_release(&domains[i].comb);
        tauec_lazy_table_release(&domains[i].wnaf);
        tauec_lazy_table_release(&domains[i].roots);
    }
    memset(domains, 0, sizeof domains);
}

static bool has_parameters(const EC_GROUP *group, const tauec_curve *c)
{
    const EC_POINT *g = group->generator;

    return group->poly[0] == (int)c->field_bits && equals(group->order, &c->order.value) &&
           BN_is_word(group->cofactor, c->cofactor) && equals(group->field, &c->field.value) &&
           equals(group->a, &c->a) && equals(group->b, &c->b) && g != NULL && BN_is_one(g->Z) &&
           equals(g->X, &c->generator.x) && equals(g->Y, &c->generator.y);
}

/* A group's name is only a label, and its parameters can change under it, so they are compared on
 * every call. */
static domain *find_domain(const EC_GROUP *group)
{
    if (group->meth != EC_GF2m_simple_method() || !RUN_ONCE(&domains_once, init_domains))
        return NULL;
    for (size_t i = 0; i < TAUEC_CURVE_COUNT; i++) {
        const tauec_curve *c = domains[i].group.curve;

        if (c != NULL && !c->composite && has_parameters(group, c))
            return &domains[i];
    }
    return NULL;
}

/* Points */

/* Reads p, if it is infinity or in the subgroup. */
static bool load_point(domain *d, tauec_affine *r, const EC_POINT *p)
{
    *r = (tauec_affine){.infinity = TAUEC_TRUE};
    if (BN_is_zero(p->Z))
        return true;
    r->infinity = TAUEC_FALSE;
    return BN_is_one(p->Z) && load_int(&r->x, p->X, TAUEC_WORDS) &&
           load_int(&r->y, p->Y, TAUEC_WORDS) && tauec_on_curve_vartime(&d->group, r) &&
           tauec_in_subgroup_vartime(&d->group, r, tauec_lazy_table_use(&d->roots));
}

static bool store_point(const EC_GROUP *group, EC_POINT *r, const tauec_affine *p)
{
    unsigned bits = (unsigned)group->poly[0];

    if (p->infinity)
        return EC_POINT_set_to_infinity(group, r);
    if (!reserve(r->X, bits) || !reserve(r->Y, bits) || !BN_one(r->Z))
        return false;
    store_int(r->X, &p->x, bits);
    store_int(r->Y, &p->y, bits);
    bn_correct_top(r->X);
    bn_correct_top(r->Y);
    r->Z_is_one = 1;
    return true;
}

/* The hooks */

int ossl_ec_tauec_mul(const EC_GROUP *group, EC_POINT *r, const BIGNUM *scalar,
                      const EC_POINT *point)
{
    domain *d = find_domain(group);
    tauec_affine base, product;
    tauec_int k;

    if (d == NULL || (point != NULL && !load_point(d, &base, point)) ||
        !load_scalar(&d->group.curve->order, &k, scalar))
        return 0;
    if (point != NULL)
        tauec_mul(&d->group, &product, &k, &base, NULL);
    else
        tauec_mul(&d->group, &product, &k, d->comb.point, tauec_lazy_table_use(&d->comb));

    /* An EC_POINT cannot hide that it is infinity, nor a coordinate its length in limbs. The
     * product shows that much from here on, as it does at the end of OpenSSL's ladder. */
    TAUEC_DECLASSIFY(&product, sizeof product);
    BN_set_flags(r->X, BN_FLG_CONSTTIME);
    BN_set_flags(r->Y, BN_FLG_CONSTTIME);
    BN_set_flags(r->Z, BN_FLG_CONSTTIME);

    bool done = store_point(group, r, &product);

    tauec_wipe(&k, sizeof k);
    tauec_wipe(&product, sizeof product);
    return done;
}

int ossl_ec_tauec_sum_vartime(const EC_GROUP *group, EC_POINT *r, const BIGNUM *scalar, size_t num,
                              const EC_POINT *const *points, const BIGNUM *const *scalars)
{
    domain *d = find_domain(group);
    tauec_int k[TAUEC_MAX_TERMS];
    tauec_affine p[TAUEC_MAX_TERMS], sum;
    tauec_term terms[TAUEC_MAX_TERMS];
    size_t count = 0;

    if (d == NULL)
        return 0;

    const tauec_curve *c = d->group.curve;

    if (scalar != NULL) {
        if (!load_scalar(&c->order, &k[0], scalar))
            return 0;
        terms[count++] = (tauec_term){&k[0], &c->generator, tauec_lazy_table_use(&d->wnaf)};
    }
    for (size_t i = 0; i < num; i++, count++) {
        if (count == TAUEC_MAX_TERMS) {
            /* The sum so far becomes the first term of the next. */
            tauec_sum_vartime(&d->group, &sum, terms, count, TAUEC_SUM_INTERLEAVED);
            k[0] = (tauec_int){{1}};
            p[0] = sum;
            terms[0] = (tauec_term){&k[0], &p[0], NULL};
            count = 1;
        }
        if (!ec_point_is_compat(points[i], group) || !load_point(d, &p[count], points[i]) ||
            !load_scalar(&c->order, &k[count], scalars[i]))
            return 0;
        terms[count] = (tauec_term){&k[count], &p[count], NULL};
    }
    tauec_sum_vartime(&d->group, &sum, terms, count, TAUEC_SUM_INTERLEAVED);
    return store_point(group, r, &sum);
}

int ossl_ec_tauec_invert(const EC_GROUP *group, BIGNUM *r, const BIGNUM *x)
{
    const domain *d = find_domain(group);
    tauec_int value;

    if (d == NULL)
        return 0;

    const tauec_modulus *order = &d->group.curve->order;

    if (!reserve(r, order->bits) || !load_scalar(order, &value, x))
        return 0;
    tauec_mod_inv(order, &value, &value);
    store_int(r, &value, order->bits);
    tauec_wipe(&value, sizeof value);
    return 1;
}
