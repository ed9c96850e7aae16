#include "curve/table.h"

#include "curve/batch/comb.h"
#include "curve/batch/spread.h"
#include "curve/binary/arith.h"
#include "curve/contracts.h"
#include "curve/running_sum.h"

/* These shapes keep the generator's tables, the roots and an authority's wNAF table under 1 MB. */

tauec_rows tauec_comb_rows(const tauec_group *g)
{
    const tauec_curve *c = g->curve;
    tauec_coordinates coords = tauec_best_coordinates(g);

    /* A wider row saves additions and lengthens each lookup. Binary additions are the cheaper. */
    coords.tau = false;
    return c->binary ? (tauec_rows){coords, (c->order.bits + 4) / 5, 5, 6}
                     : (tauec_rows){coords, (c->order.bits + 5) / 6, 6, 7};
}

tauec_rows tauec_wnaf_rows(const tauec_group *g)
{
    unsigned bits = g->curve->order.bits;

    return bits <= 288 ? (tauec_rows){tauec_best_coordinates(g), (bits + 16) / 32, 32, 10}
                       : (tauec_rows){tauec_best_coordinates(g), (bits + 32) / 64, 64, 9};
}

static tauec_rows narrow_rows(const tauec_group *g)
{
    tauec_rows t = tauec_wnaf_rows(g);

    t.width = t.coords.tau ? 9 : 8; /* "curve/koblitz.h" has no digits of width 8 */
    return t;
}

static size_t words_of(tauec_rows t)
{
    return t.rows * tauec_row_words(&t);
}

static size_t wnaf_size(tauec_rows t)
{
    return sizeof(tauec_wnaf_table) + sizeof(uint64_t) * words_of(t);
}

static size_t content_size(const tauec_group *g, tauec_table_kind kind)
{
    switch (kind) {
    case TAUEC_TABLE_COMB:
#ifdef TAUEC_WITH_BATCHES
        if (g->spread_ops != NULL)
            return tauec_spread_comb_size(g);
#endif
        return sizeof(uint64_t) * words_of(tauec_comb_rows(g));
    case TAUEC_TABLE_WNAF:
        if (g->curve->composite)
            return 0;
        return wnaf_size(tauec_wnaf_rows(g));
    case TAUEC_TABLE_ROOTS:
        return g->curve->binary ? g->arith->binary->roots_size : 0;
    case TAUEC_TABLE_BATCH_COMB:
    case TAUEC_TABLE_BATCH_PUBLIC:
#ifdef TAUEC_WITH_BATCHES
        if (g->lane_ops != NULL)
            return tauec_lane_comb_size(g, kind == TAUEC_TABLE_BATCH_PUBLIC);
#endif
        break;
    }
    return 0;
}

size_t tauec_table_size(const tauec_group *g, tauec_table_kind kind)
{
    size_t size = content_size(g, kind);

    return size > 0 ? size + TAUEC_ALIGNMENT_SLACK : 0;
}

unsigned tauec_table_payback(const tauec_group *g, tauec_table_kind kind)
{
    switch (kind) {
    case TAUEC_TABLE_COMB:
        return g->curve->koblitz != NULL ? 24 : 12;
    case TAUEC_TABLE_WNAF:
        return 100;
    case TAUEC_TABLE_ROOTS:
        return g->curve->field_bits; /* it is filled by solving once for each bit */
    case TAUEC_TABLE_BATCH_COMB:
    case TAUEC_TABLE_BATCH_PUBLIC:
        return g->curve->binary ? 100 : 50;
    }
    return 0;
}

static void fill_rows(tauec_rows t, uint64_t *entries, const tauec_affine *p)
{
    tauec_proj base;

    t.coords.ops->from_affine(t.coords.curve, &base, p);
    for (unsigned row = 0; row < t.rows; row++, entries += tauec_row_words(&t)) {
        tauec_multiples_fill(&t.coords, entries, &base, t.width, true);
        tauec_shift(&t.coords, &base, t.step);
    }
}

static void fill_wnaf(tauec_rows t, tauec_wnaf_table *table, const tauec_affine *p)
{
    table->width = t.width;
    fill_rows(t, table->entries, p);
}

void tauec_table_fill(const tauec_group *g, tauec_table *table, tauec_table_kind kind,
                      const tauec_affine *p)
{
    TAUEC_ASSERT(content_size(g, kind) > 0);
    TAUEC_ASSERT(kind == TAUEC_TABLE_ROOTS || tauec_on_curve_vartime(g, p));
    switch (kind) {
    case TAUEC_TABLE_COMB:
#ifdef TAUEC_WITH_BATCHES
        if (g->spread_ops != NULL) {
            tauec_spread_comb_fill(g, tauec_aligned(table), p);
            break;
        }
#endif
        fill_rows(tauec_comb_rows(g), tauec_aligned(table), p);
        break;
    case TAUEC_TABLE_WNAF:
        fill_wnaf(tauec_wnaf_rows(g), tauec_aligned(table), p);
        break;
    case TAUEC_TABLE_ROOTS:
        g->arith->binary->roots_fill(tauec_aligned(table));
        break;
    case TAUEC_TABLE_BATCH_COMB:
    case TAUEC_TABLE_BATCH_PUBLIC:
#ifdef TAUEC_WITH_BATCHES
        tauec_lane_comb_fill(g, tauec_aligned(table), p, kind == TAUEC_TABLE_BATCH_PUBLIC);
#endif
        break;
    }
}

size_t tauec_narrow_table_size(const tauec_group *g)
{
    return wnaf_size(narrow_rows(g)) + TAUEC_ALIGNMENT_SLACK;
}

unsigned tauec_narrow_table_cost(const tauec_group *g)
{
    if (g->curve->koblitz != NULL)
        return 20;
    /* Lanes speed up a prime curve's verification, and not the filling. */
    return g->curve->binary || tauec_lanes_for_sums(g) != NULL ? 8 : 5;
}

void tauec_narrow_table_fill(const tauec_group *g, tauec_table *table, const tauec_affine *p)
{
    TAUEC_ASSERT(!g->curve->composite && tauec_on_curve_vartime(g, p));
    fill_wnaf(narrow_rows(g), tauec_aligned(table), p);
}
