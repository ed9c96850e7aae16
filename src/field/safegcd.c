/* Modular inversion by division steps. Starting from (f, g) = (m, a), it keeps d and e such that
 * f = da and g = ea modulo m. Once g = 0, f is 1 or -1, and the inverse is d or -d. */
#include "field/contract.h"
#include "field/divsteps.h"
#include "field/modular.h"

#define BATCH_RUNS 3
#define LIMB_BITS (BATCH_RUNS * RUN_STEPS)
#define LIMB_MASK (((int64_t)1 << LIMB_BITS) - 1)
#define MAX_LIMBS ((64 * TAUEC_WORDS + LIMB_BITS - 1) / LIMB_BITS)

/* A signed number in base 2^60. Its last limb carries the sign; the others are in [0, 2^60). */
typedef struct {
    int64_t limb[MAX_LIMBS];
} number;

typedef struct {
    number f, g, d, e, m;
    int64_t zeta;
    int limbs;
} state;

/* A signed sum of products, 128 bits wide. */
typedef struct {
    uint64_t low, high;
} accumulator;

TAUEC_INLINE void accumulate(accumulator *sum, int64_t a, int64_t b)
{
#if defined(__x86_64__)
    __asm__("imulq %[b]\n\t"
            "add %%rax, %[low]\n\t"
            "adc %%rdx, %[high]"
            : [low] "+r"(sum->low), [high] "+r"(sum->high), "+a"(a)
            : [b] "r"(b)
            : "rdx", "cc");
#else
    uint64_t x = (uint64_t)a, y = (uint64_t)b, carry = 0;

    sum->low = tauec_mul_add(x, y, sum->low, &carry);
    sum->high += carry - (tauec_mask_negative(x) & y) - (tauec_mask_negative(y) & x);
#endif
}

/* Removes the sum's lowest limb, and returns it. */
TAUEC_INLINE int64_t take_limb(accumulator *sum)
{
    int64_t limb = (int64_t)sum->low & LIMB_MASK;

    sum->low = (sum->low >> LIMB_BITS) + (sum->high << (64 - LIMB_BITS));
    sum->high = (uint64_t)((int64_t)sum->high >> LIMB_BITS);
    return limb;
}

/* sum += ax + by + cm, in limb i alone. m may be NULL, for zero. */
TAUEC_INLINE void accumulate_row(accumulator *sum, int64_t a, const number *x, int64_t b,
                                 const number *y, int64_t c, const number *m, int i)
{
    accumulate(sum, a, x->limb[i]);
    accumulate(sum, b, y->limb[i]);
    if (m)
        accumulate(sum, c, m->limb[i]);
}

/* (x, y) = (t (x, y) + (j, k) m) / 2^60, which must be exact. Without m, j and k are unused. */
TAUEC_INLINE void transform(number *x, number *y, const transition *t, const number *m, int64_t j,
                            int64_t k, int limbs)
{
    accumulator new_x = {0}, new_y = {0};

    accumulate_row(&new_x, t->u, x, t->v, y, j, m, 0);
    accumulate_row(&new_y, t->q, x, t->r, y, k, m, 0);
    take_limb(&new_x);
    take_limb(&new_y);
    for (int i = 1; i < limbs; i++) {
        accumulate_row(&new_x, t->u, x, t->v, y, j, m, i);
        accumulate_row(&new_y, t->q, x, t->r, y, k, m, i);
        x->limb[i - 1] = take_limb(&new_x);
        y->limb[i - 1] = take_limb(&new_y);
    }
    x->limb[limbs - 1] = (int64_t)new_x.low;
    y->limb[limbs - 1] = (int64_t)new_y.low;
}

TAUEC_INLINE int64_t sign_mask(const number *x, int limbs)
{
    return (int64_t)tauec_mask_negative((uint64_t)x->limb[limbs - 1]);
}

/* The multiple of m that makes ad + be divisible by 2^60, and leaves the quotient in (-2m, m) if
 * d and e are. Its first part stands for adding m to whichever is negative, which brings both into
 * (-m, m); its second is in (-2^60, 0]. */
TAUEC_INLINE int64_t balancing_multiple(const tauec_modulus *m, const state *s, int64_t a,
                                        int64_t b)
{
    int64_t first = (a & sign_mask(&s->d, s->limbs)) + (b & sign_mask(&s->e, s->limbs));
    uint64_t low = (uint64_t)a * (uint64_t)s->d.limb[0] + (uint64_t)b * (uint64_t)s->e.limb[0];

    return first - (int64_t)(((uint64_t)first - low * m->inverse) & LIMB_MASK);
}

