/* usage: test_core [--expect BACKEND,... | --only BACKEND] [CURVE...]
 *        test_core --contracts
 *
 * Tests the given curves, or all, on every back end that the CPU has. With --expect, those back
 * ends must be exactly the ones listed. With --only, which is for the objects that ship, it tests
 * that one, or skips. */
#include "check.h"
#include "curve/running_sum.h"
#include "stack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *subject = "", *backend_name = "";
static unsigned long checks, failures;

void record(bool passed, const char *text, const char *file, int line)
{
    checks++;
    if (!passed && failures++ < 50)
        printf("%s:%d: %s, %s: %s\n", file, line, subject, backend_name, text);
}

/* SplitMix64 */
uint64_t random_word(void)
{
    static uint64_t state;
    uint64_t z = state += UINT64_C(0x9e3779b97f4a7c15);

    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

void random_bits(tauec_int *r, unsigned bits)
{
    bool runs = random_word() % 4 == 0;

    *r = (tauec_int){{0}};
    for (unsigned i = 0; 64 * i < bits; i++) {
        uint64_t w = random_word();

        r->w[i] = runs ? (UINT64_MAX << (w & 32 ? w % 64 : 0)) ^ (0 - (w >> 63)) : w;
    }
    if (bits % 64 != 0)
        r->w[bits / 64] &= ((uint64_t)1 << bits % 64) - 1;
}

void random_scalar(const tauec_curve *c, tauec_int *r)
{
    do
        random_bits(r, c->order.bits);
    while (!tauec_int_less(r, &c->order.value) || tauec_int_fits(r, 32));
}

bool same_point(const tauec_affine *p, const tauec_affine *q)
{
    return p->infinity == q->infinity && tauec_int_equal(&p->x, &q->x) &&
           tauec_int_equal(&p->y, &q->y);
}

void *new_memory(size_t size)
{
    uint8_t *memory = malloc(size + 1);

    return memory != NULL ? memory + 1 : NULL;
}

void free_memory(void *memory)
{
    free(memory != NULL ? (uint8_t *)memory - 1 : NULL);
}

tauec_table *new_table(const tauec_group *g, tauec_table_kind kind, const tauec_affine *p)
{
    size_t size = tauec_table_size(g, kind);
    tauec_table *table = size > 0 ? new_memory(size) : NULL;

    if (table != NULL)
        tauec_table_fill(g, table, kind, p);
    CHECK(table != NULL || size == 0);
    return table;
}

tauec_affine plain_sum(const tauec_group *g, const tauec_term *terms, size_t count)
{
    tauec_affine r;

    tauec_sum_vartime(g, &r, terms, count, TAUEC_SUM_PLAIN);
    return r;
}

tauec_affine plain_product(const tauec_group *g, const tauec_int *k, const tauec_affine *p)
{
    return plain_sum(g, &(tauec_term){k, p, NULL}, 1);
}

static void test_curve(const tauec_curve *c, tauec_backends available, tauec_backends tested)
{
    subject = c->name;
    backend_name = "any back end";
    test_recodings(c);
    if (!c->composite)
        test_scalars(c);
    for (unsigned backend = 0; backend < TAUEC_BACKEND_COUNT; backend++) {
        tauec_group g;

        if (!(tested >> backend & 1))
            continue;

        /* A back end that has only batches is compared with the best single operations. ADX is left
         * out, since Bochs 2.7 gets the carry of ADOX wrong. */
        tauec_group_init(&g, c,
                         c->arith[backend] != NULL ? 1U << backend
                                                   : available & ~(1U << TAUEC_BACKEND_ADX));
        backend_name = tauec_backend_name((tauec_backend)backend);
        g.lane_ops = c->lane_ops[backend];
        g.spread_ops = g.lane_ops != NULL && g.lane_ops->spread != NULL ? g.lane_ops : NULL;

        const bool with_stack = tested != available || !emulation_needs_stack(backend);

        if (g.lane_ops != NULL)
            test_batches(&g, with_stack);
        if (g.spread_ops != NULL)
            test_products(&g, with_stack);
        if (tauec_lanes_for_sums(&g) != NULL) {
            test_point_across_lanes(&g);
            if (tested != available || c->field_bits <= 256) /* emulation is slow */
                test_sums(&g);
        }
        if (g.backend != backend)
            continue;
        if (c->binary)
            test_binary_field(&g);
        test_compression(&g);
        test_products(&g, true);
        if (!c->composite)
            test_sums(&g);
    }
}

int main(int argc, char **argv)
{
    const tauec_backends available = tauec_backends_detect();
    tauec_backends chosen = available;
    char found[100] = "";
    int first = 1, tested = 0;

    for (unsigned backend = 0; backend < TAUEC_BACKEND_COUNT; backend++)
        if (available >> backend & 1)
            snprintf(found + strlen(found), sizeof found - strlen(found), "%s%s",
                     backend > 0 ? "," : "", tauec_backend_name((tauec_backend)backend));
    if (argc > 2 && strcmp(argv[1], "--expect") == 0) {
        CHECK(strcmp(found, argv[2]) == 0);
        first = 3;
    } else if (argc > 1 && strcmp(argv[1], "--contracts") == 0) {
        test_contracts();
        return failures > 0;
    } else if (argc > 2 && strcmp(argv[1], "--only") == 0) {
        for (unsigned backend = 0; backend < TAUEC_BACKEND_COUNT; backend++)
            if (strcmp(argv[2], tauec_backend_name((tauec_backend)backend)) != 0)
                chosen &= ~(1U << backend);
        if (chosen == 0)
            return printf("SKIPPED the real %s back end: this CPU cannot run it\n", argv[2]) < 0;
        first = 3;
    }
    for (const tauec_curve *c = tauec_curves; c < tauec_curves + TAUEC_CURVE_COUNT; c++) {
        bool wanted = first == argc && c->same == c;

        for (int i = first; i < argc; i++)
            wanted = wanted || strcmp(argv[i], c->name) == 0;
        if (wanted)
            test_curve(c, available, chosen);
        tested += wanted;
    }
    CHECK(tested > 0 && (first == argc || tested == argc - first));
    printf("%d curves on %s: %lu checks, %lu failed\n", tested, found, checks, failures);
    return failures > 0;
}
