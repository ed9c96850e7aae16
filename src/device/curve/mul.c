/* Multiplying with windows and combs. */
#include "curve/arith.h"

static void move_if(tauec_proj *r, const tauec_proj *p, tauec_mask mask)
{
    tauec_limbs_move_if(TAUEC_LIMBS_OF(r), TAUEC_LIMBS_OF(p), mask, 3 * TAUEC_LIMBS);
}

void tauec_add_complete(const tauec_group *g, tauec_proj *r, const tauec_proj *q)
{
    const tauec_point_ops *ops = g->arith->ops;
    const tauec_curve *c = g->curve;
    const tauec_mask r_infinite = ops->z_is_zero(c, r), q_infinite = ops->z_is_zero(c, q);
    tauec_proj sum = *r;

    ops->add(c, &sum, q, TAUEC_FALSE);
    move_if(&sum, r, q_infinite);
    move_if(&sum, q, r_infinite);
    ops->double_n(c, r, 1);
    move_if(r, &sum, ~(ops->x_is_zero(c, &sum) & ops->z_is_zero(c, &sum)));
}

void tauec_add_digit(const tauec_group *g, tauec_proj *r, const tauec_entry *entries,
                     unsigned count, tauec_limb index, tauec_mask negate, tauec_digit_place place)
{
    const tauec_point_ops *ops = g->arith->ops;
    tauec_entry entry = entries[0];
    tauec_proj q;

    for (unsigned i = 1; i < count; i++)
        tauec_limbs_move_if(TAUEC_LIMBS_OF(&entry), TAUEC_LIMBS_OF(&entries[i]),
                            tauec_mask_negative((index ^ i) - 1), 2 * TAUEC_LIMBS);
    if (place == TAUEC_DIGIT_ORDINARY) {
        ops->add_entry(g->curve, r, entry.w, negate);
    } else if (place == TAUEC_DIGIT_FIRST) {
        ops->set(g->curve, r, entry.w, negate);
    } else {
        ops->set(g->curve, &q, entry.w, negate);
        tauec_add_complete(g, r, &q);
    }
}

/* Of k and n - k one is odd, and so is a sum of 2^i or -2^i over every i below a length. The sign
 * at i is its bit i + 1, and the highest is plus. */
typedef struct {
    tauec_int odd;
    tauec_mask negated;
    unsigned length;
} signed_bits;

static void take_signs(const tauec_group *g, signed_bits *r, const tauec_int *k, unsigned length)
{
    tauec_limb *odd = TAUEC_LIMBS_OF(&r->odd);

    r->negated = ~tauec_mask_odd(TAUEC_LIMBS_OF(k)[0]);
    r->length = length;
    tauec_limbs_sub(odd, TAUEC_LIMBS_OF(&g->curve->order.value), TAUEC_LIMBS_OF(k), TAUEC_LIMBS);
    tauec_limbs_move_if(odd, TAUEC_LIMBS_OF(k), ~r->negated, TAUEC_LIMBS);
}

/* A digit takes the signs under a table's teeth. Returns its entry's index. */
static tauec_limb digit_at(tauec_mask *negate, const signed_bits *k, const tauec_table *table,
                           unsigned position)
{
    unsigned bit = position + (table->teeth - 1) * table->spacing + 1;
    const tauec_limb top = bit == k->length ? 1 : tauec_int_bit(&k->odd, bit);
    tauec_limb index = 0;

    for (unsigned tooth = 1; tooth < table->teeth; tooth++) {
        bit -= table->spacing;
        index = index << 1 | (tauec_int_bit(&k->odd, bit) ^ top ^ 1);
    }
    *negate = ~tauec_mask_odd(top) ^ k->negated;
    return index;
}

/* Each digit lies `step` below the last. A window has a spacing of 1, and a comb a step of 1.
 *
 * Before the digit at a position, the sum is an even multiple of the point, and the digit an odd
 * one. Their magnitudes add up to under 2^(length - position). While that is no more than n, they
 * neither meet nor cancel. */
static void mul_regular(const tauec_group *g, tauec_proj *r, const tauec_int *k,
                        const tauec_table *table, unsigned step, unsigned length)
{
    const unsigned first = length - (table->teeth - 1) * table->spacing - 1;
    signed_bits signs;
    tauec_mask negate;

    take_signs(g, &signs, k, length);
    for (unsigned position = first;; position -= step) {
        const tauec_limb index = digit_at(&negate, &signs, table, position);

        tauec_add_digit(g, r, table->entries, 1U << (table->teeth - 1), index, negate,
                        position == first                          ? TAUEC_DIGIT_FIRST
                        : length - position < g->curve->order.bits ? TAUEC_DIGIT_ORDINARY
                                                                   : TAUEC_DIGIT_COMPLETE);
        if (position == 0)
            break;
        g->arith->ops->double_n(g->curve, r, step);
    }
}

