/* What the curve layer offers to the layers above: checking points and multiplying them.
 *
 * Nothing here allocates, keeps state or fails. Scalars are below the curve's order. Points are
 * public; they have passed tauec_in_subgroup_vartime, or are infinity, unless a function says
 * otherwise. Every table is optional: NULL gives the same result, more slowly. */
#ifndef TAUEC_CURVE_GROUP_H
#define TAUEC_CURVE_GROUP_H

#include "curve/curve.h"

/* A curve, and the code that computes on it. */
typedef struct {
    const tauec_curve *curve;
    const struct tauec_arith *arith;
    tauec_backend backend;
    const struct tauec_lane_ops *lane_ops; /* NULL if batches run one by one */
    tauec_backend batch_backend;
    const struct tauec_lane_ops *spread_ops; /* NULL unless one comb runs in lanes too */
    bool always_in_lanes; /* for tests: even where there are too few items to repay it */
} tauec_group;

/* Picks the best of the allowed back ends for single operations, and the best for batches, without
 * asking the CPU. Portable is always allowed. */
void tauec_group_init(tauec_group *g, const tauec_curve *curve, tauec_backends allowed);

/* Tables */

typedef struct tauec_table tauec_table;

typedef enum {
    TAUEC_TABLE_COMB,        /* multiples of a fixed point, for secret scalars */
    TAUEC_TABLE_WNAF,        /* multiples of a fixed point, for public scalars */
    TAUEC_TABLE_ROOTS,       /* for decompression and the subgroup check; it belongs to no point */
    TAUEC_TABLE_BATCH_COMB,  /* as TAUEC_TABLE_COMB, for batches in lanes */
    TAUEC_TABLE_BATCH_PUBLIC /* as TAUEC_TABLE_WNAF, for batches in lanes */
} tauec_table_kind;

/* The table's size in bytes, or 0 where this group has no use for that kind. */
size_t tauec_table_size(const tauec_group *g, tauec_table_kind kind);

/* About how many uses it takes for the time saved to equal the time spent filling the table. */
unsigned tauec_table_payback(const tauec_group *g, tauec_table_kind kind);

/* Fills a table of nonzero size for the finite point p. It may have any alignment, but not move. */
void tauec_table_fill(const tauec_group *g, tauec_table *table, tauec_table_kind kind,
                      const tauec_affine *p);

/* Checking and compressing */

/* Whether p is finite, has both coordinates in the field, and satisfies the curve's equation. */
bool tauec_on_curve_vartime(const tauec_group *g, const tauec_affine *p);

/* Whether p, which is on the curve, lies in the group that the generator generates. Where that
 * group's order is composite, points with 4p = infinity are refused too. */
bool tauec_in_subgroup_vartime(const tauec_group *g, const tauec_affine *p,
                               const tauec_table *roots);

/* The point with this x, any integer, and this bit (SEC 1, 2.3.4), or false if there is none.
 * The point is on the curve, but may be outside the subgroup. */
bool tauec_decompress_vartime(const tauec_group *g, tauec_affine *r, const tauec_int *x,
                              unsigned y_bit, const tauec_table *roots);

/* The same for many points, which in a binary field share one inversion. Each point comes with its
 * x set. One that has no y leaves as infinity, and one that comes as infinity stays so. */
void tauec_decompress_many_vartime(const tauec_group *g, tauec_affine *points,
                                   const uint8_t *y_bits, size_t count, const tauec_table *roots);

/* The bit that stands for y when p, any finite point on the curve, is compressed (SEC 1, 2.3.3).
 * In a binary field it costs an inversion. */
unsigned tauec_y_bit(const tauec_group *g, const tauec_affine *p);

/* Multiplying by a secret. The result is secret too, its infinity mask included. */

/* r = kp. `comb`, if given, was filled for p. */
void tauec_mul(const tauec_group *g, tauec_affine *r, const tauec_int *k, const tauec_affine *p,
               const tauec_table *comb);

/* r = hk mod n, with the cofactor h. They must not alias. */
void tauec_times_cofactor(const tauec_curve *c, tauec_int *r, const tauec_int *k);

/* x = the x-coordinate of kp, or of hkp with the cofactor h, for a finite p. Returns whether that
 * point is infinity. */
tauec_mask tauec_mul_x(const tauec_group *g, tauec_int *x, const tauec_int *k,
                       const tauec_affine *p, bool with_cofactor);

/* Sums of up to three products with public scalars. All but TAUEC_SUM_PLAIN need a prime order. */

#define TAUEC_MAX_TERMS 3

typedef struct {
    const tauec_int *scalar;
    const tauec_affine *point;
    const tauec_table *table; /* its TAUEC_TABLE_WNAF, or NULL */
} tauec_term;

typedef enum {
    /* Interleaved width-w NAFs, tau-adic on Koblitz curves. The only method that reads tables. */
    TAUEC_SUM_INTERLEAVED,
    /* On Koblitz curves, Shamir's trick over a joint tau-adic recoding. Elsewhere as above. */
    TAUEC_SUM_JOINT,
    /* Double and add, in López-Dahab coordinates on binary curves. It is right for every point on
     * the curve and every scalar, whatever the order. */
    TAUEC_SUM_PLAIN
} tauec_sum_method;

void tauec_sum_vartime(const tauec_group *g, tauec_affine *r, const tauec_term *terms, size_t count,
                       tauec_sum_method method);

/* ECDSA's test: whether the sum is finite and its x-coordinate is r modulo the order. */
bool tauec_sum_matches_vartime(const tauec_group *g, const tauec_int *r, const tauec_term *terms,
                               size_t count);

/* The same test as a record, for batches. */
typedef struct {
    tauec_term terms[TAUEC_MAX_TERMS];
    const tauec_table *batch_tables[TAUEC_MAX_TERMS]; /* TAUEC_TABLE_BATCH_PUBLIC, or NULL */
    size_t count;
    const tauec_int *r;
    bool matches; /* the verdict, which tauec_sum_matches_vartime would give too */
} tauec_check;

#endif