/* Takes up to BATCH_RUNS runs of steps. */
static void advance(const tauec_modulus *m, state *s, int runs)
{
    int64_t zeta = s->zeta;
    transition t = divsteps(&zeta, (uint64_t)s->f.limb[0], (uint64_t)s->g.limb[0], runs);

    if (runs < BATCH_RUNS) {
        int64_t scale = (int64_t)1 << RUN_STEPS * (BATCH_RUNS - runs);

        t = (transition){t.u * scale, t.v * scale, t.q * scale, t.r * scale};
    }
    s->zeta = zeta;
    transform(&s->f, &s->g, &t, NULL, 0, 0, s->limbs);
    transform(&s->d, &s->e, &t, &s->m, balancing_multiple(m, s, t.u, t.v),
              balancing_multiple(m, s, t.q, t.r), s->limbs);
}

static void start(const tauec_modulus *m, state *s, const tauec_int *a)
{
    int i = 0;

    do {
        s->f.limb[i] = s->m.limb[i] = (int64_t)tauec_int_bits(&m->value, i * LIMB_BITS, LIMB_BITS);
        s->g.limb[i] = (int64_t)tauec_int_bits(a, i * LIMB_BITS, LIMB_BITS);
        s->d.limb[i] = 0;
        s->e.limb[i] = i == 0;
    } while (++i * LIMB_BITS < (int)m->bits);
    s->limbs = i;
    s->zeta = -1;
}

/* Adds m to d if d is negative, and then negates it if `negate` is all ones. */
static void raise_and_negate(state *s, int64_t negate)
{
    int64_t negative = sign_mask(&s->d, s->limbs), sum = 0;

    for (int i = 0; i < s->limbs; i++) {
        sum = (sum >> LIMB_BITS) + ((s->d.limb[i] + (s->m.limb[i] & negative)) ^ negate) - negate;
        s->d.limb[i] = sum & LIMB_MASK;
    }
    s->d.limb[s->limbs - 1] = sum;
}

static void finish(tauec_int *r, state *s)
{
    raise_and_negate(s, sign_mask(&s->f, s->limbs));
    raise_and_negate(s, 0);
    *r = (tauec_int){{0}};
    for (int i = 0; i < s->limbs; i++) {
        unsigned word = (unsigned)i * LIMB_BITS / 64, shift = (unsigned)i * LIMB_BITS % 64;
        uint64_t limb = (uint64_t)s->d.limb[i];

        r->w[word] |= limb << shift;
        if (word + 1 < TAUEC_WORDS)
            r->w[word + 1] |= limb >> 1 >> (63 - shift);
    }
}

/* For 0 <= g <= f <= 2^bits, n steps reach g = 0 if 4096 n >= 9437 bits + 1. The proof is
 * machine-checked: DIVSTEP_ENDTOEND_BITS_SIMPLE, in the Divstep folder of HOL Light. */
static int steps_needed(unsigned bits)
{
    return (int)((9437 * bits + 4096) >> 12);
}

void tauec_mod_inv(const tauec_modulus *m, tauec_int *r, const tauec_int *a)
{
    state s;

    TAUEC_ASSERT(tauec_int_less(a, &m->value));
    start(m, &s, a);
    for (int left = steps_needed(m->bits); left > 0; left -= LIMB_BITS)
        advance(m, &s, 1 + (left > RUN_STEPS) + (left > 2 * RUN_STEPS));
    finish(r, &s);
    tauec_wipe(&s, sizeof s);
}

static bool is_zero_vartime(const number *x, int limbs)
{
    for (int i = 0; i < limbs; i++) {
        if (x->limb[i] != 0)
            return false;
    }
    return true;
}

/* The same steps, ended as soon as g = 0. */
void tauec_mod_inv_vartime(const tauec_modulus *m, tauec_int *r, const tauec_int *a)
{
    state s;

    TAUEC_ASSERT(tauec_int_less(a, &m->value));
    start(m, &s, a);
    while (!is_zero_vartime(&s.g, s.limbs))
        advance(m, &s, BATCH_RUNS);
    finish(r, &s);
}
