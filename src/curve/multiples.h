/* The small multiples of a point that digits select. */
#ifndef TAUEC_CURVE_MULTIPLES_H
#define TAUEC_CURVE_MULTIPLES_H

#include "curve/add.h"

#define TAUEC_MULTIPLES(width) (1U << ((width)-2))

/* Room for the multiples of a point that has no table. */
typedef struct {
    _Alignas(16) uint64_t w[TAUEC_NORMALIZE_MAX * 2 * TAUEC_ELEMENT_WORDS];
} tauec_multiples;

/* Writes the TAUEC_MULTIPLES(width) entries for digits of that width: p, 3p, 5p and so on in base
 * 2, and the digits' multiples by slot in base tau. Above width 2, p is in the subgroup. Filling
 * a table's row may take more stack, since no multiplication is under way. */
void tauec_multiples_fill(const tauec_coordinates *s, uint64_t *entries, const tauec_proj *p,
                          unsigned width, bool for_table);

#endif
