/* GF(p) in every lane of a vec, for one prime. The includer defines LIMB_BITS and the GFP_
 * constants, which scripts/generator/prime_lanes.py writes. Everything is constant-time, and
 * results may alias operands. The functions have the names and arguments of "field/gfp_impl.h", so
 * that the same point formulas serve both.
 *
 * An element x is held as any number that is xR mod p, where R = 2^(LIMB_BITS FE_VECS). A number
 * has magnitude m if its absolute value is below mp. It is carried if no limb but the last is
 * negative or above 2^LIMB_BITS. Products are carried. What becomes of sums depends on the
 * multiplier: see "field/gfp_lanes_lazy_impl.h" and "field/gfp_lanes_carried_impl.h".
 *
 * Beyond "field/lanes.h", a back end supplies these, for limbs a and b:
 *
 *   vec_mul_add(sum, a, b)   adds ab to sum[0] + 2^LIMB_BITS sum[1], and may leave it all in sum[0]
 *   vec_mul_sub(sum, a, b)   subtracts it
 *   vec_mul_low(a, b)        ab modulo 2^LIMB_BITS, for any a, with anything in the bits above */

#include "field/gfp.h"

#define LIMB_MASK (((uint64_t)1 << LIMB_BITS) - 1)
#define GFP_WORDS ((GFP_BITS + 63) / 64)
#define GFP_LAZY (LIMB_BITS < VEC_MULTIPLIER_BITS)

typedef struct __attribute__((may_alias)) {
    vec v[FE_VECS];
} fe;

#include "field/lanes.h"

/* The bitwise operations, by the names that binary back ends give them. */
#define vec_xor(a, b) ((a) ^ (b))
#define vec_and(a, b) ((a) & (b))
#define vec_shr(a, n) ((a) >> (n))

/* A signed word is kept positive by BIAS, since AVX2 has no arithmetic shift of one. A carry out of
 * that word then has CARRIED_BIAS. */
#define BIAS ((uint64_t)1 << 63)
#define CARRIED_BIAS (BIAS >> LIMB_BITS)

#define AS_WORD(limb) limb,
#define AS_VEC(limb) VEC_ALL(limb),
#define AS_SIZE(digit) VEC_ALL((digit) < 0 ? -(digit) : (digit)),
#define AS_BIAS(limb) VEC_ALL(BIAS - CARRIED_BIAS),

/* p again, in digits that may be negative. */
static const int64_t fe_digits[FE_VECS] = {GFP_DIGITS(AS_WORD)};

static const struct fe_constants {
    fe p, one, rr;
    fe eight_p;     /* each limb has borrowed from the next, so that a limb can be subtracted */
    fe digit_sizes; /* the absolute values of fe_digits */
    fe biased_zero; /* as fe_mul_add takes it */
    vec inverse;    /* -1/p mod 2^LIMB_BITS */
    vec reciprocal; /* 2^(GFP_BITS + 8) / p, rounded down */
    vec mask;
} fe_constants = {
    {{GFP_P(AS_VEC)}},       {{GFP_ONE(AS_VEC)}},     {{GFP_RR(AS_VEC)}},
    {{GFP_EIGHT_P(AS_VEC)}}, {{GFP_DIGITS(AS_SIZE)}}, {{GFP_P(AS_BIAS)}},
    VEC_ALL(GFP_INVERSE),    VEC_ALL(GFP_RECIPROCAL), VEC_ALL(LIMB_MASK),
};

/* Hides their values, or the compiler would build each vec from a word at every use. */
TAUEC_INLINE const struct fe_constants *fe_constants_in_memory(void)
{
    const struct fe_constants *k = &fe_constants;

    __asm__ volatile("" : "+r"(k));
    return k;
}

TAUEC_INLINE void fe_copy(fe *r, const fe *a)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = a->v[i];
}

TAUEC_INLINE void fe_set_one(fe *r)
{
    fe_copy(r, &fe_constants_in_memory()->one);
}

/* Adds q times one of p's digits to `sum`, or subtracts it. */
TAUEC_INLINE void add_digit_times(const struct fe_constants *k, vec sum[2], int digit, vec q,
                                  bool subtract)
{
    const vec size = k->digit_sizes.v[digit];

    if (subtract ? fe_digits[digit] < 0 : fe_digits[digit] > 0)
        vec_mul_add(sum, q, size);
    else if (fe_digits[digit] != 0)
        vec_mul_sub(sum, q, size);
}

/* t/p, rounded down and then perhaps one less, from the two last limbs of a t between p and 16p.
 * Its limbs but the last lie between 0 and 2^(LIMB_BITS + 3).
 *
 * Those two give t / 2^(GFP_BITS - 8), too small by under 2, and the reciprocal is too small by
 * under 1 in 256. So the result is short of t/p by under 1 + 2/128 + 16/256 < 1.1. */
TAUEC_INLINE vec estimate_quotient(vec last, vec next_to_last)
{
    enum {
        SPARE = GFP_LAZY ? 12 : 11 /* so that the second shift is not negative */
    };
    const vec top = (last << SPARE) + (next_to_last >> (LIMB_BITS - SPARE));

    return vec_mul_low(top >> (GFP_BITS - 8 + SPARE - LIMB_BITS * (FE_VECS - 1)),
                       fe_constants_in_memory()->reciprocal) >>
           16;
}

/* Adds the multiple qp that clears a column's low limb, as far as that column goes, and returns q.
 */
