/* Multiplication by a secret scalar. Every digit costs one masked lookup and one addition. The
 * two entry points wipe the stack below them, and with it every function's secrets here.
 *
 * The incomplete addition is safe for all but the last digit. Until then, the two summands are
 * multiples of p by distinct numbers, one odd and one even, whose sum and difference are smaller
 * than p's order. In base tau the same holds with "not divisible by tau" for odd and the norm for
 * size. Where n is composite, p's order may be as small as n/4, which makes two digits unsafe.
 *
 * With a split scalar, the summands' sum and difference are (a + b lambda)p, where a or b is odd.
 * Before the last position both are below 3.5 sqrt(n)/16 + 64, and so below the sqrt(n/3) that a
 * nonzero pair must reach to stand for infinity (see "curve/glv.h"). */
#include "curve/binary/arith.h"
#include "curve/glv.h"
#include "curve/recode.h"
#include "curve/table.h"
#include "field/wipe.h"

typedef struct {
    tauec_mask negate; /* every digit */
    int8_t digits[TAUEC_REGULAR_MAX_LENGTH];
} string;

typedef struct {
    tauec_space space;
    unsigned step, length;
    unsigned strings; /* two if the scalar is split, the second being for lambda p */
    string string[2];
    tauec_entry entry;
    tauec_proj sum;
} product;

/* Recodes k in the product's base. In base 2 only odd numbers have a regular form, so an even k
 * becomes -(n - k), or k + 1 if n is even too, for finish() to correct. */
static void recode(product *m, const tauec_int *k)
{
    const tauec_curve *c = m->space.curve;
    string *s = &m->string[0];
    tauec_int odd;

    m->strings = 1;
    s->negate = TAUEC_FALSE;
    if (m->space.tau) {
        m->length = tauec_recode_tau_regular(c, s->digits, k);
        return;
    }
    if (!c->composite)
        s->negate = ~tauec_mask_odd(k->w[0]);
    tauec_int_sub(&odd, &c->order.value, k);
    tauec_int_select(&odd, s->negate, &odd, k);
    m->length = tauec_recode_regular(s->digits, &odd, c->order.bits, m->step);
}

static void recode_split(product *m, const tauec_int *k, const tauec_glv *glv)
{
    tauec_glv_parts parts;

    tauec_glv_split(m->space.curve, &parts, k);
    m->strings = 2;
    for (int i = 0; i < 2; i++) {
        m->string[i].negate = parts.negative[i];
        m->length = tauec_recode_regular(m->string[i].digits, &parts.size[i], glv->bits, m->step);
    }
}

/* Adds the entry that each string's digit at this position selects. `round` counts the calls. */
static void add_digits(product *m, const uint64_t *entries, unsigned position, unsigned round)
{
    const tauec_coords *coords = m->space.coords;
    const tauec_curve *c = m->space.curve;

    for (unsigned i = 0; i < m->strings; i++) {
        uint64_t digit = (uint64_t)m->string[i].digits[position];
        tauec_mask negative = tauec_mask_negative(digit);

        coords->lookup(m->entry.w, entries, (1U << m->step) / 2, (digit ^ negative) >> 1);
        negative ^= m->string[i].negate;
        if (i == 1)
            coords->endomorphism(c, m->entry.w, m->entry.w);
        if (round == 0 && i == 0)
            coords->set(c, &m->sum, m->entry.w, negative);
        else if (round + (c->composite ? 2 : 1) < m->length)
            coords->add_entry(c, &m->sum, m->entry.w, negative);
        else
            tauec_add_entry_complete(&m->space, &m->sum, m->entry.w, negative);
    }
}

/* `p` is the entry of the point that was multiplied. */
static void finish(product *m, tauec_affine *r, const tauec_int *k, const uint64_t *p)
{
    const tauec_space *s = &m->space;

    if (s->curve->composite) {
        tauec_proj less = m->sum;

        tauec_add_entry_complete(s, &less, p, TAUEC_TRUE);
        tauec_move_if(s, &m->sum, &less, ~tauec_mask_odd(k->w[0]));
    }
    s->coords->lower(s->curve, r, &m->sum);
}

TAUEC_NOINLINE void mul_comb(const tauec_group *g, tauec_affine *r, const tauec_int *k,
                             const uint64_t *entries)
{
    tauec_rows comb = tauec_comb_rows(g);
    product m = {.space = comb.space, .step = comb.step};

    recode(&m, k);
    for (unsigned i = 0; i < m.length; i++)
        add_digits(&m, entries + i * tauec_row_words(&comb), i, i);
    finish(&m, r, k, entries);
}

/* Horner's rule over a table that is made for the occasion. */
TAUEC_NOINLINE void mul_window(const tauec_group *g, tauec_affine *r, const tauec_int *k,
                               const tauec_affine *p)
{
    const tauec_glv *glv = tauec_glv_of(g->curve);
    product m = {.space = tauec_best_space(g)};
    tauec_multiples multiples;

    m.step = m.space.tau ? TAUEC_TAU_REGULAR_STEP : g->curve->order.bits < 224 ? 4 : 5;
    m.space.coords->lift(g->curve, &m.sum, p);
    tauec_multiples_fill(&m.space, multiples.w, &m.sum, m.step + 1);
    if (glv != NULL)
        recode_split(&m, k, glv);
    else
        recode(&m, k);
    for (unsigned i = 0; i < m.length; i++) {
        tauec_shift(&m.space, &m.sum, i > 0 ? m.step : 0);
        add_digits(&m, multiples.w, m.length - 1 - i, i);
    }
    finish(&m, r, k, multiples.w);
}

void tauec_mul(const tauec_group *g, tauec_affine *r, const tauec_int *k, const tauec_affine *p,
               const tauec_table *comb)
{
    if (p->infinity)
        *r = *p;
    else if (comb != NULL)
        mul_comb(g, r, k, tauec_aligned(comb));
    else
        mul_window(g, r, k, p);
    tauec_wipe_stack(TAUEC_STACK_PRODUCT(g->curve->order.words));
}

/* r = hk mod n, by doubling and adding, which needs no odd n. */
static void times_cofactor(const tauec_curve *c, tauec_int *r, const tauec_int *k)
{
    *r = *k;
    for (int bit = 30 - __builtin_clz(c->cofactor); bit >= 0; bit--) {
        tauec_mod_add(&c->order, r, r, r);
        if (c->cofactor >> bit & 1)
            tauec_mod_add(&c->order, r, r, k);
    }
}

tauec_mask tauec_mul_x(const tauec_group *g, tauec_int *x, const tauec_int *k,
                       const tauec_affine *p, bool with_cofactor)
{
    const tauec_curve *c = g->curve;
    tauec_int scalar = *k;
    tauec_mask infinity;

    if (with_cofactor)
        times_cofactor(c, &scalar, k);
    if (c->binary && c->koblitz == NULL) {
        infinity = g->arith->lanes->ladder(c, x, &scalar, c->order.bits, &p->x);
    } else {
        tauec_affine r;

        mul_window(g, &r, &scalar, p);
        *x = r.x;
        infinity = r.infinity;
        tauec_wipe(&r, sizeof r);
    }
    tauec_wipe(&scalar, sizeof scalar);
    tauec_wipe_stack(TAUEC_STACK_PRODUCT(c->order.words));
    return infinity;
}
