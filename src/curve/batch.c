/* Many sums at once, on binary curves, in affine coordinates.
 *
 * The sums advance in rounds. In each, every unfinished sum does the next addition of its own plan,
 * and the round's additions share one inversion. What an addition costs does not depend on whether
 * it is exceptional, so no sum can slow the others down or change their results. */
#include "curve/binary/arith.h"
#include "curve/koblitz.h"
#include "curve/plan.h"

/* Fewer sums than this do not repay a round's inversion. */
#define MIN_BATCH 24

#define VARIABLE_WIDTH 5
#define MAX_STEPS TAUEC_MAX_STEPS(VARIABLE_WIDTH)

/* A round is sorted by its additions' Frobenius counts, as far as this one. */
#define SORTED_COUNTS 16

typedef struct {
    const tauec_step *next, *end;
    const uint64_t *tables[TAUEC_MAX_TERMS];
    tauec_addition addition; /* the one that it does in this round */
    unsigned column;         /* the shifts that `sum` is still owed */
    bool active, infinity;
    tauec_entry sum;
} runner;

typedef struct {
    const tauec_group *group;
    tauec_coordinates coords;
    size_t entry_words;

    /* The scratch memory, in order. */
    runner *runners;
    uint64_t *variable; /* the tables of fresh points, each with a spare entry at its end */
    uint64_t *pending;
    tauec_addition *additions;
    tauec_step *steps; /* those that are not yet used */

    size_t variable_count;
} batch;

static size_t variable_words(const batch *b)
{
    return (TAUEC_MULTIPLES(VARIABLE_WIDTH) + 1) * b->entry_words;
}

static batch empty_batch(const tauec_group *g)
{
    return (batch){.group = g,
                   .coords = {g->curve, g->arith->plain, g->curve->koblitz != NULL},
                   .entry_words = g->arith->plain->entry_words};
}

/* Where each array starts in the scratch memory, after the runners, and where the last ends. */
typedef struct {
    size_t variable, pending, additions, steps, end;
} layout;

static layout layout_of(const batch *b, size_t count)
{
    size_t points = count * TAUEC_MAX_TERMS, element = b->entry_words / 2 * sizeof(uint64_t);
    layout at = {.variable = count * sizeof(runner)};

    at.pending = at.variable + points * variable_words(b) * sizeof(uint64_t);
    at.additions = at.pending + (points + 1) * TAUEC_ADDITION_ELEMENTS * element;
    at.steps = at.additions + points * sizeof(tauec_addition);
    at.end = at.steps + count * MAX_STEPS * sizeof(tauec_step);
    return at;
}

static void lay_out(batch *b, size_t count, uint8_t *scratch)
{
    layout at = layout_of(b, count);

    b->runners = (runner *)scratch;
    b->variable = (uint64_t *)(scratch + at.variable);
    b->pending = (uint64_t *)(scratch + at.pending);
    b->additions = (tauec_addition *)(scratch + at.additions);
    b->steps = (tauec_step *)(scratch + at.steps);
}

static void add_all(const batch *b, size_t count)
{
    if (count > 0)
        b->group->arith->lanes->add_many(b->coords.curve, b->additions, count, b->pending);
}

/* An entry of the plain coordinates is the start of a point that has Z = 1. */
static void store(const batch *b, uint64_t *entry, const tauec_proj *p)
{
    __builtin_memcpy(entry, p->w, b->entry_words * sizeof(uint64_t));
}

static void plan(batch *b, runner *r, const tauec_check *check)
{
    unsigned wnaf_width = tauec_wnaf_rows(b->group).width;
    tauec_digit digits[MAX_STEPS];
    tauec_plan p = {.digits = digits};

    for (const tauec_term *t = check->terms; t < check->terms + check->count; t++) {
        if (t->point->infinity)
            continue;
        if (t->wnaf != NULL) {
            r->tables[p.tables] = tauec_wnaf_plain_row(b->group, t->wnaf);
        } else {
            uint64_t *table = b->variable + b->variable_count++ * variable_words(b);
            tauec_proj point;

            b->coords.ops->from_affine(b->coords.curve, &point, t->point);
            store(b, table, &point);
            r->tables[p.tables] = table;
        }
        tauec_plan_add_vartime(&p, &b->coords, t->scalar,
                               t->wnaf != NULL ? wnaf_width : VARIABLE_WIDTH);
    }
    r->next = b->steps;
    b->steps += tauec_plan_steps_vartime(b->steps, &p, 0, p.tables, NULL);
    r->end = b->steps;
    r->addition.frobenius = 0;
    r->infinity = true;
}