TAUEC_INLINE vec clear_column(const struct fe_constants *k, vec sum[2])
{
    /* The shift that follows drops just what would be subtracted. */
    if (fe_digits[0] == -1)
        return sum[0] & k->mask;

    const vec q = vec_mul_low(sum[0], k->inverse) & k->mask;

    add_digit_times(k, sum, 0, q, false);
    return q;
}

/* r = (ab + qp)/R + addend, where 0 <= q < R makes the quotient whole: Montgomery's product, a row
 * at a time. Each limb of the addend has BIAS - CARRIED_BIAS added. No column may reach 2^63 in
 * absolute value. Unrolling the rows too would overflow the CPU's cache of decoded instructions. */
TAUEC_NOINLINE void fe_mul_add(fe *r, const fe *a, const fe *b, const fe *addend)
{
    vec columns[FE_VECS + 1], carry = vec_all(CARRIED_BIAS);

    TAUEC_UNROLLED_FOR (int j = 0; j < FE_VECS; j++)
        columns[j] = fe_constants_in_memory()->biased_zero.v[0];
    for (int row = 0; row < FE_VECS; row++) {
        const struct fe_constants *k = fe_constants_in_memory();
        const vec factor = a->v[row];
        vec sum[2] = {columns[0] + carry, columns[1]};

        /* The compiler would keep b's limbs from row to row, and so spill copies of them. */
        __asm__ volatile("" : "+r"(b));
        columns[FE_VECS] = addend->v[row];
        vec_mul_add(sum, factor, b->v[0]);

        const vec q = clear_column(k, sum);

        carry = sum[0] >> LIMB_BITS;
        TAUEC_UNROLLED_FOR (int j = 1; j < FE_VECS; j++) {
            sum[0] = sum[1];
            sum[1] = columns[j + 1];
            vec_mul_add(sum, factor, b->v[j]);
            add_digit_times(k, sum, j, q, false);
            columns[j - 1] = sum[0];
        }
        columns[FE_VECS - 1] = sum[1];
    }
    TAUEC_UNROLLED_FOR (int j = 0; j < FE_VECS - 1; j++) {
        r->v[j] = (columns[j] + carry) & fe_constants_in_memory()->mask;
        carry = (columns[j] + carry) >> LIMB_BITS;
    }
    r->v[FE_VECS - 1] = columns[FE_VECS - 1] + carry - BIAS;
}

/* Magnitudes m and n give 1 + mnp/R. */
TAUEC_INLINE void fe_mul(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    (void)f;
    fe_mul_add(r, a, b, &fe_constants_in_memory()->biased_zero);
}

TAUEC_INLINE void fe_sqr(const tauec_prime_field *f, fe *r, const fe *a)
{
    fe_mul(f, r, a, a);
}

#if GFP_LAZY
#include "field/gfp_lanes_lazy_impl.h"
#else
#include "field/gfp_lanes_carried_impl.h"
#endif
#include "field/gfp_composed_impl.h"

/* r = a/R, below p, and returns the lanes in which that is zero. */
TAUEC_NOINLINE vec fe_reduce(fe *r, const fe *a)
{
    static const fe unit = {{VEC_ALL(1)}};
    vec from_zero = {0}, from_p = {0};

    /* (a + qp)/R lies between 0 and p, and may be p only for zero. */
    fe_mul(NULL, r, a, &unit);
    for (int i = 0; i < FE_VECS; i++)
        from_p |= r->v[i] ^ fe_constants.p.v[i];
    for (int i = 0; i < FE_VECS; i++)
        from_zero |= r->v[i] &= ~vec_equal(from_p, (vec){0});
    return vec_equal(from_zero, (vec){0});
}

TAUEC_INLINE vec fe_zero_lanes(const fe *a)
{
    fe reduced;

    return fe_reduce(&reduced, a);
}

/* Reads an integer below p into each lane. It gives magnitude 1.1. */
TAUEC_NOINLINE void fe_from_ints(fe *r, const tauec_int *const from[VEC_LANES])
{
    vec words[GFP_WORDS + 2] = {{0}};

    for (int i = 0; i < GFP_WORDS; i++)
        TAUEC_UNROLLED_FOR (int lane = 0; lane < VEC_LANES; lane++)
            words[i][lane] = from[lane]->w[i];
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++) {
        const int word = LIMB_BITS * i / 64, shift = LIMB_BITS * i % 64;

        r->v[i] = (words[word] >> shift | words[word + 1] << 1 << (63 - shift)) & LIMB_MASK;
    }
    fe_mul(NULL, r, r, &fe_constants.rr);
}

/* Writes each lane as an integer below p. */
TAUEC_NOINLINE void fe_to_ints(tauec_int *const to[VEC_LANES], const fe *a)
{
    vec words[GFP_WORDS + 2] = {{0}};
    fe t;

    fe_reduce(&t, a);
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++) {
        const int word = LIMB_BITS * i / 64, shift = LIMB_BITS * i % 64;

        words[word] |= t.v[i] << shift;
        words[word + 1] |= t.v[i] >> 1 >> (63 - shift);
    }
    for (int lane = 0; lane < VEC_LANES; lane++) {
        *to[lane] = (tauec_int){{0}};
        TAUEC_UNROLLED_FOR (int i = 0; i < GFP_WORDS; i++)
            to[lane]->w[i] = words[i][lane];
    }
}
