#include "curve/multiples.h"

#include "curve/koblitz.h"

/* Entries are made in projective form, and normalized a run at a time. */
typedef struct {
    const tauec_space *space;
    uint64_t *entries;
    unsigned normalized;
    tauec_proj run[TAUEC_NORMALIZE_MAX];
} filling;

static void recall(const filling *f, tauec_proj *r, unsigned slot)
{
    const tauec_coords *coords = f->space->coords;

    if (slot < f->normalized)
        coords->set(f->space->curve, r, f->entries + (size_t)slot * coords->entry_words,
                    TAUEC_FALSE);
    else
        *r = f->run[slot - f->normalized];
}

/* No addition is exceptional, since the summands are small, distinct multiples of a point whose
 * order is large. */
void tauec_multiples_fill(const tauec_space *s, uint64_t *entries, const tauec_proj *p,
                          unsigned width)
{
    const tauec_coords *coords = s->coords;
    unsigned count = TAUEC_MULTIPLES(width);
    tauec_proj right = *p;
    filling f;

    if (coords->odd_multiples != NULL && count > 1) {
        coords->odd_multiples(s->curve, entries, p, count);
        return;
    }
    f.space = s;
    f.entries = entries;
    f.normalized = 0;
    if (!s->tau && count > 1)
        coords->twice(s->curve, &right, 1);

    for (unsigned slot = 0; slot < count; slot++) {
        unsigned pending = slot - f.normalized;
        tauec_proj *r = &f.run[pending++];

        if (slot == 0) {
            *r = *p;
        } else if (s->tau) {
            const tauec_tau_recipe *recipe = &s->curve->koblitz->ring->width[width].recipes[slot];

            recall(&f, r, recipe->left);
            recall(&f, &right, recipe->right);
            tauec_shift(s, r, recipe->frobenius);
            coords->add(s->curve, r, &right, recipe->negate ? TAUEC_TRUE : TAUEC_FALSE);
        } else {
            recall(&f, r, slot - 1);
            coords->add(s->curve, r, &right, TAUEC_FALSE);
        }
        if (pending == TAUEC_NORMALIZE_MAX || slot + 1 == count) {
            coords->normalize(s->curve, entries + (size_t)f.normalized * coords->entry_words, f.run,
                              pending);
            f.normalized += pending;
        }
    }
}
