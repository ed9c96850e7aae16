/* Batches give what single operations give, for any count, and for the scalars that make a last
 * addition exceptional. */
#include "check.h"
#include "curve/batch/batch.h"
#include "curve/batch/lane_ops.h"

enum {
    SCALARS = 37, /* a prime, so that they move through the lanes */
    MAX_COUNT = 300
};

typedef struct {
    const tauec_group *group;
    tauec_table *comb, *tables[2]; /* the last two are public ones, of G and of p */
    tauec_affine p;                /* 2G */
    tauec_int k[SCALARS];
    tauec_affine kg[SCALARS], kp[SCALARS];
    size_t next; /* of the scalars */
} fixture;

/* With n - 2(n mod 2^s), the digits below position s have the same sum as those above. */
static void choose_scalars(const tauec_curve *c, tauec_int k[SCALARS])
{
    static const tauec_int zero;
    size_t i = 0;

    for (uint64_t small = 0; small < 3; small++) {
        k[i++] = (tauec_int){{small}};
        tauec_mod_sub(&c->order, &k[i++], &zero, &(tauec_int){{small + 1}});
    }
    for (unsigned step = 4; step <= 7; step++) {
        unsigned last_join = step;

        while (2 * last_join < c->order.bits - 2)
            last_join *= 2;

        /* A window's last digit, and a comb's last join for one row to a chain. */
        for (unsigned s = step; s <= last_join; s += last_join - step) {
            tauec_int low = zero;

            for (unsigned bit = 0; bit < s; bit++)
                low.w[bit / 64] |= tauec_int_bits(&c->order.value, bit, 1) << bit % 64;
            tauec_mod_add(&c->order, &k[i++], &low, &low);
            tauec_mod_sub(&c->order, &k[i], &zero, &k[i - 1]);
            i++;
        }
    }
    while (i < SCALARS)
        random_scalar(c, &k[i++]);
}

static void *new_scratch(const fixture *f, tauec_batch_operation op, size_t count)
{
    const size_t size = tauec_batch_scratch_size(f->group, op, count);

    CHECK(size > 0 && size < 2000000 && size <= tauec_batch_scratch_size(f->group, op, SIZE_MAX));
    return new_memory(size);
}

static void test_products_of(fixture *f, size_t count)
{
    static tauec_int k[MAX_COUNT];
    static tauec_term terms[MAX_COUNT];
    static tauec_affine r[MAX_COUNT];
    void *scratch = new_scratch(f, TAUEC_BATCH_MUL_BASE, count);

    /* Neighbours have different points. */
    for (size_t i = 0; i < count; i++) {
        k[i] = f->k[(f->next + i) % SCALARS];
        terms[i] = (tauec_term){&k[i], i % 3 ? &f->p : &f->group->curve->generator, NULL};
    }
    tauec_mul_base_many(f->group, r, k, count, NULL, f->comb, scratch);
    for (size_t i = 0; i < count; i++)
        CHECK(same_point(&r[i], &f->kg[(f->next + i) % SCALARS]));
    free_memory(scratch);

    scratch = new_scratch(f, TAUEC_BATCH_MUL_X, count);
    tauec_mul_x_many(f->group, r, terms, count, scratch);
    for (size_t i = 0; i < count; i++) {
        const tauec_affine *expected = &(i % 3 ? f->kp : f->kg)[(f->next + i) % SCALARS];

        CHECK(r[i].infinity == expected->infinity && tauec_int_equal(&r[i].x, &expected->x));
    }
    free_memory(scratch);
}

/* Each sum is aG + bp, or that plus p, where a makes it kG. So the summands are equal for k = 4b,
 * and opposite for k = 0. */
static void test_checks_of(fixture *f, size_t count, size_t terms, bool all_fixed)
{
    static const tauec_int one = {{1}};
    static tauec_int a[MAX_COUNT], b[MAX_COUNT], r[MAX_COUNT];
    static tauec_check checks[MAX_COUNT];
    const tauec_curve *c = f->group->curve;
    const tauec_modulus *n = &c->order;
    void *scratch = new_scratch(f, TAUEC_BATCH_CHECK, count);
    tauec_int quarter;

    tauec_mod_inv(n, &quarter, &(tauec_int){{4}});
    for (size_t i = 0; i < count; i++) {
        const size_t at = (f->next + i) % SCALARS;

        b[i] = f->k[(5 * at + 3) % SCALARS];
        if (at % 5 == 0)
            tauec_mod_mul(n, &b[i], &f->k[at], &quarter);
        tauec_mod_sub(n, &a[i], &f->k[at], &b[i]);
        tauec_mod_sub(n, &a[i], &a[i], &b[i]);
        tauec_mod_sub(n, &a[i], &a[i], &(tauec_int){{terms == 3 ? 2 : 0}});
        tauec_mod_reduce(n, &r[i], &f->kg[at].x);
        r[i].w[0] ^= i % 7 == 5;
        checks[i] = (tauec_check){
            {{&a[i], &c->generator, NULL}, {&b[i], &f->p, NULL}, {&one, &f->p, NULL}},
            {f->tables[0], all_fixed ? f->tables[1] : NULL, i % 9 == 8 ? NULL : f->tables[1]},
            terms,
            &r[i],
            i % 2};
    }
    tauec_check_many_vartime(f->group, checks, count, scratch);
    for (size_t i = 0; i < count; i++)
        CHECK(checks[i].matches == (i % 7 != 5 && !f->kg[(f->next + i) % SCALARS].infinity));
    free_memory(scratch);
}

static void test_count(fixture *f, size_t count)
{
    test_products_of(f, count);
    test_checks_of(f, count, 2 + count % 2, count % 3 == 0);
    f->next += count + 1;
}

void test_batches(const tauec_group *single, bool with_stack)
{
    static fixture f;
    const tauec_curve *c = single->curve;
    tauec_group g = *single;

    g.always_in_lanes = true;
    f.group = &g;
    f.p = plain_product(&g, &(tauec_int){{2}}, &c->generator);
    f.comb = new_table(&g, TAUEC_TABLE_BATCH_COMB, &c->generator);
    f.tables[0] = new_table(&g, TAUEC_TABLE_BATCH_PUBLIC, &c->generator);
    f.tables[1] = new_table(&g, TAUEC_TABLE_BATCH_PUBLIC, &f.p);
    choose_scalars(c, f.k);
    for (size_t i = 0; i < SCALARS; i++) {
        tauec_mul(&g, &f.kg[i], &f.k[i], &c->generator, NULL);
        f.kp[i] = plain_product(&g, &(tauec_int){{2}}, &f.kg[i]);
    }

    test_lanes(&g);
    if (with_stack)
        test_batch_stack(&g, f.comb);
    test_count(&f, SCALARS);
    test_checks_of(&f, g.lane_ops->lanes + 1, 2, false);
    test_checks_of(&f, g.lane_ops->lanes + 1, 3, true);

    /* The algorithms are the same on every curve, so the smallest ones get every count. */
    for (size_t count = 1; c->field_bits <= 113 && count <= 3 * g.lane_ops->lanes + 1; count++)
        test_count(&f, count);
    if (c->field_bits <= 113) {
        test_count(&f, MAX_COUNT);
        g.always_in_lanes = false;
        if (tauec_batch_scratch_size(&g, TAUEC_BATCH_MUL_X, MAX_COUNT) > 0)
            test_count(&f, MAX_COUNT - 3);
    }
    free_memory(f.comb);
    free_memory(f.tables[0]);
    free_memory(f.tables[1]);
}
