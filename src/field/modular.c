#include "field/modular.h"

#include "field/contract.h"
#include "field/residue.h"

/* Up to this many excess bits, subtracting shifted moduli is cheaper than Montgomery's method. */
#define FEW_BITS 4

/* Calls f(..., n), with the modulus's word count as a constant n. */
#define WIDTH_CASE(n, f, ...)                                                                      \
    case n:                                                                                        \
        if ((n) <= TAUEC_WORDS)                                                                    \
            f(__VA_ARGS__, n);                                                                     \
        break
#define WITH_WIDTH(m, f, ...)                                                                      \
    switch ((m)->words) {                                                                          \
        WIDTH_CASE(2, f, __VA_ARGS__);                                                             \
        WIDTH_CASE(3, f, __VA_ARGS__);                                                             \
        WIDTH_CASE(4, f, __VA_ARGS__);                                                             \
        WIDTH_CASE(5, f, __VA_ARGS__);                                                             \
        WIDTH_CASE(6, f, __VA_ARGS__);                                                             \
        WIDTH_CASE(7, f, __VA_ARGS__);                                                             \
        WIDTH_CASE(8, f, __VA_ARGS__);                                                             \
        WIDTH_CASE(9, f, __VA_ARGS__);                                                             \
    }

static const tauec_int zero = {{0}}, one = {{1}};

/* Only contracts call it, so clang would warn in a build that checks none. */
__attribute__((unused)) TAUEC_INLINE bool are_residues(const tauec_modulus *m, const tauec_int *a,
                                                       const tauec_int *b)
{
    return tauec_int_less(a, &m->value) && tauec_int_less(b, &m->value);
}

static void clear_high_words(const tauec_modulus *m, tauec_int *r)
{
    TAUEC_UNROLLED_FOR (unsigned i = 2; i < TAUEC_WORDS; i++) {
        if (i >= m->words)
            r->w[i] = 0;
    }
}

void tauec_mod_add(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    TAUEC_ASSERT(are_residues(m, a, b));
    WITH_WIDTH(m, residue_add, r->w, a->w, b->w, m->value.w);
    clear_high_words(m, r);
}

void tauec_mod_sub(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    TAUEC_ASSERT(are_residues(m, a, b));
    WITH_WIDTH(m, residue_sub, r->w, a->w, b->w, m->value.w);
    clear_high_words(m, r);
}

void tauec_mod_neg(const tauec_modulus *m, tauec_int *r, const tauec_int *a)
{
    tauec_mod_sub(m, r, &zero, a);
}

TAUEC_INLINE void product(const tauec_modulus *m, uint64_t *r, const uint64_t *a, const uint64_t *b,
                          int n)
{
    uint64_t wide[WIDE_WORDS];

    residue_product(wide, a, b, n);
    residue_montgomery(r, wide, m->value.w, m->inverse, n);
}

/* r = ab/R, for a below m and the low words of any b. It leaves r's high words alone. */
static void montgomery(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    WITH_WIDTH(m, product, m, r->w, a->w, b->w);
}

void tauec_mod_mul(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    TAUEC_ASSERT(are_residues(m, a, b));
    montgomery(m, r, a, b);
    montgomery(m, r, r, &m->rr);
    clear_high_words(m, r);
}

/* Horner's rule in base R: r = rR + digit, for the low words of any digit, which it destroys. */
static void append_digit(const tauec_modulus *m, tauec_int *r, tauec_int *digit)
{
    montgomery(m, digit, &one, digit);
    tauec_mod_add(m, r, r, digit);
    montgomery(m, r, r, &m->rr);
}

/* r = a mod m, for a below both R and m 2^(excess + 1), where m 2^excess is below R too. */
static void subtract_shifted(const tauec_modulus *m, tauec_int *r, const tauec_int *a,
                             unsigned excess)
{
    tauec_int t = *a;

    *r = t;
    for (unsigned shift = excess + 1; shift-- > 0;) {
        uint64_t multiple[TAUEC_WORDS] = {0}, below = 0;

        for (unsigned i = 0; i < m->words; below = m->value.w[i++])
            multiple[i] = m->value.w[i] << shift | below >> 1 >> (63 - shift);
        WITH_WIDTH(m, residue_trim, r->w, t.w, TAUEC_FALSE, multiple);
    }
    tauec_wipe(&t, sizeof t);
}

void tauec_mod_reduce_bits(const tauec_modulus *m, tauec_int *r, const tauec_int *a, unsigned bits)
{
    uint8_t bytes[TAUEC_INT_BYTES];
    size_t len = (bits + 7) / 8;

    TAUEC_ASSERT(bits <= 64 * TAUEC_WORDS && tauec_int_fits(a, bits));
    if (bits <= m->bits + FEW_BITS && bits <= 64 * m->words) {
        subtract_shifted(m, r, a, bits > m->bits ? bits - m->bits : 0);
        return;
    }
    tauec_int_to_bytes(bytes, len, a);
    tauec_mod_from_bytes(m, r, bytes, len);
    tauec_wipe(bytes, sizeof bytes);
}

void tauec_mod_reduce(const tauec_modulus *m, tauec_int *r, const tauec_int *a)
{
    tauec_mod_reduce_bits(m, r, a, 64 * TAUEC_WORDS);
}

void tauec_mod_from_bytes(const tauec_modulus *m, tauec_int *r, const uint8_t *in, size_t len)
{
    size_t digit_len = (size_t)8 * m->words, first_len = len;
    tauec_int digit;

    while (first_len > digit_len)
        first_len -= digit_len;
    tauec_int_from_bytes(r, in, first_len);
    if (8 * first_len >= m->bits) {
        montgomery(m, r, &one, r);
        montgomery(m, r, r, &m->rr);
    }
    for (size_t done = first_len; done < len; done += digit_len) {
        tauec_int_from_bytes(&digit, in + done, digit_len);
        append_digit(m, r, &digit);
    }
    tauec_wipe(&digit, sizeof digit);
}

/* Montgomery's trick. The stray powers of R in the running products cancel on the way back. */
void tauec_mod_inv_many(const tauec_modulus *m, tauec_int *r, const tauec_int *a, size_t count,
                        bool vartime)
{
    tauec_int inverse;

    TAUEC_ASSERT(r + count <= a || a + count <= r);
    for (size_t i = 0; i < count; i++)
        TAUEC_ASSERT(tauec_int_less(&a[i], &m->value) && !tauec_int_is_zero(&a[i]));
    if (count == 0)
        return;
    r[0] = a[0];
    for (size_t i = 1; i < count; i++) {
        r[i] = zero;
        montgomery(m, &r[i], &r[i - 1], &a[i]);
    }
    (vartime ? tauec_mod_inv_vartime : tauec_mod_inv)(m, &inverse, &r[count - 1]);
    for (size_t i = count - 1; i > 0; i--) {
        montgomery(m, &r[i], &r[i - 1], &inverse);
        montgomery(m, &inverse, &inverse, &a[i]);
    }
    r[0] = inverse;
}
