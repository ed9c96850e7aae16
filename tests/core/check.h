/* The core's own tests need nothing but a C library, so that they run wherever the core builds. */
#ifndef TAUEC_TESTS_CORE_CHECK_H
#define TAUEC_TESTS_CORE_CHECK_H

#include "curve/group.h"

#define CHECK(condition) record((condition) != 0, #condition, __FILE__, __LINE__)

void record(bool passed, const char *text, const char *file, int line);

/* Seeded. Some results have long runs of ones and zeros, which find faults in carries. */
uint64_t random_word(void);
void random_bits(tauec_int *r, unsigned bits);
void random_scalar(const tauec_curve *c, tauec_int *r);

bool same_point(const tauec_affine *p, const tauec_affine *q);

/* Memory at an odd address, which the core must put up with. */
void *new_memory(size_t size);
void free_memory(void *memory);

/* A table in such memory, or NULL if the group has none of that kind. */
tauec_table *new_table(const tauec_group *g, tauec_table_kind kind, const tauec_affine *p);

/* The sum by doubling and adding, against which the other methods are checked. */
tauec_affine plain_sum(const tauec_group *g, const tauec_term *terms, size_t count);
tauec_affine plain_product(const tauec_group *g, const tauec_int *k, const tauec_affine *p);

void test_binary_field(const tauec_group *g);
void test_recodings(const tauec_curve *c);
void test_scalars(const tauec_curve *c);
void test_wiping(const tauec_group *g, const tauec_table *comb);
void test_products(const tauec_group *g, bool with_stack);
void test_sums(const tauec_group *g);
void test_batches(const tauec_group *single, bool with_stack);
void test_lanes(const tauec_group *g);
void test_point_across_lanes(const tauec_group *g);
void test_batch_stack(const tauec_group *g, const tauec_table *batch_comb);
void test_contracts(void);
void test_compression(const tauec_group *g);

#endif
