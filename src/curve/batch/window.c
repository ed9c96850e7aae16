/* Horner's rule over regular recodings, so that all lanes take the same steps.
 *
 * The tables are made in affine coordinates, with each inversion shared by the whole pass. Binary
 * curves go on that way. On prime curves Jacobian doubling is as fast and needs no inversion, so
 * each bundle runs alone, with its table in the cache.
 *
 * Only the last position can be exceptional, as "curve/mul.c" shows. It gets the
 * complete addition. */
#include "curve/batch/window.h"

#include "curve/koblitz.h"
#include "curve/multiples.h"

typedef struct {
    tauec_pass pass;
    tauec_regular_form form;
    unsigned multiples, strings, length;
    tauec_bundle *tables; /* for each string and then each bundle, all its multiples */
    int8_t *digits;
    tauec_bundle *found; /* one for each of the pass's */
    tauec_round round;
} window;

static unsigned multiples_of(const tauec_regular_form *form)
{
    return TAUEC_MULTIPLES(form->step + 1);
}

static tauec_bundle *multiple_at(const window *w, size_t table, size_t slot)
{
    return tauec_bundle_at(w->pass.ops, w->tables, table * w->multiples + slot);
}

/* Tables */

/* Given p, 3p, ... (2m - 1)p, one round adds 2mp to them all. */
static void fill_odd_multiples(window *w)
{
    const tauec_pass *pass = &w->pass;

    for (size_t known = 1; known < w->multiples; known *= 2) {
        for (size_t b = 0; b < pass->bundles; b++) {
            tauec_bundle *even = tauec_bundle_at(pass->ops, w->found, b);
            const tauec_bundle *half = known == 1 ? multiple_at(w, b, 0) : even;

            tauec_round_list(&w->round, even, half, half);
        }
        tauec_round_run(pass, &w->round);
        for (size_t b = 0; b < pass->bundles; b++)
            for (size_t slot = 0; slot < known; slot++)
                tauec_round_list(&w->round, multiple_at(w, b, known + slot),
                                 multiple_at(w, b, slot), tauec_bundle_at(pass->ops, w->found, b));
        tauec_round_run(pass, &w->round);
    }
}

static void fill_tau_multiples(window *w)
{
    static const int8_t minus_one[TAUEC_MAX_LANES] = {-1, -1, -1, -1, -1, -1, -1, -1};
    const tauec_pass *pass = &w->pass;
    const tauec_tau_recipe *recipes = pass->curve->koblitz->ring->width[w->form.step + 1].recipes;

    for (size_t slot = 1; slot < w->multiples; slot++) {
        const tauec_tau_recipe *recipe = &recipes[slot];

        for (size_t b = 0; b < pass->bundles; b++) {
            tauec_bundle *sum = multiple_at(w, b, slot);
            tauec_bundle *right = multiple_at(w, b, recipe->right);

            pass->ops->endomorphism(pass->curve, sum, multiple_at(w, b, recipe->left), 1,
                                    recipe->frobenius);
            if (recipe->negate) {
                pass->ops->lookup(tauec_bundle_at(pass->ops, w->found, b), right, 1, minus_one);
                right = tauec_bundle_at(pass->ops, w->found, b);
            }
            tauec_round_list(&w->round, sum, sum, right);
        }
        tauec_round_run(pass, &w->round);
    }
}

static void fill_tables(window *w, const tauec_term *terms)
{
    const tauec_pass *pass = &w->pass;
    const tauec_lane_ops *ops = pass->ops;

    for (size_t b = 0; b < pass->bundles; b++) {
        const tauec_affine *points[TAUEC_MAX_LANES];

        for (size_t lane = 0; lane < ops->lanes; lane++)
            points[lane] = terms[tauec_pass_item(pass, b * ops->lanes + lane)].point;
        ops->load(pass->curve, multiple_at(w, b, 0), points);
    }
    (w->form.tau ? fill_tau_multiples : fill_odd_multiples)(w);
    if (w->strings > 1)
        ops->endomorphism(pass->curve, multiple_at(w, pass->bundles, 0), w->tables,
                          pass->bundles * w->multiples, 1);
}

/* Sums. Both ways do every position but the last, and the shift after them. */

static void look_up(const window *w, tauec_bundle *r, size_t string, size_t position, size_t bundle)
{
    const tauec_lane_ops *ops = w->pass.ops;
    const size_t table = string * w->pass.bundles + bundle;
    const int8_t *digits =
        &w->digits[(position * w->strings * w->pass.bundles + table) * ops->lanes];

    if (w->pass.vartime)
        ops->lookup_vartime(r, multiple_at(w, table, 0), digits);
    else
        ops->lookup(r, multiple_at(w, table, 0), w->multiples, digits);
}

