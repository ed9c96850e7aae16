/* The constants of Koblitz curves. Frobenius acts on their points as the complex number tau with
 * tau^2 = mu tau - 2, where mu = 1 if a = 1 and -1 if a = 0. See Solinas, "Efficient arithmetic on
 * Koblitz curves", Designs, Codes and Cryptography 19, 2000. */
#ifndef TAUEC_CURVE_KOBLITZ_H
#define TAUEC_CURVE_KOBLITZ_H

#include "curve/curve.h"

/* The digit alpha_u = re + tau_part tau: of all that are congruent to the odd number u modulo
 * tau^width, one of least norm. Its multiple of a point is entry `slot` of that point's table. */
typedef struct {
    int8_t re, tau_part;
    uint8_t slot;
} tauec_tau_digit;

/* Makes a table's entry from two earlier ones, as tau^frobenius left + right, or minus right. */
typedef struct {
    uint8_t left, right, frobenius;
    bool negate;
} tauec_tau_recipe;

typedef struct {
    const tauec_tau_digit *digits;   /* for u = 1, 3, ... below 2^(width - 1) */
    const uint64_t *residues;        /* of those digits */
    const tauec_tau_recipe *recipes; /* by slot; slot 0 is the point itself */
} tauec_tau_width;

/* A digit of the regular recoding, with its sign. */
typedef struct {
    uint64_t residue;
    int8_t re, tau_part;
} tauec_tau_regular_digit;

#define TAUEC_TAU_MAX_WIDTH 10

/* Scalars are recoded this many positions at a time, from this many low bits. A jump over i zero
 * digits lengthens those by under i/2 + 3 bits before it shifts them, which still fits a word. */
#define TAUEC_TAU_MAX_JUMP 16
#define TAUEC_TAU_BLOCK 40
#define TAUEC_TAU_BLOCK_BITS (TAUEC_TAU_BLOCK + TAUEC_TAU_MAX_WIDTH)

/* What depends on mu alone. */
typedef struct {
    int mu;

    /* The even root of t^2 = mu t - 2 modulo 2^64. So tau^i divides re + tau_part tau exactly when
     * 2^i divides its residue, re + tau_part t. */
    uint64_t t;

    /* The two coefficients of 2^i / tau^i, and those of tau times that. */
    int16_t jump[TAUEC_TAU_MAX_JUMP + 1][4];
    uint64_t jump_residue[TAUEC_TAU_MAX_JUMP + 1]; /* of 2^i / tau^i */

    /* Only the widths that are used are set. */
    tauec_tau_width width[TAUEC_TAU_MAX_WIDTH + 1];

    /* The eight digits of width 5 again, four bits each, for secrets. Their slots are in order. */
    uint32_t packed_re, packed_tau_part;

    /* Those and their negatives, for public scalars: the digits -15, -13, ... 15. */
    tauec_tau_regular_digit regular[16];
} tauec_tau_ring;

/* A reduced scalar's two coefficients are each half as long as the order, with a sign. */
#define TAUEC_HALF_WORDS ((TAUEC_WORDS + 1) / 2)

/* In two's complement. */
typedef struct {
    uint64_t w[TAUEC_HALF_WORDS];
} tauec_half;

/* delta = (tau^m - 1)/(tau - 1) has norm n and kills the subgroup. */
typedef struct tauec_koblitz {
    const tauec_tau_ring *ring;
    unsigned half_words;

    /* The magnitudes of 1/delta's two coefficients, times 2^(64 order.words). */
    tauec_int reciprocal[2];

    /* Takes the magnitudes of q's coefficients to the coefficients of -q delta, where q has the
     * signs of 1/delta. */
    tauec_half minus_delta[2][2];

    /* Multiplies by 2^TAUEC_TAU_BLOCK_BITS / tau^TAUEC_TAU_BLOCK. */
    tauec_half next_block[2][2];

    /* Digits in the regular recoding. */
    unsigned regular_length;
} tauec_koblitz;

#endif