/* Makes one entry of every fresh table. */
static void fill_slot(const batch *b, unsigned slot, tauec_tau_recipe recipe)
{
    for (size_t i = 0; i < b->variable_count; i++) {
        uint64_t *table = b->variable + i * variable_words(b);

        b->additions[i] = (tauec_addition){.sum = table + slot * b->entry_words,
                                           .left = table + recipe.left * b->entry_words,
                                           .right = table + recipe.right * b->entry_words,
                                           .frobenius = recipe.frobenius,
                                           .negate = recipe.negate};
    }
    add_all(b, b->variable_count);
}

/* As tauec_multiples_fill. In base 2, the spare entry holds twice the point. */
static void fill_variable_tables(const batch *b)
{
    uint8_t count = (uint8_t)TAUEC_MULTIPLES(VARIABLE_WIDTH);

    if (!b->coords.tau)
        fill_slot(b, count, (tauec_tau_recipe){.left = 0, .right = 0});
    for (uint8_t slot = 1; slot < count; slot++)
        fill_slot(b, slot,
                  b->coords.tau
                      ? b->coords.curve->koblitz->ring->width[VARIABLE_WIDTH].recipes[slot]
                      : (tauec_tau_recipe){.left = (uint8_t)(slot - 1), .right = count});
}

/* Gives a runner's next addition, or returns false if it has none left. In base 2 a shift is an
 * addition too; in base tau the shifts ride on the next one, and the last are left owing. */
static bool next_addition(const batch *b, runner *r, tauec_addition *a)
{
    while (r->infinity && r->next < r->end) {
        const tauec_step *step = r->next++;
        tauec_proj p;

        b->coords.ops->set(b->coords.curve, &p,
                           r->tables[step->table] + step->entry * b->entry_words,
                           0 - (tauec_mask)step->negate);
        store(b, r->sum.w, &p);
        r->column = step->column;
        r->infinity = false;
    }
    if (r->infinity)
        return false;

    *a = (tauec_addition){
        .sum = r->sum.w, .left = r->sum.w, .right = r->sum.w, .infinity = &r->infinity};
    if (!b->coords.tau && r->column > (r->next < r->end ? r->next->column : 0U)) {
        r->column--;
        return true;
    }
    if (r->next == r->end)
        return false;

    const tauec_step *step = r->next++;

    a->right = r->tables[step->table] + step->entry * b->entry_words;
    a->negate = step->negate;
    a->frobenius = (uint16_t)(r->column - step->column);
    r->column = step->column;
    return true;
}

static unsigned sort_key(const runner *r)
{
    return r->addition.frobenius < SORTED_COUNTS ? r->addition.frobenius : SORTED_COUNTS - 1;
}

/* Does one round, and returns false if there was nothing left to do. With equal Frobenius counts
 * side by side, the CPU predicts their loops, and two lanes seldom wait for each other. */
static bool run_round(const batch *b, size_t count)
{
    size_t until[SORTED_COUNTS] = {0}, total = 0;

    for (runner *r = b->runners; r < b->runners + count; r++) {
        r->active = next_addition(b, r, &r->addition);
        until[sort_key(r)] += r->active;
    }
    for (size_t key = 0; key < SORTED_COUNTS; key++)
        until[key] = total += until[key];
    for (const runner *r = b->runners; r < b->runners + count; r++)
        if (r->active)
            b->additions[--until[sort_key(r)]] = r->addition;
    add_all(b, total);
    return total > 0;
}

static bool matches(const batch *b, const runner *r, const tauec_int *x)
{
    tauec_proj sum;

    if (r->infinity)
        return false;
    b->coords.ops->set(b->coords.curve, &sum, r->sum.w, TAUEC_FALSE);
    tauec_shift(&b->coords, &sum, r->column);
    return tauec_x_matches_vartime(&b->coords, &sum, x);
}

static bool worth_batching(const tauec_group *g, size_t count)
{
    return g->curve->binary && count >= MIN_BATCH;
}

size_t tauec_batch_scratch_size(const tauec_group *g, size_t count)
{
    batch b = empty_batch(g);

    return worth_batching(g, count) ? layout_of(&b, count).end + TAUEC_ALIGNMENT_SLACK : 0;
}

void tauec_batch_matches_vartime(const tauec_group *g, tauec_check *checks, size_t count,
                                 void *scratch)
{
    batch b = empty_batch(g);

    if (!worth_batching(g, count)) {
        for (tauec_check *c = checks; c < checks + count; c++)
            c->matches = tauec_sum_matches_vartime(g, c->r, c->terms, c->count);
        return;
    }
    lay_out(&b, count, tauec_aligned(scratch));
    for (size_t i = 0; i < count; i++)
        plan(&b, &b.runners[i], &checks[i]);
    fill_variable_tables(&b);
    while (run_round(&b, count))
        continue;
    for (size_t i = 0; i < count; i++)
        checks[i].matches = matches(&b, &b.runners[i], checks[i].r);
}
