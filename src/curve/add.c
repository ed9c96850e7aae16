#include "curve/add.h"

void tauec_move_if(const tauec_coordinates *s, tauec_proj *r, const tauec_proj *p, tauec_mask mask)
{
    for (unsigned i = 0; i < s->ops->entry_words / 2 * 3; i++)
        r->w[i] = tauec_select(mask, p->w[i], r->w[i]);
}

void tauec_add_complete(const tauec_coordinates *s, tauec_proj *r, const tauec_proj *q)
{
    const tauec_point_ops *ops = s->ops;
    const tauec_curve *c = s->curve;
    tauec_proj sum = *r, doubled = *r;

    ops->add(c, &sum, q, TAUEC_FALSE);
    ops->double_n(c, &doubled, 1);
    tauec_move_if(s, &sum, &doubled, ops->x_is_zero(c, &sum) & ops->z_is_zero(c, &sum));
    tauec_move_if(s, &sum, r, ops->z_is_zero(c, q));
    tauec_move_if(s, &sum, q, ops->z_is_zero(c, r));
    *r = sum;
}

void tauec_add_entry_complete(const tauec_coordinates *s, tauec_proj *r, const uint64_t *entry,
                              tauec_mask negate)
{
    tauec_proj q;

    s->ops->set(s->curve, &q, entry, negate);
    tauec_add_complete(s, r, &q);
}
