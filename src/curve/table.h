/* The layouts of the tables of fixed points. */
#ifndef TAUEC_CURVE_TABLE_H
#define TAUEC_CURVE_TABLE_H

#include "curve/multiples.h"

/* Memory from the caller may have any alignment, so every size includes this slack. */
#define TAUEC_ALIGNMENT_SLACK 63

/* Where the contents of a table or of scratch memory start. NULL stays NULL. */
TAUEC_INLINE void *tauec_aligned(const void *memory)
{
    return memory == NULL ? NULL : (uint8_t *)memory + (-(uintptr_t)memory & TAUEC_ALIGNMENT_SLACK);
}

/* Row i holds the multiples of base^(step i) p for digits of the given width. */
typedef struct {
    tauec_coordinates coords;
    unsigned rows, step, width;
} tauec_rows;

TAUEC_INLINE size_t tauec_row_words(const tauec_rows *t)
{
    return (size_t)TAUEC_MULTIPLES(t->width) * t->coords.ops->entry_words;
}

/* A comb has a row for each digit of the regular recoding in base 2, so it needs no doubling. */
tauec_rows tauec_comb_rows(const tauec_group *g);

/* A wNAF table has a few long rows, with a step that is a power of two. A sum that has a variable
 * point reads only the first; one that has none folds its digits onto all of them. */
tauec_rows tauec_wnaf_rows(const tauec_group *g);

/* A table with those rows says which width of digits it serves. */
typedef struct {
    unsigned width;
    _Alignas(TAUEC_ALIGNMENT_SLACK + 1) uint64_t entries[];
} tauec_wnaf_table;

/* A TAUEC_TABLE_WNAF for narrower digits, for one of many public keys in a group of prime order. On
 * a curve of 256 bits it takes a quarter of the memory, and five more additions. */
size_t tauec_narrow_table_size(const tauec_group *g);

/* How many verifications without it take as long as filling it, at most. */
unsigned tauec_narrow_table_cost(const tauec_group *g);

void tauec_narrow_table_fill(const tauec_group *g, tauec_table *table, const tauec_affine *p);

#endif
