/* GF(p) for primes of GFP_WORDS words, with the reduction GFP_REDUCTION. The includer defines both.
 * Elements are always below p. Results may alias operands. Only the _vartime functions branch on
 * an element. */

#include "field/gfp.h"
#include "field/residue.h"

/* Elements are read in place from tables, points and integers, which are arrays of words. */
typedef struct __attribute__((may_alias)) {
    uint64_t w[GFP_WORDS];
} fe;

static const fe fe_zero = {{0}};

/* The low words of an integer, with no change of form. */
TAUEC_INLINE const fe *fe_view(const tauec_int *a)
{
    return (const fe *)a->w;
}

TAUEC_INLINE void fe_to_int(tauec_int *r, const fe *a)
{
    *r = (tauec_int){{0}};
    residue_copy(r->w, a->w, GFP_WORDS);
}

TAUEC_INLINE void fe_copy(fe *r, const fe *a)
{
    residue_copy(r->w, a->w, GFP_WORDS);
}

TAUEC_INLINE tauec_mask fe_equal(const fe *a, const fe *b)
{
    uint64_t difference = 0;

    TAUEC_UNROLLED_FOR (int i = 0; i < GFP_WORDS; i++)
        difference |= a->w[i] ^ b->w[i];
    return tauec_mask_zero(difference);
}

TAUEC_INLINE tauec_mask fe_is_zero(const fe *a)
{
    return fe_equal(a, &fe_zero);
}

#ifdef TAUEC_BUILD_ADX
/* The assembly needs every register, and a sanitizer would take one for its own stack frame. */
#define FE_ASSEMBLY TAUEC_NOINLINE __attribute__((no_sanitize("address", "thread")))
#include GFP_ADX_HEADER
#else
#include "field/gfp_words_impl.h"
#endif

/* r = negate ? -a : a */
static inline void fe_negate_if(const tauec_prime_field *f, fe *r, const fe *a, tauec_mask negate)
{
    fe negative;

    fe_sub(f, &negative, &fe_zero, a);
    TAUEC_UNROLLED_FOR (int i = 0; i < GFP_WORDS; i++)
        r->w[i] = tauec_select(negate, negative.w[i], a->w[i]);
}

#include "field/gfp_composed_impl.h"

/* r = 1/a, or 0 if a = 0. `p` is the field's prime. */
TAUEC_NOINLINE void fe_invert(const tauec_prime_field *f, const tauec_modulus *p, fe *r,
                              const fe *a)
{
    tauec_int x;

    fe_to_int(&x, a);
    tauec_mod_inv(p, &x, &x);
    fe_mul(f, r, fe_view(&x), fe_view(&f->rrr));
    tauec_wipe(&x, sizeof x);
}

/* r = a^exponent, four bits at a time. */
TAUEC_NOINLINE void fe_pow_vartime(const tauec_prime_field *f, fe *r, const fe *a,
                                   const tauec_int *exponent)
{
    fe powers[16];
    unsigned bit = 64 * GFP_WORDS - 4;

    powers[0] = *fe_view(&f->one);
    for (int i = 1; i < 16; i++)
        fe_mul(f, &powers[i], &powers[i - 1], a);
    while (bit > 0 && tauec_int_bits(exponent, bit, 4) == 0)
        bit -= 4;
    *r = powers[tauec_int_bits(exponent, bit, 4)];
    while (bit > 0) {
        uint64_t digit = tauec_int_bits(exponent, bit -= 4, 4);

        for (int i = 0; i < 4; i++)
            fe_sqr(f, r, r);
        if (digit != 0)
            fe_mul(f, r, r, &powers[digit]);
    }
}

/* r = a square root of a, or false if it has none (Tonelli and Shanks). Throughout, root^2 is
 * a times `error`, whose order is a power of two that each round lowers. With p = 3 mod 4 there is
 * no round, and with p = 5 mod 8 at most one. */
TAUEC_NOINLINE bool fe_sqrt_vartime(const tauec_prime_field *f, fe *r, const fe *a)
{
    const fe *one = fe_view(&f->one);
    fe root, error, t, unity = *fe_view(&f->root_of_unity);
    unsigned unity_log = f->two_adicity; /* the order of `unity` is 2^unity_log */

    fe_pow_vartime(f, &t, a, &f->root_exponent);
    fe_mul(f, &root, &t, a);
    fe_mul(f, &error, &t, &root);
    while (!fe_equal(&error, one) && !fe_is_zero(&error)) {
        unsigned error_log = 0;

        for (t = error; !fe_equal(&t, one); fe_sqr(f, &t, &t)) {
            if (++error_log == unity_log)
                return false;
        }
        for (; unity_log > error_log; unity_log--) {
            t = unity;
            fe_sqr(f, &unity, &t);
        }
        fe_mul(f, &root, &root, &t);
        fe_mul(f, &error, &error, &unity);
    }
    *r = root;
    return true;
}
