/* Each lane sums a run of neighbouring rows. Only the last join can be exceptional, for the reason
 * that "curve/batch/comb.c" gives. */
#include "curve/batch/spread.h"

#include "curve/batch/pass.h"
#include "curve/table.h"

enum {
    LANES = 4,
    STEP = 6,
    MULTIPLES = TAUEC_MULTIPLES(STEP + 1)
};

/* It divides, so it stays out of the function that handles the secret. */
TAUEC_NOINLINE unsigned rows_per_lane(const tauec_curve *c)
{
    return (c->order.bits + LANES * STEP - 1) / (LANES * STEP);
}

static size_t row_size(const tauec_group *g)
{
    return (size_t)MULTIPLES * LANES * g->spread_ops->entry_size;
}

size_t tauec_spread_comb_size(const tauec_group *g)
{
    return rows_per_lane(g->curve) * row_size(g);
}

/* Packs consecutive entries of the plain coordinates, one to a lane. `to` may overlap them. */
TAUEC_NOINLINE void pack(const tauec_group *g, void *to, const uint64_t *from)
{
    tauec_bundle_room bundle;

    tauec_load_entries(g, g->spread_ops, (tauec_bundle *)&bundle, from);
    g->spread_ops->spread->pack(to, (tauec_bundle *)&bundle);
}

/* Writes a lane's multiples of one row in the plain coordinates, each in its own bundle's room. */
TAUEC_NOINLINE void fill_lane(const tauec_group *g, const tauec_coordinates *coords, uint8_t *row,
                              size_t lane, const tauec_proj *base)
{
    const size_t size = coords->ops->entry_words * sizeof(uint64_t);
    tauec_entry entries[MULTIPLES];

    tauec_multiples_fill(coords, entries->w, base, STEP + 1, true);
    for (size_t i = 0; i < MULTIPLES; i++)
        __builtin_memcpy(row + i * (row_size(g) / MULTIPLES) + lane * size,
                         (uint8_t *)entries + i * size, size);
}

void tauec_spread_comb_fill(const tauec_group *g, void *table, const tauec_affine *p)
{
    const tauec_coordinates coords = {g->curve, g->arith->plain, false};
    uint8_t *const end = (uint8_t *)table + tauec_spread_comb_size(g);
    tauec_proj base;

    coords.ops->from_affine(g->curve, &base, p);
    for (size_t lane = 0; lane < LANES; lane++) {
        for (uint8_t *row = table; row < end; row += row_size(g)) {
            fill_lane(g, &coords, row, lane, &base);
            tauec_shift(&coords, &base, STEP);
        }
    }
    for (uint8_t *at = table; at < end; at += row_size(g) / MULTIPLES)
        pack(g, at, (uint64_t *)at);
}

TAUEC_NOINLINE void sum_lanes(const tauec_group *g, tauec_proj sums[LANES], const tauec_int *k,
                              const uint8_t *table)
{
    const tauec_lane_ops *ops = g->spread_ops;
    const unsigned rows = rows_per_lane(g->curve);
    uint8_t *found =
        __builtin_alloca_with_align(ops->bundle_size / 2 * 5, 8 * TAUEC_BUNDLE_ALIGNMENT);
    uint8_t *sum = found + ops->bundle_size; /* no more stack than this curve needs */
    tauec_regular recoded;

    tauec_recode_secret(g->curve, &recoded, k,
                        &(tauec_regular_form){.step = STEP, .bits = rows * LANES * STEP});
    for (unsigned row = 0; row < rows; row++, table += row_size(g)) {
        int8_t digits[LANES];

        for (unsigned lane = 0; lane < LANES; lane++)
            digits[lane] = recoded.digits[0][lane * rows + row];
        ops->spread->lookup((tauec_bundle *)found, table, MULTIPLES, digits);
        if (row == 0)
            ops->jacobian->set(sum, (tauec_bundle *)found);
        else
            ops->jacobian->add(g->curve, sum, (tauec_bundle *)found);
    }
    ops->spread->split(g->curve, sums, sum);
}

void tauec_spread_comb_mul(const tauec_group *g, tauec_affine *r, const tauec_int *k,
                           const void *table)
{
    const tauec_coordinates coords = tauec_best_coordinates(g);
    tauec_proj sums[LANES];

    sum_lanes(g, sums, k, table);
    coords.ops->add(g->curve, &sums[0], &sums[1], TAUEC_FALSE);
    coords.ops->add(g->curve, &sums[2], &sums[3], TAUEC_FALSE);
    tauec_add_complete(&coords, &sums[0], &sums[2]);
    coords.ops->to_affine(g->curve, r, &sums[0]);
}
