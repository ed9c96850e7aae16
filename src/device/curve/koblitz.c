/* Multiplying on a Koblitz curve, with tau-adic windows and no doubling. */
#include "curve/koblitz.h"

#define HALF_LIMBS (TAUEC_LIMBS / 2 + 1)
#define MAX_DIGITS (64 * TAUEC_WORDS / TAUEC_WINDOW + 3)

/* An element of Z[tau], as two coefficients in two's complement. */
typedef tauec_limb element[2][HALF_LIMBS];

/* r += q times a column of minus_delta, for q of this many limbs. */
static void add_multiple(const struct tauec_koblitz *z, element r, unsigned column,
                         const tauec_limb *q, unsigned limbs)
{
    for (unsigned row = 0; row < 2; row++)
        for (unsigned i = 0; i < limbs; i++)
            tauec_limbs_mul_add(r[row] + i, TAUEC_LIMBS_OF(&z->minus_delta[row][column]), q[i],
                                z->half_limbs - i);
}

/* Solinas's reduction: r = k - q delta, where q is k/delta with each coefficient rounded, and then
 * one further if that makes r odd. */
static void reduce(const tauec_curve *c, element r, const tauec_int *k)
{
    const struct tauec_koblitz *z = c->koblitz;
    const unsigned n = c->order.words * TAUEC_LIMBS_PER_WORD;
    tauec_limb product[2 * TAUEC_LIMBS], one_more;

    __builtin_memcpy(r[0], k, sizeof r[0]);
    __builtin_memset(r[1], 0, sizeof r[1]);
    for (unsigned i = 0; i < 2; i++) {
        tauec_limbs_mul(product, TAUEC_LIMBS_OF(k), TAUEC_LIMBS_OF(&z->reciprocal[i]), n);
        one_more = tauec_mask_negative(product[n - 1]) & 1;
        add_multiple(z, r, i, product + n, z->half_limbs);
        add_multiple(z, r, i, &one_more, 1);
    }
    one_more = ~r[0][0] & 1;
    add_multiple(z, r, 0, &one_more, 1);
}

/* r -= a small signed number. */
static void subtract_small(tauec_limb *r, tauec_limb small, unsigned n)
{
    tauec_limb extended[HALF_LIMBS];

    extended[0] = small;
    for (unsigned i = 1; i < n; i++)
        extended[i] = tauec_mask_negative(small);
    tauec_limbs_sub(r, r, extended, n);
}

/* (re + tau_part tau)/tau = (tau_part + mu re/2) - (re/2) tau, for an even re. */
static void divide_by_tau(const struct tauec_koblitz *z, element r)
{
    static const tauec_limb zero[HALF_LIMBS];
    const unsigned n = z->half_limbs;
    tauec_limb half[HALF_LIMBS];

    __builtin_memcpy(half, r[0], sizeof half);
    tauec_limbs_halve(half, tauec_mask_negative(half[n - 1]), n);
    (z->mu > 0 ? tauec_limbs_add : tauec_limbs_sub)(r[0], r[1], half, n);
    tauec_limbs_sub(r[1], zero, half, n);
}

static tauec_limb index_of(tauec_limb digit)
{
    return (digit ^ tauec_mask_negative(digit)) >> 1;
}

/* The odd number from -15 to 15 that r is congruent to modulo tau^5, if r is odd. */
static tauec_limb residue(const struct tauec_koblitz *z, element r)
{
    return (((r[0][0] + r[1][0] * z->t) ^ 16) & 31) - 16;
}

static void subtract_digit(const struct tauec_koblitz *z, element r, tauec_limb digit)
{
    const tauec_mask negative = tauec_mask_negative(digit);
    tauec_limb re = 0, tau_part = 0;

    for (unsigned j = 0; j < TAUEC_WINDOW_ENTRIES; j++) {
        const tauec_mask hit = tauec_mask_zero(index_of(digit) ^ j);

        re |= (tauec_limb)z->digits[j].re & hit;
        tau_part |= (tauec_limb)z->digits[j].tau_part & hit;
    }
    subtract_small(r[0], (re ^ negative) - negative, z->half_limbs);
    subtract_small(r[1], (tau_part ^ negative) - negative, z->half_limbs);
}

/* Odd digits from -15 to 15, least significant first. Each leaves the number odd after the division
 * by tau^4. By the last position the number is itself a digit, which its residue names. */
