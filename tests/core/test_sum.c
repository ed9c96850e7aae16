/* Sums by every method, with the points and scalars that make additions
 * exceptional. */
#include "check.h"
#include "curve/batch/batch.h"
#include "curve/table.h"

enum {
    CASES = 27,
    G = 0,
    MINUS_G,
    G_UNTABLED,
    P,
    Q,
    INFINITE,
    POINTS
};

typedef struct {
    tauec_int scalars[TAUEC_MAX_TERMS], r;
    bool matches;
} sum_case;

/* The points of the first cases, whose three scalars are equal. */
static const int related[][TAUEC_MAX_TERMS] = {
    {G, G, P},       {G, MINUS_G, P}, {G, MINUS_G, INFINITE},    {G, G, G},
    {MINUS_G, G, G}, {P, P, MINUS_G}, {G_UNTABLED, G, INFINITE},
};

static void make_case(const tauec_curve *c, size_t i, sum_case *s, tauec_check *check,
                      const tauec_affine *points, const tauec_table *const *tables)
{
    const size_t related_count = sizeof related / sizeof *related;
    bool is_related = i < 2 * related_count;
    const size_t count = is_related ? 3 : 1 + i % 3;

    *check = (tauec_check){.count = count, .r = &s->r};
    for (size_t j = 0; j < count; j++) {
        int point = is_related ? related[i / 2][j] : j == 0 ? G : j == 1 ? P : Q;

        random_scalar(c, &s->scalars[j]);
        if (is_related)
            s->scalars[j] = s->scalars[0];
        else if (i >= CASES - 6 && j == i % 2 * (check->count - 1))
            s->scalars[j] = (tauec_int){{i / 2 % 3}};
        check->terms[j] = (tauec_term){&s->scalars[j], &points[point],
                                       (point == G ? i % 2 : i % 4 < 2) ? tables[point] : NULL};
    }
}

static void test_case(const tauec_group *g, size_t i, sum_case *s, const tauec_check *check)
{
    tauec_affine expected = plain_sum(g, check->terms, check->count), r;

    tauec_sum_vartime(g, &r, check->terms, check->count, TAUEC_SUM_INTERLEAVED);
    CHECK(same_point(&r, &expected));
    if (g->curve->koblitz != NULL) {
        tauec_sum_vartime(g, &r, check->terms, check->count, TAUEC_SUM_JOINT);
        CHECK(same_point(&r, &expected));
    }

    bool spoiled = i % 7 == 6;

    expected.x.w[0] ^= spoiled;
    tauec_mod_reduce(&g->curve->order, &s->r, &expected.x);
    s->matches = !spoiled && !expected.infinity;
    CHECK(tauec_sum_matches_vartime(g, &s->r, check->terms, check->count) == s->matches);
}

void test_sums(const tauec_group *g)
{
    static sum_case cases[CASES];
    static tauec_check checks[CASES];
    const tauec_curve *c = g->curve;
    tauec_table *wnaf = new_table(g, TAUEC_TABLE_WNAF, &c->generator);
    tauec_affine points[POINTS] = {
        [G] = c->generator, [G_UNTABLED] = c->generator, [INFINITE].infinity = TAUEC_TRUE};
    tauec_int k;

    tauec_int_sub(&k, &c->order.value, &(tauec_int){{1}});
    points[MINUS_G] = plain_product(g, &k, &c->generator);
    for (int i = P; i <= Q; i++) {
        random_scalar(c, &k);
        points[i] = plain_product(g, &k, &c->generator);
    }

    tauec_table *narrow = new_memory(tauec_narrow_table_size(g));
    const tauec_table *const tables[POINTS] = {[G] = wnaf, [P] = narrow};

    tauec_narrow_table_fill(g, narrow, &points[P]);
    for (size_t i = 0; i < CASES; i++) {
        make_case(c, i, &cases[i], &checks[i], points, tables);
        test_case(g, i, &cases[i], &checks[i]);
        checks[i].matches = !cases[i].matches;
    }
    tauec_check_many_vartime(g, checks, CASES, NULL);
    for (size_t i = 0; i < CASES; i++)
        CHECK(checks[i].matches == cases[i].matches);
    free_memory(narrow);
    free_memory(wnaf);
}
