/* Every multiplication by every scalar, on curves of small order and each back end that the CPU
 * has. So every exceptional addition that a scalar can reach is reached. */
#include "curve/batch/batch.h"

#include <stdio.h>
#include <stdlib.h>

#define BATCH 256
#define CHECK(condition) ((condition) ? (void)0 : fail(__LINE__, k))

static const tauec_int one = {{1}};
static tauec_affine *multiples; /* of the generator, by repeated addition */
static uint64_t n;

static void fail(int line, uint64_t k)
{
    printf(" fails at line %d, for k = %lu\n", line, (unsigned long)k);
    exit(1);
}

static bool has_x_of(const tauec_int *x, tauec_mask infinity, uint64_t k)
{
    const tauec_affine *wanted = &multiples[k % n];

    return infinity == wanted->infinity && (infinity || tauec_int_equal(x, &wanted->x));
}

static bool is_multiple(const tauec_affine *p, uint64_t k)
{
    return has_x_of(&p->x, p->infinity, k) &&
           (p->infinity || tauec_int_equal(&p->y, &multiples[k % n].y));
}

static void list_multiples(const tauec_group *g)
{
    tauec_affine *p = multiples;

    p[0] = (tauec_affine){.infinity = TAUEC_TRUE};
    for (uint64_t k = 1; k <= n; k++) {
        const tauec_term terms[] = {{&one, &p[k - 1], NULL}, {&one, &g->curve->generator, NULL}};

        tauec_sum_vartime(g, &p[k], terms, 2, TAUEC_SUM_PLAIN);
        CHECK(k < n ? tauec_on_curve_vartime(g, &p[k]) : p[k].infinity);
    }
}

static tauec_table *new_table(const tauec_group *g, tauec_table_kind kind)
{
    const size_t size = tauec_table_size(g, kind);
    tauec_table *table = size > 0 ? malloc(size) : NULL;

    if (table != NULL)
        tauec_table_fill(g, table, kind, &g->curve->generator);
    return table;
}

static void test_products(const tauec_group *g)
{
    const tauec_affine *generator = &g->curve->generator;
    tauec_table *comb = new_table(g, TAUEC_TABLE_COMB);

    for (uint64_t k = 0; k < n; k++) {
        const tauec_int scalar = {{k}};
        tauec_affine r;

        tauec_mul(g, &r, &scalar, generator, NULL);
        CHECK(is_multiple(&r, k));
        tauec_mul(g, &r, &scalar, generator, comb);
        CHECK(is_multiple(&r, k));
        r.infinity = tauec_mul_x(g, &r.x, &scalar, generator, false);
        CHECK(has_x_of(&r.x, r.infinity, k));
    }
    free(comb);
}

/* kG + lG, where the two products are equal, opposite or unrelated. */
static void test_sums(const tauec_group *g)
{
    const tauec_affine *generator = &g->curve->generator;
    tauec_table *table = new_table(g, TAUEC_TABLE_WNAF);

    for (uint64_t k = 0; k < n; k++) {
        const uint64_t others[] = {k, (n - k) % n, k * k % n};

        for (size_t i = 0; i < 3; i++) {
            const tauec_int first = {{k}}, second = {{others[i]}};
            const tauec_term terms[] = {{&first, generator, table}, {&second, generator, NULL}};
            tauec_affine r;

            tauec_sum_vartime(g, &r, terms, 2, TAUEC_SUM_INTERLEAVED);
            CHECK(is_multiple(&r, k + others[i]));
            if (g->curve->koblitz != NULL) {
                tauec_sum_vartime(g, &r, terms, 2, TAUEC_SUM_JOINT);
                CHECK(is_multiple(&r, k + others[i]));
            }
        }
    }
    free(table);
}

static void test_batches(const tauec_group *g)
{
    static tauec_int scalars[BATCH];
    static tauec_term terms[BATCH];
    static tauec_affine fixed[BATCH], variable[BATCH];
    tauec_table *comb = new_table(g, TAUEC_TABLE_BATCH_COMB);
    void *scratch = malloc(tauec_batch_scratch_size(g, TAUEC_BATCH_MUL_BASE, BATCH) +
                           tauec_batch_scratch_size(g, TAUEC_BATCH_MUL_X, BATCH));

    for (uint64_t first = 0; first < n; first += BATCH) {
        for (size_t i = 0; i < BATCH; i++) {
            scalars[i] = (tauec_int){{(first + i) % n}};
            terms[i] = (tauec_term){&scalars[i], &multiples[i + 1], NULL};
        }
        tauec_mul_base_many(g, fixed, scalars, BATCH, NULL, comb, scratch);
        tauec_mul_x_many(g, variable, terms, BATCH, scratch);
        for (uint64_t i = 0, k = first; i < BATCH; i++, k++) {
            CHECK(is_multiple(&fixed[i], k));
            CHECK(has_x_of(&variable[i].x, variable[i].infinity, k * (i + 1)));
        }
    }
    free(scratch);
    free(comb);
}

static void test_backend(const tauec_curve *c, tauec_backend backend)
{
    tauec_group g;

    printf(" %s", tauec_backend_name(backend));
    (void)fflush(stdout);
    tauec_group_init(&g, c, 1U << backend);
    g.always_in_lanes = true;
    if (backend == TAUEC_BACKEND_PORTABLE)
        list_multiples(&g);
    if (c->arith[backend] != NULL || g.spread_ops != NULL) {
        test_products(&g);
        if (!c->composite)
            test_sums(&g);
    }
    if (c->lane_ops[backend] != NULL)
        test_batches(&g);
}

int main(void)
{
    const tauec_backends available = tauec_backends_detect();

    for (const tauec_curve *c = tauec_curves; c < tauec_curves + TAUEC_CURVE_COUNT; c++) {
        n = c->order.value.w[0];
        multiples = calloc(n + 1, sizeof *multiples);
        if (multiples == NULL)
            return 1;
        printf("%s, %lu scalars:", c->name, (unsigned long)n);
        for (unsigned b = 0; b < TAUEC_BACKEND_COUNT; b++)
            if (available >> b & 1 && (c->arith[b] != NULL || c->lane_ops[b] != NULL))
                test_backend(c, (tauec_backend)b);
        printf("\n");
        free(multiples);
    }
    return 0;
}
