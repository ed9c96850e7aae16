/* The endomorphism of the prime curves with a = 0 (Gallant, Lambert and Vanstone, CRYPTO 2001).
 *
 * For cube roots of unity beta modulo p and lambda modulo n, lambda (x, y) = (beta x, y). Writing
 * k as k0 + k1 lambda, with parts of half its length, halves the doublings of a multiplication. */
#ifndef TAUEC_CURVE_GLV_H
#define TAUEC_CURVE_GLV_H

#include "curve/curve.h"

/* The pairs with k0 + k1 lambda = 0 mod n form a lattice. Every nonzero one has a part of at least
 * sqrt(n/3), since n divides k0^2 - k0 k1 + k1^2. */
typedef struct tauec_glv {
    tauec_int beta; /* as a field element */
    tauec_int beta_integer;
    tauec_int basis[2][2]; /* its two shortest vectors, in two's complement of the order's words */
    tauec_int weight[2];   /* (1, 0) in that basis, times 2^(64 words), rounded */
    unsigned bits;         /* of the longest part */
} tauec_glv;

/* k = part[0] + part[1] lambda mod n, where each part is odd and below 3.5 sqrt(n) in size. */
typedef struct {
    tauec_int size[2];
    tauec_mask negative[2];
} tauec_glv_parts;

/* The curve's endomorphism, or NULL. */
const tauec_glv *tauec_glv_of(const tauec_curve *c);

/* Splits k, which is below the order, in constant time. */
void tauec_glv_split(const tauec_curve *c, tauec_glv_parts *r, const tauec_int *k);

#endif
