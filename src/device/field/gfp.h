/* GF(p) on limbs. An element x is held as xR mod p, below p, where the field's reduction decides R.
 * Only the field's own number of limbs is read and written. Results may alias operands. */
#ifndef TAUEC_FIELD_GFP_H
#define TAUEC_FIELD_GFP_H

#include "field/limbs.h"
#include "field/modular.h"

typedef struct tauec_prime_field tauec_prime_field;

typedef void tauec_gfp_op(const tauec_prime_field *f, tauec_int *r, const tauec_int *a,
                          const tauec_int *b);

/* r = t/R mod p, for t below p^2 in twice the limbs, which it destroys. */
typedef void tauec_gfp_reduction(const tauec_prime_field *f, tauec_limb *r, tauec_limb *t);

/* The generated assembly reads the first three members. */
struct tauec_prime_field {
    tauec_limb inverse; /* -1/p modulo a limb */
    unsigned limbs;
    tauec_int p;
    tauec_gfp_op *mul, *add, *sub;
    tauec_gfp_reduction *reduce; /* for tauec_gfp_mul */

    /* The rest belongs to a curve's field, and not to the modulus of its scalars. */
    tauec_int one, rrr; /* R and R^3 */

    /* For tauec_gfp_fold: 2^(limbs' bits) - p, which is shorter than half of p. */
    const tauec_limb *complement;
    unsigned complement_limbs;

    /* For square roots, with p - 1 = 2^two_adicity q for an odd q. */
    unsigned two_adicity;
    tauec_int root_of_unity; /* an element of order 2^two_adicity */
};

/* The operations for any length. The product is a square if a and b are the same pointer. */
tauec_gfp_op tauec_gfp_mul, tauec_gfp_add, tauec_gfp_sub;

/* Montgomery's reduction, for any p, where R is the power of two above the limbs; the same for
 * P-256 on 32-bit limbs; and folding, with R = 1. */
tauec_gfp_reduction tauec_gfp_montgomery, tauec_gfp_montgomery_p256, tauec_gfp_fold;

/* r = t mod p, where t, with the carry above it, is below 2p. */
void tauec_gfp_reduce_once(const tauec_prime_field *f, tauec_limb *r, const tauec_limb *t,
                           tauec_limb carry);

void tauec_gfp_half(const tauec_prime_field *f, tauec_int *r, const tauec_int *a);
void tauec_gfp_negate_if(const tauec_prime_field *f, tauec_int *r, const tauec_int *a,
                         tauec_mask mask);

/* r = 1/a mod p as integers, with no regard to R, or 0 if a = 0. */
void tauec_gfp_invert(const tauec_prime_field *f, tauec_int *r, const tauec_int *a);

/* False if a is not a square. */
bool tauec_gfp_sqrt_vartime(const tauec_prime_field *f, tauec_int *r, const tauec_int *a);

#endif
