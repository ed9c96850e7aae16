/* The contract between a device's scalar multiplication and the point formulas. It is the part of
 * the hosted library's that a device needs, and each operation means what it does there. */
#ifndef TAUEC_CURVE_ARITH_H
#define TAUEC_CURVE_ARITH_H

#include "curve/group.h"
#include "field/limbs.h"

/* A projective point, which is infinity exactly when Z = 0, and a finite one with Z = 1. */
typedef struct {
    uint64_t w[3 * TAUEC_WORDS];
} tauec_proj;

typedef struct {
    uint64_t w[2 * TAUEC_WORDS];
} tauec_entry;

/* A variable point's table has this many entries: a signed window of four positions. */
#define TAUEC_WINDOW 4
#define TAUEC_WINDOW_ENTRIES (1 << (TAUEC_WINDOW - 1))

/* Jacobian odd multiples keep this many ratios on the stack. */
#define TAUEC_MULTIPLES_RUN TAUEC_WINDOW_ENTRIES

typedef struct {
    void (*from_affine)(const tauec_curve *c, tauec_proj *r, const tauec_affine *p);
    void (*to_affine)(const tauec_curve *c, tauec_affine *r, const tauec_proj *p);
    void (*set)(const tauec_curve *c, tauec_proj *r, const uint64_t *entry, tauec_mask negate);
    void (*double_n)(const tauec_curve *c, tauec_proj *r, unsigned count);

    /* Incomplete: from infinity they give Z = 0, and for equal summands X = Z = 0. */
    void (*add)(const tauec_curve *c, tauec_proj *r, const tauec_proj *q, tauec_mask negate);
    void (*add_entry)(const tauec_curve *c, tauec_proj *r, const uint64_t *q, tauec_mask negate);

    tauec_mask (*x_is_zero)(const tauec_curve *c, const tauec_proj *p);
    tauec_mask (*z_is_zero)(const tauec_curve *c, const tauec_proj *p);
    bool (*has_x)(const tauec_curve *c, const tauec_proj *p, const tauec_int *x);

    bool (*on_curve)(const tauec_curve *c, const tauec_affine *p);
    bool (*decompress)(const tauec_curve *c, tauec_affine *r, const tauec_int *x, unsigned y_bit,
                       const tauec_table *roots);
    unsigned (*y_bit)(const tauec_curve *c, const tauec_affine *p);

    /* Prime curves only. */
    void (*odd_multiples)(const tauec_curve *c, uint64_t *entries, const tauec_proj *p,
                          unsigned count);

    /* Binary curves only. The subgroup check is that by traces, for a cofactor of 2 or 4. */
    void (*normalize)(const tauec_curve *c, uint64_t *entries, const tauec_proj *p, size_t count);
    void (*frobenius)(const tauec_curve *c, tauec_proj *r, unsigned count);
    bool (*in_subgroup)(const tauec_curve *c, const tauec_affine *p, const tauec_table *roots);
} tauec_point_ops;

/* Fills a window's table for the finite point p. */
typedef void tauec_fill_method(const tauec_group *g, tauec_entry *entries, const tauec_affine *p);

/* r = kp, for a secret k below the order and a finite point of the subgroup. */
typedef void tauec_mul_method(const tauec_group *g, tauec_proj *r, const tauec_int *k,
                              const tauec_affine *p);

/* r = kp + the term with a comb, if there is one, where p has this table and all is public. An
 * exceptional addition makes the result infinity. */
typedef void tauec_sum_method_vartime(const tauec_group *g, tauec_proj *r, const tauec_int *k,
                                      const tauec_entry *entries, const tauec_term *fixed);

/* A curve names its methods here, so that no others are linked. */
typedef struct tauec_arith {
    const tauec_point_ops *ops;
    bool (*in_subgroup)(const tauec_group *g, const tauec_affine *p); /* NULL for cofactor 1 */
    tauec_mul_method *mul;
    tauec_fill_method *fill; /* these two are NULL if the order is composite */
    tauec_sum_method_vartime *sum;
} tauec_arith;

/* The generator's comb, in flash. With t teeth, entry i is the sum over j < t of 2^(j spacing) G,
 * negated where j < t - 1 and bit j of i is 0. */
struct tauec_table {
    unsigned teeth, spacing;
    const tauec_entry *entries;
};

/* A regular window, the tau-adic one on Koblitz curves, and double-and-add, which is right for any
 * point and any k as long as the order. */
tauec_mul_method tauec_mul_window, tauec_mul_koblitz, tauec_mul_plain;
tauec_fill_method tauec_fill_prime, tauec_fill_binary, tauec_fill_koblitz;

/* With no entries, tauec_sum_window_vartime gives the fixed term alone. */
tauec_sum_method_vartime tauec_sum_window_vartime, tauec_sum_koblitz_vartime;

bool tauec_in_subgroup_by_traces(const tauec_group *g, const tauec_affine *p);
bool tauec_in_subgroup_by_order(const tauec_group *g, const tauec_affine *p);

void tauec_mul_comb(const tauec_group *g, tauec_proj *r, const tauec_int *k,
                    const tauec_table *comb);

/* r += q, for any two points. */
void tauec_add_complete(const tauec_group *g, tauec_proj *r, const tauec_proj *q);

/* How a digit's multiple joins a running sum. */
typedef enum {
    TAUEC_DIGIT_FIRST,    /* it starts the sum */
    TAUEC_DIGIT_ORDINARY, /* the sum is finite, and not that multiple */
    TAUEC_DIGIT_COMPLETE  /* it may be either */
} tauec_digit_place;

/* Adds entries[index] to r, or subtracts it, reading all `count` entries. */
void tauec_add_digit(const tauec_group *g, tauec_proj *r, const tauec_entry *entries,
                     unsigned count, tauec_limb index, tauec_mask negate, tauec_digit_place place);

/* Adds a public odd digit's multiple to r, which it first sets if *started is false. */
void tauec_add_digit_vartime(const tauec_group *g, tauec_proj *r, bool *started,
                             const tauec_entry *entries, int digit);

#endif