TAUEC_NOINLINE void recode(const tauec_curve *c, int8_t *digits, const tauec_int *k)
{
    const struct tauec_koblitz *z = c->koblitz;
    element r;

    reduce(c, r, k);
    for (unsigned i = 0; i < z->length; i++) {
        const tauec_limb digit = i + 1 == z->length ? residue(z, r) : (residue(z, r) & 31) - 16;

        digits[i] = (int8_t)digit;
        subtract_digit(z, r, digit);
        for (unsigned j = 0; j < TAUEC_WINDOW; j++)
            divide_by_tau(z, r);
    }
}

void tauec_fill_koblitz(const tauec_group *g, tauec_entry *entries, const tauec_affine *p)
{
    const tauec_point_ops *ops = g->arith->ops;
    const tauec_curve *c = g->curve;
    tauec_proj multiples[TAUEC_WINDOW_ENTRIES];

    ops->from_affine(c, &multiples[0], p);
    for (unsigned i = 1; i < TAUEC_WINDOW_ENTRIES; i++) {
        const tauec_tau_digit *digit = &c->koblitz->digits[i];

        multiples[i] = multiples[digit->left];
        ops->frobenius(c, &multiples[i], digit->frobenius);
        ops->add(c, &multiples[i], &multiples[digit->right], tauec_mask_odd(digit->negate));
    }
    ops->normalize(c, (uint64_t *)entries, multiples, TAUEC_WINDOW_ENTRIES);
}

/* The sum before a digit is even and the digit odd, so they can meet only modulo delta, whose
 * magnitude is sqrt(n). The whole scalar's is under 2.05 sqrt(n), and each earlier sum's is a
 * quarter of the next. So only the last addition can be exceptional. */
void tauec_mul_koblitz(const tauec_group *g, tauec_proj *r, const tauec_int *k,
                       const tauec_affine *p)
{
    const unsigned first = g->curve->koblitz->length - 1;
    tauec_entry entries[TAUEC_WINDOW_ENTRIES];
    int8_t digits[MAX_DIGITS] = {0};

    tauec_fill_koblitz(g, entries, p);
    recode(g->curve, digits, k);
    for (unsigned i = first;; i--) {
        const tauec_limb digit = (tauec_limb)digits[i];

        tauec_add_digit(g, r, entries, TAUEC_WINDOW_ENTRIES, index_of(digit),
                        tauec_mask_negative(digit),
                        i == first ? TAUEC_DIGIT_FIRST
                        : i > 0    ? TAUEC_DIGIT_ORDINARY
                                   : TAUEC_DIGIT_COMPLETE);
        if (i == 0)
            break;
        g->arith->ops->frobenius(g->curve, r, TAUEC_WINDOW);
    }
}

/* Solinas's tau-adic NAF of width 5, least significant digit first. Returns its length, or 0 if
 * that is more than `room`. The sum is then infinity, as after an exception. */
static unsigned recode_vartime(const tauec_curve *c, int8_t *digits, unsigned room,
                               const tauec_int *k)
{
    const struct tauec_koblitz *z = c->koblitz;
    element r;

    reduce(c, r, k);
    for (unsigned i = 0; i < room; i++) {
        digits[i] = (int8_t)(r[0][0] & 1 ? residue(z, r) : 0);
        if (digits[i] != 0) {
            subtract_digit(z, r, (tauec_limb)digits[i]);
            if (tauec_limbs_are_zero(r[0], z->half_limbs) &
                tauec_limbs_are_zero(r[1], z->half_limbs))
                return i + 1;
        }
        divide_by_tau(z, r);
    }
    return 0;
}

/* A comb has no use for Frobenius maps, so its term is made apart. */
void tauec_sum_koblitz_vartime(const tauec_group *g, tauec_proj *r, const tauec_int *k,
                               const tauec_entry *entries, const tauec_term *fixed)
{
    int8_t digits[TAUEC_WINDOW * MAX_DIGITS];
    bool started = false;
    tauec_proj product;

    *r = (tauec_proj){{0}};
    for (unsigned i = recode_vartime(g->curve, digits, sizeof digits, k); i-- > 0;) {
        g->arith->ops->frobenius(g->curve, r, 1);
        if (digits[i] != 0)
            tauec_add_digit_vartime(g, r, &started, entries, digits[i]);
    }
    if (fixed != NULL) {
        tauec_sum_window_vartime(g, &product, NULL, NULL, fixed);
        if (g->arith->ops->z_is_zero(g->curve, &product))
            *r = product;
        else
            g->arith->ops->add(g->curve, r, &product, TAUEC_FALSE);
    }
}