static void look_up_all(const window *w, tauec_bundle *r, size_t string, size_t position)
{
    for (size_t b = 0; b < w->pass.bundles; b++)
        look_up(w, tauec_bundle_at(w->pass.ops, r, b), string, position, b);
}

static void sum_in_jacobian(window *w, tauec_bundle *r)
{
    const tauec_lane_ops *ops = w->pass.ops;
    const tauec_curve *c = w->pass.curve;
    const size_t size = ops->bundle_size / 2 * 3;
    uint8_t *sums = tauec_pass_take(&w->pass, w->pass.bundles, size);

    for (size_t b = 0; b < w->pass.bundles; b++) {
        for (size_t position = w->length - 1; position > 0; position--) {
            for (size_t s = 0; s < w->strings; s++) {
                look_up(w, w->found, s, position, b);
                if (position == w->length - 1 && s == 0)
                    ops->jacobian->set(sums + b * size, w->found);
                else
                    ops->jacobian->add(c, sums + b * size, w->found);
            }
            ops->jacobian->double_n(c, sums + b * size, w->form.step);
        }
    }
    ops->jacobian->to_bundles(c, r, sums, w->pass.bundles, w->round.scratch);
}

/* r = r + q, bundle by bundle. It doubles if q is r. */
static void add_to_all(window *w, tauec_bundle *r, const tauec_bundle *q)
{
    for (size_t b = 0; b < w->pass.bundles; b++) {
        tauec_bundle *sum = tauec_bundle_at(w->pass.ops, r, b);

        tauec_round_list(&w->round, sum, sum, tauec_bundle_at(w->pass.ops, q, b));
    }
    tauec_round_run(&w->pass, &w->round);
}

/* There is one string. */
static void sum_in_affine(window *w, tauec_bundle *r)
{
    const tauec_pass *pass = &w->pass;

    for (size_t position = w->length - 1; position > 0; position--) {
        const bool first = position == w->length - 1;

        look_up_all(w, first ? r : w->found, 0, position);
        if (!first)
            add_to_all(w, r, w->found);
        if (w->form.tau)
            pass->ops->endomorphism(pass->curve, r, r, pass->bundles, w->form.step);
        for (unsigned i = 0; !w->form.tau && i < w->form.step; i++)
            add_to_all(w, r, r);
    }
}

/* The most additions that one round has for each bundle. */
static size_t widest_round(const tauec_regular_form *form)
{
    return form->tau ? 1 : multiples_of(form) / 2;
}

size_t tauec_lane_window_room(const tauec_group *g, size_t bundles)
{
    const tauec_lane_ops *ops = g->lane_ops;
    const tauec_regular_form form = tauec_window_form(g->curve);

    return tauec_room(tauec_regular_strings(&form) * bundles * multiples_of(&form),
                      ops->bundle_size) +
           tauec_room(bundles * ops->lanes, TAUEC_REGULAR_MAX_LENGTH) +
           tauec_room(bundles, ops->bundle_size) +
           tauec_round_room(ops, bundles * widest_round(&form)) +
           tauec_room(bundles, ops->bundle_size / 2 * 3);
}

void tauec_lane_window_mul(tauec_pass pass, const tauec_pass_points *r, const tauec_term *terms)
{
    const size_t lanes = pass.bundles * pass.ops->lanes;
    window w = {.pass = pass, .form = tauec_window_form(pass.curve)};

    w.form.vartime = pass.vartime;
    w.multiples = multiples_of(&w.form);
    w.strings = tauec_regular_strings(&w.form);
    w.tables =
        tauec_pass_take(&w.pass, w.strings * pass.bundles * w.multiples, pass.ops->bundle_size);
    w.digits = tauec_pass_take(&w.pass, lanes, TAUEC_REGULAR_MAX_LENGTH);
    w.found = tauec_pass_take(&w.pass, pass.bundles, pass.ops->bundle_size);
    w.round = tauec_round_new(&w.pass, pass.bundles * widest_round(&w.form));
    w.length = tauec_pass_recode(&pass, w.digits, terms, &w.form);

    fill_tables(&w, terms);
    (pass.ops->jacobian != NULL ? sum_in_jacobian : sum_in_affine)(&w, r->points);
    __builtin_memset(r->infinity, 0, lanes * sizeof *r->infinity);
    for (size_t s = 0; s < w.strings; s++) {
        look_up_all(&w, w.found, s, 0);
        tauec_pass_add_complete(&w.pass, &w.round, r, w.found);
    }
}
