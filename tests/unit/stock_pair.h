/* For the differential tests: one curve as tauec and as stock OpenSSL see it, and seeded inputs
 * that lean towards carry edges. docs/testing.md describes the seed and the rounds. */
#ifndef TAUEC_TESTS_STOCK_PAIR_H
#define TAUEC_TESTS_STOCK_PAIR_H

#include <openssl/bn.h>
#include <openssl/ec.h>

#include "field/backend.h"
#include "fixtures.h"

typedef struct {
    const tauec_curve *curve;
    EC_GROUP *group;
    const BIGNUM *order;
    BN_CTX *numbers;
    uint64_t random_state;
    /* For each back end, a context without tables and one with them. The best comes last. */
    tauec_ctx *contexts[2 * TAUEC_BACKEND_COUNT];
    size_t context_count;
} stock_pair;

/* A CHECK whose failure names the context's back end too. */
#define CHECK_ON(pair, ctx, condition) CHECK(holds_on(pair, ctx, condition))
bool holds_on(const stock_pair *pair, tauec_ctx *ctx, bool condition);

bool same_bytes(bytes a, bytes b);
uint64_t random_below(stock_pair *pair, uint64_t limit);

/* A zero that lives until the end of the round. */
BIGNUM *new_number(stock_pair *pair);

/* A number of at most `bits` bits. If `edgy`, it is made of runs of words that make carries. */
BIGNUM *random_bits(stock_pair *pair, unsigned bits, bool edgy);

/* A scalar in [1, n - 1]: uniform, full of carries, or one signed digit near the top, where the
 * last additions of a windowed method can meet an equal point. */
BIGNUM *random_scalar(stock_pair *pair);

bytes number_bytes(const BIGNUM *number, size_t len);
bytes scalar_bytes(const stock_pair *pair, const BIGNUM *k);
bytes point_bytes(const stock_pair *pair, const EC_POINT *p, tauec_point_form form);

/* Stock's g_scalar * G + p_scalar * p. Either product may be left out, with NULLs. */
EC_POINT *stock_mul(const stock_pair *pair, const BIGNUM *g_scalar, const EC_POINT *p,
                    const BIGNUM *p_scalar);

/* Runs the rounds on every curve that is wanted, or on all of them if `wanted` is NULL. */
void on_curves(bool (*wanted)(const tauec_curve *), void (*round)(stock_pair *));

bool has_prime_order(const tauec_curve *curve);

#endif