void tauec_mul_comb(const tauec_group *g, tauec_proj *r, const tauec_int *k,
                    const tauec_table *comb)
{
    mul_regular(g, r, k, comb, 1, comb->teeth * comb->spacing);
}

void tauec_mul_window(const tauec_group *g, tauec_proj *r, const tauec_int *k,
                      const tauec_affine *p)
{
    const unsigned digits = (g->curve->order.bits + TAUEC_WINDOW - 1) / TAUEC_WINDOW;
    tauec_entry entries[TAUEC_WINDOW_ENTRIES];

    g->arith->fill(g, entries, p);
    mul_regular(g, r, k, &(tauec_table){TAUEC_WINDOW, 1, entries}, TAUEC_WINDOW,
                TAUEC_WINDOW * digits);
}

/* The entries are p, 3p, 5p and so on. */
void tauec_fill_prime(const tauec_group *g, tauec_entry *entries, const tauec_affine *p)
{
    tauec_proj base;

    g->arith->ops->from_affine(g->curve, &base, p);
    g->arith->ops->odd_multiples(g->curve, (uint64_t *)entries, &base, TAUEC_WINDOW_ENTRIES);
}

void tauec_fill_binary(const tauec_group *g, tauec_entry *entries, const tauec_affine *p)
{
    const tauec_point_ops *ops = g->arith->ops;
    tauec_proj multiples[TAUEC_WINDOW_ENTRIES], doubled;

    ops->from_affine(g->curve, &multiples[0], p);
    doubled = multiples[0];
    ops->double_n(g->curve, &doubled, 1);
    for (unsigned i = 1; i < TAUEC_WINDOW_ENTRIES; i++) {
        multiples[i] = multiples[i - 1];
        ops->add(g->curve, &multiples[i], &doubled, TAUEC_FALSE);
    }
    ops->normalize(g->curve, (uint64_t *)entries, multiples, TAUEC_WINDOW_ENTRIES);
}

void tauec_mul_plain(const tauec_group *g, tauec_proj *r, const tauec_int *k, const tauec_affine *p)
{
    tauec_proj base, sum;

    g->arith->ops->from_affine(g->curve, &base, p);
    *r = (tauec_proj){{0}};
    for (unsigned bit = g->curve->order.bits; bit-- > 0;) {
        g->arith->ops->double_n(g->curve, r, 1);
        sum = *r;
        tauec_add_complete(g, &sum, &base);
        move_if(r, &sum, tauec_mask_odd(tauec_int_bit(k, bit)));
    }
}

void tauec_add_digit_vartime(const tauec_group *g, tauec_proj *r, bool *started,
                             const tauec_entry *entries, int digit)
{
    const tauec_point_ops *ops = g->arith->ops;
    const tauec_mask negate = tauec_mask_negative((tauec_limb)digit);

    (*started ? ops->add_entry : ops->set)(g->curve, r, entries[((tauec_limb)digit ^ negate) / 2].w,
                                           negate);
    *started = true;
}

/* k's digit in the mutual opposite form, which is that of 2k less that of k. */
static int opposite_digit(const tauec_int *k, unsigned position)
{
    return (int)tauec_int_bit(k, position - 1) - (int)tauec_int_bit(k, position);
}

/* A window of five slides down that form (Okeya, Schmidt-Samoa, Spahn and Takagi, CRYPTO 2004), and
 * the comb's digits share the last doublings. */
void tauec_sum_window_vartime(const tauec_group *g, tauec_proj *r, const tauec_int *k,
                              const tauec_entry *entries, const tauec_term *fixed)
{
    const unsigned comb_digits = fixed != NULL ? fixed->table->spacing : 0;
    unsigned position = entries != NULL ? g->curve->order.bits + 1 : comb_digits;
    unsigned unread = entries != NULL ? position : 0, due = 0;
    bool started = false;
    signed_bits signs;
    tauec_mask negate;
    int digit = 0;

    *r = (tauec_proj){{0}};
    if (fixed != NULL)
        take_signs(g, &signs, fixed->scalar, fixed->table->teeth * comb_digits);
    while (position-- > 0) {
        if (started)
            g->arith->ops->double_n(g->curve, r, 1);
        if (position < unread && opposite_digit(k, position) != 0) {
            for (unread = position + 1; unread > 0 && unread + TAUEC_WINDOW > position;)
                digit = 2 * digit + opposite_digit(k, --unread);
            for (due = unread; (digit & 1) == 0; due++)
                digit >>= 1;
        }
        if (digit != 0 && position == due) {
            tauec_add_digit_vartime(g, r, &started, entries, digit);
            digit = 0;
        }
        if (position < comb_digits) {
            const int odd = 2 * (int)digit_at(&negate, &signs, fixed->table, position) + 1;

            tauec_add_digit_vartime(g, r, &started, fixed->table->entries, negate ? -odd : odd);
        }
    }
}
