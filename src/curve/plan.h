/* A sum with public scalars, as one list of additions in the order in which Horner's rule does
 * them. */
#ifndef TAUEC_CURVE_PLAN_H
#define TAUEC_CURVE_PLAN_H

#include "curve/recode.h"
#include "curve/table.h"

/* Shift the sum down to `column`, and add an entry of one of the tables, or subtract it. */
typedef struct {
    uint16_t column, entry;
    uint8_t table;
    bool negate;
} tauec_step;

/* A term may be split into two of half its length. */
#define TAUEC_MAX_TABLES (2 * TAUEC_MAX_TERMS)

/* The most steps of a sum whose digits have this width or more. */
#define TAUEC_MAX_STEPS(width) (TAUEC_MAX_TERMS * TAUEC_MAX_DIGITS(width))

/* The digits that select from each table, one table's after another's. */
typedef struct {
    size_t tables, end[TAUEC_MAX_TABLES];
    uint8_t width[TAUEC_MAX_TABLES];
    tauec_digit *digits; /* the caller's, with room for every step */
} tauec_plan;

/* The width that serves a point without a table best. */
#define TAUEC_MAX_VARIABLE_WIDTH 5

TAUEC_INLINE unsigned tauec_variable_width(const tauec_curve *c)
{
    return c->order.bits < 200 ? 4 : TAUEC_MAX_VARIABLE_WIDTH;
}

/* Adds the next table, with k's non-adjacent form of this width. Start from tables = 0. */
void tauec_plan_add_vartime(tauec_plan *plan, const tauec_coordinates *s, const tauec_int *k,
                            unsigned width);

/* Writes the steps for the tables from `first` to before `end`, from the highest column down, and
 * returns their number. With `fold`, each of these tables has those rows at its own width, and each
 * digit goes to the row that leaves it the fewest shifts. */
size_t tauec_plan_steps_vartime(tauec_step *steps, const tauec_plan *plan, size_t first, size_t end,
                                const tauec_rows *fold);

/* Whether p is finite and its x-coordinate is r modulo the order. */
bool tauec_x_matches_vartime(const tauec_coordinates *s, const tauec_proj *p, const tauec_int *r);

#endif
