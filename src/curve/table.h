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

/* A wide table has a few long rows, with a step that is a power of two. A sum that has a fresh
 * point reads only the first; one that has none folds its digits onto all of them. */
tauec_rows tauec_wnaf_rows(const tauec_group *g);

#endif
