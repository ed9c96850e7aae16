#include "curve/plan.h"

/* Where a table's digits start. */
static size_t start_of(const tauec_plan *plan, size_t table)
{
    return table > 0 ? plan->end[table - 1] : 0;
}

void tauec_plan_add_vartime(tauec_plan *plan, const tauec_coordinates *s, const tauec_int *k,
                            unsigned width)
{
    size_t start = start_of(plan, plan->tables);
    tauec_digit *digits = plan->digits + start;

    plan->width[plan->tables] = (uint8_t)width;
    plan->end[plan->tables++] =
        start + (s->tau ? tauec_recode_tau_naf_vartime(s->curve, digits, k, width)
                        : tauec_recode_naf_vartime(digits, k, width));
}

TAUEC_INLINE tauec_step step_for(const tauec_plan *plan, size_t table, size_t i,
                                 const tauec_rows *fold)
{
    const tauec_digit d = plan->digits[i];
    unsigned column = d.position, entry = (unsigned)(d.value < 0 ? -d.value : d.value) / 2;

    if (fold != NULL) {
        unsigned row = column >> __builtin_ctz(fold->step);

        row = row < fold->rows ? row : fold->rows - 1;
        column -= row * fold->step;
        entry += row * TAUEC_MULTIPLES(plan->width[table]);
    }
    return (tauec_step){(uint16_t)column, (uint16_t)entry, (uint8_t)table, d.value < 0};
}

/* A counting sort, since comparisons would mostly be mispredicted. */
size_t tauec_plan_steps_vartime(tauec_step *steps, const tauec_plan *plan, size_t first, size_t end,
                                const tauec_rows *fold)
{
    size_t start = start_of(plan, first), stop = start_of(plan, end);
    uint16_t until[TAUEC_MAX_LENGTH] = {0};
    unsigned columns = 0, total = 0;

    for (size_t i = start; i < stop; i++) {
        unsigned column = step_for(plan, first, i, fold).column;

        until[column]++;
        columns = column < columns ? columns : column + 1;
    }
    while (columns-- > 0) {
        total += until[columns];
        until[columns] = (uint16_t)total;
    }
    for (size_t table = first, i = start; table < end; table++) {
        for (; i < plan->end[table]; i++) {
            tauec_step step = step_for(plan, table, i, fold);

            steps[--until[step.column]] = step;
        }
    }
    return stop - start;
}

/* Trying each x = r + in costs one product apiece, and beats an inversion if there are few. */
bool tauec_x_matches_vartime(const tauec_coordinates *s, const tauec_proj *p, const tauec_int *r)
{
    const tauec_curve *c = s->curve;
    tauec_int x = *r;

    if (s->ops->z_is_zero(c, p))
        return false;
    if (c->cofactor > 10) {
        tauec_affine q;

        s->ops->to_affine(c, &q, p);
        tauec_mod_reduce_bits(&c->order, &x, &q.x, c->field_bits);
        return tauec_int_equal(&x, r) != 0;
    }
    while (tauec_curve_in_field(c, &x)) {
        if (s->ops->has_x(c, p, &x))
            return true;
        if (tauec_int_add(&x, &x, &c->order.value))
            break;
    }
    return false;
}
