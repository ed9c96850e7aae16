/* Recodings in base tau.
 *
 * The low digits of an element of Z[tau] depend only on the low bits of its coefficients. So each
 * block of digits is found in single words, and the long coefficients are touched once a block. */
#include "curve/koblitz.h"
#include "curve/recode.h"

/* An element of Z[tau] as its two coefficients. */
typedef tauec_half tau_long[2];

typedef struct {
    int64_t re, tau_part;
} tau_word;

TAUEC_INLINE void add_product_of_length(tau_long r, const tauec_half matrix[2][2],
                                        const tauec_half *v, unsigned words)
{
    TAUEC_UNROLLED_FOR (int entry = 0; entry < 4; entry++) {
        const uint64_t *a = matrix[entry / 2][entry % 2].w, *b = v[entry % 2].w;
        uint64_t *sum = r[entry / 2].w;

        for (unsigned i = 0; i < words; i++) {
            uint64_t carry = 0;

            for (unsigned j = i; j + 1 < words; j++)
                sum[j] = tauec_mul_add(a[j - i], b[i], sum[j], &carry);
            sum[words - 1] += a[words - 1 - i] * b[i] + carry;
        }
    }
}

/* r += matrix v, wrapping at half_words. The fastest curves have two, which is worth a copy. */
static void add_product(const tauec_koblitz *z, tau_long r, const tauec_half matrix[2][2],
                        const tauec_half *v)
{
    if (TAUEC_HALF_WORDS >= 2 && z->half_words == 2)
        add_product_of_length(r, matrix, v, 2);
    else
        add_product_of_length(r, matrix, v, z->half_words);
}

/* q = k g / 2^(64 words), rounded to the nearest. */
static void scale(tauec_half *q, const tauec_int *k, const tauec_int *g, unsigned words)
{
    tauec_int product[2];

    tauec_int_mul(&product[1], &product[0], k, g, words);

    uint64_t carry = product[0].w[words - 1] >> 63;

    for (unsigned i = 0; i < TAUEC_HALF_WORDS; i++)
        q->w[i] = tauec_add_carry(product[1].w[i], 0, &carry);
    tauec_wipe(product, sizeof product);
}

/* Solinas's reduction: r = k - q delta, where q is k/delta with each coefficient rounded, so that
 * |r| is at most about sqrt(n). With `odd`, q may be one further, so that tau does not divide r. */
static void reduce(const tauec_curve *c, tau_long r, const tauec_int *k, bool odd)
{
    const tauec_koblitz *z = c->koblitz;
    tau_long q;

    for (unsigned i = 0; i < TAUEC_HALF_WORDS; i++) {
        r[0].w[i] = k->w[i];
        r[1].w[i] = 0;
    }
    scale(&q[0], k, &z->reciprocal[0], c->order.words);
    scale(&q[1], k, &z->reciprocal[1], c->order.words);
    add_product(z, r, z->minus_delta, q);
    tauec_wipe(q, sizeof q);
    if (odd) {
        q[0].w[0] = ~r[0].w[0] & 1;
        add_product(z, r, z->minus_delta, q);
        tauec_wipe(q, sizeof q);
    }
}

static tau_word block_begin(const tauec_half *r)
{
    const uint64_t low = ((uint64_t)1 << TAUEC_TAU_BLOCK_BITS) - 1;

    return (tau_word){(int64_t)(r[0].w[0] & low), (int64_t)(r[1].w[0] & low)};
}

/* r = (r - the block's digits)/tau^TAUEC_TAU_BLOCK. `rest` is that quotient for r's low bits alone.
 */
static void block_end(const tauec_koblitz *z, tau_long r, tau_word rest)
{
    tau_long high;

    for (int i = 0; i < 2; i++) {
        uint64_t above = tauec_mask_negative(r[i].w[z->half_words - 1]);
        uint64_t low = (uint64_t)(i == 0 ? rest.re : rest.tau_part);

        for (unsigned j = z->half_words; j-- > 0;) {
            high[i].w[j] = r[i].w[j] >> TAUEC_TAU_BLOCK_BITS | above << (64 - TAUEC_TAU_BLOCK_BITS);
            above = r[i].w[j];
            r[i].w[j] = j == 0 ? low : tauec_mask_negative(low);
        }
    }
    add_product(z, r, z->next_block, high);
    tauec_wipe(high, sizeof high);
}

/* The integer that r is congruent to modulo tau^64. */
TAUEC_INLINE uint64_t residue(const tauec_tau_ring *ring, tau_word r)
{
    return (uint64_t)r.re + (uint64_t)r.tau_part * ring->t;
}

/* r / tau^count, which must be exact. */
TAUEC_INLINE tau_word divide(const tauec_tau_ring *ring, tau_word r, unsigned count)
{
    const int16_t *m = ring->jump[count];

    return (tau_word){(r.re * m[0] + r.tau_part * m[2]) >> count,
                      (r.re * m[1] + r.tau_part * m[3]) >> count};
}

/* r - alpha, or r + alpha where `negative` is -1 and not 0. */
TAUEC_INLINE tau_word subtract(tau_word r, int64_t re, int64_t tau_part, int64_t negative)
{
    return (tau_word){r.re + negative - (re ^ negative),
                      r.tau_part + negative - (tau_part ^ negative)};
}

/* The signed four bits at an index. */
TAUEC_INLINE int32_t unpack(uint32_t packed, uint32_t index)
{
    return (int32_t)(packed << (28 - 4 * index)) >> 28;
}

