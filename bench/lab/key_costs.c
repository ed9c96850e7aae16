/* What the tables of returning keys cost where they bring nothing. Two contexts take turns, one
 * with the default budget and one with none, and no key outlasts its turn. A best slice would miss
 * the work of filling tables, so this takes the median of the turns' ratios. */
#include "api/key_tables.h"
#include "lab/lab.h"
#include "speed/harness/stopwatch.h"
#include "speed/operations/inputs.h"
#include "speed/output/json_writer.h"

#include <stdlib.h>

/* Enough to spend the default budget on curves of 256 bits, so that tables are evicted too. */
#define TURNS 601

BENCH_KEEPER(keep_ctx, tauec_ctx, tauec_ctx_free)

/* Signatures under a key each, or else all under one. */
static bool make_traffic(const bench_setup *setup, bench_party *parties, size_t count, bool one_key)
{
    for (bench_party *p = parties; p < parties + count; p++) {
        if (p == parties || !one_key) {
            if (!bench_make_party(setup, p))
                return false;
        } else {
            *p = parties[0];
            if (!bench_sign_anew(setup, p))
                return false;
        }
    }
    return true;
}

/* A turn has just as many signatures as earn a table. Returns 0 on failure. */
static double time_turn(bench_setup setup, bool one_key)
{
    const tauec_group group = bench_group(&setup);
    const size_t count = tauec_key_table_threshold(&group);
    bench_arena arena = {0};
    bench_party *parties = bench_alloc(setup.arena = &arena, count * sizeof *parties);
    bool right = parties && make_traffic(&setup, parties, count, one_key);
    const double start = bench_cpu_ns();

    for (const bench_party *p = parties; right && p < parties + count; p++)
        right = bench_verify(setup.ctx, p);

    const double elapsed = bench_cpu_ns() - start;

    bench_arena_clear(&arena);
    return right ? elapsed : 0;
}

static int compare(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;

    return (x > y) - (x < y);
}

static bool open_context(bench_setup *setup, size_t budget)
{
    if (tauec_ctx_new(&setup->ctx, NULL, NULL) != TAUEC_OK || !keep_ctx(setup->arena, setup->ctx))
        return false;
    tauec_ctx_set_key_table_budget(setup->ctx, budget);
    return tauec_ctx_precompute(setup->ctx, setup->curve) == TAUEC_OK;
}

static bool print_cost(json_writer *json, const char *name, const tauec_curve *curve, bool one_key)
{
    bench_arena arena = {0};
    bench_setup with = {.arena = &arena, .curve = curve}, without = with;
    bool right = open_context(&with, TAUEC_DEFAULT_KEY_TABLE_BUDGET) && open_context(&without, 0);
    double ratios[TURNS];

    for (size_t i = 0; i < TURNS && right; i++) {
        const double ns = time_turn(with, one_key), plain_ns = time_turn(without, one_key);

        right = ns > 0 && plain_ns > 0;
        ratios[i] = ns / plain_ns;
    }
    right = right && (tauec_ctx_key_table_bytes(with.ctx) > 0) == one_key;
    bench_arena_clear(&arena);
    if (right) {
        qsort(ratios, TURNS, sizeof *ratios, compare);
        json_real(json, name, ratios[TURNS / 2]);
    }
    return right;
}

bool lab_print_key_costs(const char *curve_name)
{
    const tauec_curve *curve = tauec_curve_find(curve_name);
    json_writer json = {.stream = stdout};

    if (!curve || !bench_can_sign(curve)) {
        fprintf(stderr, "tauec-lab: '%s' is not a curve that signs\n", curve_name);
        return false;
    }
    json_open(&json, NULL, '{');
    if (!print_cost(&json, "once", curve, false) || !print_cost(&json, "until_table", curve, true))
        return false;
    json_close(&json, '}');
    json_end(&json);
    return !ferror(stdout);
}
