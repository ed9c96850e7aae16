/* Arrays of limbs, least significant first. Every function is constant-time in the values. A
 * length is at least 1, and a result may alias an operand unless its function says otherwise. */
#ifndef TAUEC_FIELD_LIMBS_H
#define TAUEC_FIELD_LIMBS_H

#include "field/int.h"

#define TAUEC_LIMBS_PER_WORD (64 / TAUEC_LIMB_BITS)
#define TAUEC_LIMBS (TAUEC_WORDS * TAUEC_LIMBS_PER_WORD)

/* A tauec_int's limbs. */
#define TAUEC_LIMBS_OF(number) ((tauec_limb *)(number)->w)

/* The inner loops, which cpu/ has for each processor. A length is at most TAUEC_LIMBS, except that
 * a sum may have twice as many, and a difference or a row of products one more. */

/* r = a + b and r = a - b. They return the carry or the borrow, 0 or 1. */
tauec_limb tauec_limbs_add(tauec_limb *r, const tauec_limb *a, const tauec_limb *b, unsigned n);
tauec_limb tauec_limbs_sub(tauec_limb *r, const tauec_limb *a, const tauec_limb *b, unsigned n);

/* r += a if the mask is set. Returns the carry. */
tauec_limb tauec_limbs_add_if(tauec_limb *r, const tauec_limb *a, tauec_mask mask, unsigned n);

/* r += ab, where r does not overlap a. Returns the limb that is carried out. */
tauec_limb tauec_limbs_mul_add(tauec_limb *r, const tauec_limb *a, tauec_limb b, unsigned n);

/* r = a if the mask is set. n is even. */
void tauec_limbs_move_if(tauec_limb *r, const tauec_limb *a, tauec_mask mask, unsigned n);

/* r[0] and r[1] ^= the carry-less product of a and b. */
void tauec_limbs_clmul_add(tauec_limb *r, tauec_limb a, tauec_limb b);

/* The rest. */

/* r = ab and r = a^2, in 2n limbs that overlap no operand. */
void tauec_limbs_mul(tauec_limb *r, const tauec_limb *a, const tauec_limb *b, unsigned n);
void tauec_limbs_sqr(tauec_limb *r, const tauec_limb *a, unsigned n);

/* r = a, or -a in two's complement if the mask is set. They must not alias. */
void tauec_limbs_negate_if(tauec_limb *r, const tauec_limb *a, tauec_mask mask, unsigned n);

/* r = r/2, with the lowest bit of `above` as its highest. */
void tauec_limbs_halve(tauec_limb *r, tauec_limb above, unsigned n);

tauec_mask tauec_limbs_are_zero(const tauec_limb *a, unsigned n);

/* The bit of a at a public position, which may be past the end. */
unsigned tauec_int_bit(const tauec_int *a, unsigned position);

#endif
