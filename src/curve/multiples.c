#include "curve/multiples.h"

#include "curve/koblitz.h"

/* Entries are made in projective form, and normalized a run at a time. */
typedef struct {
    const tauec_coordinates *coords;
    uint64_t *entries;
    unsigned normalized;
    tauec_proj *run;
} filling;

static void recall(const filling *f, tauec_proj *r, unsigned slot)
{
    const tauec_point_ops *ops = f->coords->ops;

    if (slot < f->normalized)
        ops->set(f->coords->curve, r, f->entries + (size_t)slot * ops->entry_words, TAUEC_FALSE);
    else
        *r = f->run[slot - f->normalized];
}

/* Makes this slot's multiple in base tau, and the next one's too if there is room for it, a lane to
 * spare and no need of the first. Returns how many it made. */
static unsigned follow_recipes(const filling *f, tauec_proj *r, const tauec_tau_recipe *recipes,
                               unsigned slot, unsigned room)
{
    const tauec_point_ops *ops = f->coords->ops;
    const tauec_tau_recipe *recipe = &recipes[slot];
    bool both = ops->x2 != NULL && room > 1 && recipe[1].left < slot && recipe[1].right < slot;
    unsigned count = both ? 2 : 1;
    tauec_mask negate[2];
    tauec_proj right[2];

    for (unsigned i = 0; i < count; i++) {
        recall(f, &r[i], recipe[i].left);
        recall(f, &right[i], recipe[i].right);
        tauec_shift(f->coords, &r[i], recipe[i].frobenius);
        negate[i] = recipe[i].negate ? TAUEC_TRUE : TAUEC_FALSE;
    }
    if (both)
        ops->x2->add(r, right, negate);
    else
        ops->add(f->coords->curve, r, right, negate[0]);
    return count;
}

/* No addition is exceptional, since the summands are small, distinct multiples of a point whose
 * order is large. */
static void fill_in_runs(const tauec_coordinates *s, uint64_t *entries, const tauec_proj *p,
                         unsigned width, tauec_proj *run, unsigned room)
{
    const tauec_point_ops *ops = s->ops;
    unsigned count = TAUEC_MULTIPLES(width), run_length = count < room ? count : room;
    tauec_proj doubled = *p;
    filling f = {.coords = s, .entries = entries, .run = run};

    if (!s->tau && count > 1)
        ops->double_n(s->curve, &doubled, 1);

    for (f.normalized = 0; f.normalized < count; f.normalized += run_length) {
        for (unsigned i = 0, made = 1; i < run_length; i += made) {
            unsigned slot = f.normalized + i;

            if (slot == 0) {
                f.run[i] = *p;
            } else if (s->tau) {
                made = follow_recipes(&f, &f.run[i], s->curve->koblitz->ring->width[width].recipes,
                                      slot, run_length - i);
            } else {
                recall(&f, &f.run[i], slot - 1);
                ops->add(s->curve, &f.run[i], &doubled, TAUEC_FALSE);
            }
        }
        ops->normalize(s->curve, entries + (size_t)f.normalized * ops->entry_words, f.run,
                       run_length);
    }
}

/* Longer runs save inversions, and shorter ones stack. */

TAUEC_NOINLINE void fill_in_long_runs(const tauec_coordinates *s, uint64_t *entries,
                                      const tauec_proj *p, unsigned width)
{
    tauec_proj run[TAUEC_NORMALIZE_MAX];

    fill_in_runs(s, entries, p, width, run, TAUEC_NORMALIZE_MAX);
}

TAUEC_NOINLINE void fill_in_short_runs(const tauec_coordinates *s, uint64_t *entries,
                                       const tauec_proj *p, unsigned width)
{
    tauec_proj run[TAUEC_NORMALIZE_MAX / 2];

    fill_in_runs(s, entries, p, width, run, TAUEC_NORMALIZE_MAX / 2);
}

void tauec_multiples_fill(const tauec_coordinates *s, uint64_t *entries, const tauec_proj *p,
                          unsigned width, bool for_table)
{
    if (s->ops->odd_multiples != NULL && width > 2)
        s->ops->odd_multiples(s->curve, entries, p, TAUEC_MULTIPLES(width));
    else
        (for_table ? fill_in_long_runs : fill_in_short_runs)(s, entries, p, width);
}
