/* The word-sized part of inversion in GF(2^m), which is the same for every field and back end. */
#ifndef TAUEC_FIELD_GF2M_DIVSTEPS_H
#define TAUEC_FIELD_GF2M_DIVSTEPS_H

#include "field/word.h"

#define TAUEC_GF2M_DIVSTEPS_MAX 31

typedef struct {
    uint64_t f, g;        /* the low words; each step uses up one of their bits */
    uint64_t minus_delta; /* in two's complement */
} tauec_gf2m_gcd;

/* Rows of a 2 x 2 matrix over GF(2)[x], each with its first entry in the low 32 bits. */
typedef struct {
    uint64_t f_row, g_row;
} tauec_gf2m_transition;

/* Takes count <= TAUEC_GF2M_DIVSTEPS_MAX steps, in constant time, each of which is
 *
 *     (delta, f, g) -> (1 - delta, g, (g + f)/x)       if delta > 0 and g(0) = 1,
 *                      (1 + delta, f, (g + g(0) f)/x)  otherwise.
 *
 * Returns the matrix that takes the old (f, g) to x^count times the new. */
tauec_gf2m_transition tauec_gf2m_divsteps(tauec_gf2m_gcd *state, int count);

#endif