enum {
    STEP = TAUEC_TAU_REGULAR_STEP,
    PER_BLOCK = TAUEC_TAU_BLOCK / STEP
};

/* The odd digit that leaves a number with this residue odd after the division by tau^STEP. By the
 * last position the number is itself a digit, which its residue then names. */
TAUEC_INLINE int32_t regular_digit(uint64_t u, bool last)
{
    return (int32_t)((u ^ (last ? 1 << STEP : 0)) & ((2 << STEP) - 1)) - (1 << STEP);
}

/* The element of Z[tau] that a digit stands for. */
TAUEC_INLINE tau_word regular_value(const tauec_tau_ring *ring, int32_t digit)
{
    const int32_t negative = (int32_t)tauec_mask_negative((uint64_t)digit);
    const uint32_t index = (uint32_t)(digit ^ negative) >> 1;

    return subtract((tau_word){0, 0}, unpack(ring->packed_re, index),
                    unpack(ring->packed_tau_part, index), ~negative);
}

/* Each digit waits for the one before. For a public scalar the wait is shorter: values come from a
 * table, and the residue is updated apart from the number. */
TAUEC_INLINE void recode_regular(const tauec_curve *c, int8_t *digits, tau_long r, bool vartime)
{
    const tauec_koblitz *z = c->koblitz;
    const tauec_tau_ring *ring = z->ring;

    for (unsigned done = 0; done < z->regular_length;) {
        tau_word low = block_begin(r);
        uint64_t u = residue(ring, low);

        for (int i = 0; i < PER_BLOCK && done < z->regular_length; i++, done++) {
            const int32_t digit = regular_digit(u, done + 1 == z->regular_length);
            const tauec_tau_regular_digit *known = &ring->regular[vartime ? u >> 1 & 15 : 0];
            const tau_word value =
                vartime ? (tau_word){known->re, known->tau_part} : regular_value(ring, digit);

            digits[done] = (int8_t)digit;
            low = divide(ring, subtract(low, value.re, value.tau_part, 0), STEP);
            u = vartime ? ((u - known->residue) >> STEP) * ring->jump_residue[STEP]
                        : residue(ring, low);
        }
        block_end(z, r, low);
    }
}

unsigned tauec_recode_tau_regular(const tauec_curve *c, int8_t *digits, const tauec_int *k,
                                  bool vartime)
{
    tau_long r;

    reduce(c, r, k, true);
    if (vartime)
        recode_regular(c, digits, r, true);
    else
        recode_regular(c, digits, r, false);
    tauec_wipe(r, sizeof r);
    return c->koblitz->regular_length;
}

/* Whether r's coefficients are no longer than a block's. */
static bool is_short_vartime(const tauec_koblitz *z, const tauec_half *r)
{
    uint64_t excess = 0;

    for (int i = 0; i < 2; i++) {
        uint64_t sign = 0 - (r[i].w[0] >> 63);

        excess |= (r[i].w[0] ^ sign) >> TAUEC_TAU_BLOCK_BITS;
        for (unsigned j = 1; j < z->half_words; j++)
            excess |= r[i].w[j] ^ sign;
    }
    return excess == 0;
}

/* Takes r's digits at the block of positions from `position`, or until r is 0. Each choice waits
 * for the one before, so they are made on r's residue, which is quicker to update than r. */
static tauec_digit *take_digits_vartime(const tauec_tau_ring *ring, tauec_digit *digits,
                                        tau_word *rest, unsigned width, unsigned position)
{
    const tauec_tau_width *alphas = &ring->width[width];
    const unsigned end = position + TAUEC_TAU_BLOCK;
    const uint64_t indices = ((uint64_t)1 << (width - 1)) - 1;
    tau_word r = *rest;
    uint64_t u = residue(ring, r);

    while (position < end && (r.re | r.tau_part) != 0) {
        if (u & 1) {
            int64_t negative = (int64_t)(u << (64 - width)) >> 63;
            size_t index = (size_t)((u ^ (uint64_t)negative) & indices) >> 1;
            const tauec_tau_digit *alpha = &alphas->digits[index];

            *digits++ = tauec_digit_for(position, alpha->slot, (int32_t)negative);
            r = subtract(r, alpha->re, alpha->tau_part, negative);
            u = u + (uint64_t)negative - (alphas->residues[index] ^ (uint64_t)negative);
        }

        unsigned most = end - position < TAUEC_TAU_MAX_JUMP ? end - position : TAUEC_TAU_MAX_JUMP;
        unsigned zeros = (unsigned)__builtin_ctzl((uint32_t)u | (uint32_t)1 << most);

        r = divide(ring, r, zeros);
        u = (u >> zeros) * ring->jump_residue[zeros];
        position += zeros;
    }
    *rest = r;
    return digits;
}

size_t tauec_recode_tau_naf_vartime(const tauec_curve *c, tauec_digit *digits, const tauec_int *k,
                                    unsigned width)
{
    const tauec_koblitz *z = c->koblitz;
    tauec_digit *next = digits;
    unsigned position = 0;
    tau_word low;
    tau_long r;

    reduce(c, r, k, false);
    for (; !is_short_vartime(z, r); position += TAUEC_TAU_BLOCK) {
        low = block_begin(r);
        next = take_digits_vartime(z->ring, next, &low, width, position);
        block_end(z, r, low);
    }
    low = (tau_word){(int64_t)r[0].w[0], (int64_t)r[1].w[0]};
    for (; (low.re | low.tau_part) != 0; position += TAUEC_TAU_BLOCK)
        next = take_digits_vartime(z->ring, next, &low, width, position);
    return (size_t)(next - digits);
}
