#include "curve/batch/pass.h"

void tauec_load_entries(const tauec_group *g, const tauec_lane_ops *ops, tauec_bundle *r,
                        const uint64_t *entries)
{
    const tauec_point_ops *plain = g->arith->plain;
    tauec_affine points[TAUEC_MAX_LANES];
    const tauec_affine *lanes[TAUEC_MAX_LANES];

    for (unsigned i = 0; i < ops->lanes; i++, entries += plain->entry_words) {
        plain->entry_to_affine(g->curve, &points[i], entries);
        lanes[i] = &points[i];
    }
    ops->load(g->curve, r, lanes);
}

tauec_round tauec_round_new(tauec_pass *pass, size_t sums)
{
    tauec_round round = {.sums = tauec_pass_take(pass, sums, sizeof(tauec_lane_sum))};

    round.scratch = tauec_pass_take(pass, sums, pass->ops->bundle_size);
    return round;
}

void tauec_round_run(const tauec_pass *pass, tauec_round *round)
{
    if (round->count > 0)
        pass->ops->add(pass->curve, round->sums, round->count, round->scratch);
    round->count = 0;
}

void tauec_pass_add_complete(const tauec_pass *pass, tauec_round *round, const tauec_pass_points *r,
                             const tauec_bundle *q)
{
    const tauec_lane_ops *ops = pass->ops;

    for (size_t b = 0; b < pass->bundles; b++) {
        tauec_bundle *sum = tauec_bundle_at(ops, r->points, b);

        round->sums[b] =
            (tauec_lane_sum){sum, sum, tauec_bundle_at(ops, q, b), &r->infinity[b * ops->lanes]};
    }
    ops->add_complete(pass->curve, round->sums, pass->bundles, round->scratch);
}

unsigned tauec_pass_recode(const tauec_pass *pass, int8_t *digits, const tauec_term *terms,
                           const tauec_regular_form *form)
{
    const size_t lanes = pass->bundles * pass->ops->lanes;
    const unsigned strings = tauec_regular_strings(form);
    tauec_regular recoded = {0};

    for (size_t lane = 0; lane < lanes; lane++) {
        if (lane < pass->items)
            tauec_recode_secret(pass->curve, &recoded, terms[lane].scalar, form);
        for (unsigned s = 0; s < strings; s++)
            for (unsigned i = 0, length = recoded.length; i < length; i++)
                digits[(i * strings + s) * lanes + lane] = recoded.digits[s][i];
    }
    return recoded.length;
}
