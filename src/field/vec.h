/* The primitives that a back end gives to binary-field code, chosen by the build's TAUEC_BUILD_*.
 * One for prime fields in lanes gives those of "field/gfp_lanes_impl.h" instead.
 *
 * A `vec` has VEC_LANES independent lanes. Each lane is a pair of words (lo, hi), or the
 * polynomial lo + x^64 hi. Everything is constant-time, and acts on every lane alike.
 *
 *   vec_of(lo, hi)                  the same pair in every lane
 *   vec_lo(a), vec_hi(a)            a word of the first lane
 *   vec_xor(a, b), vec_and(a, b)
 *   vec_shl(a, n), vec_shr(a, n)    each word on its own, for a public 0 < n < 64
 *   vec_up(a), vec_down(a)          (0, a.lo) and (a.hi, 0)
 *   vec_lows(a, b), vec_highs(a, b) (a.lo, b.lo) and (a.hi, b.hi)
 *   vec_mid(a, b)                   (a.hi, b.lo)
 *   vec_mul_lo(a, b), vec_mul_hi    the carry-less product of the two low or the two high words
 *   vec_sqr_lo(a), vec_sqr_hi       the carry-less square of one word
 *   vec_mulc_lo(a, k), vec_mulc_hi  the product of one word and a sparse constant
 *
 * In memory, a lane of a vec is two words, lo first. */
#ifndef TAUEC_FIELD_VEC_H
#define TAUEC_FIELD_VEC_H

#include "field/generated/backends.h"
#include "field/word.h"

#include TAUEC_VEC_HEADER

#ifndef VEC_MULTIPLIER_BITS
TAUEC_INLINE vec vec_zero(void)
{
    return vec_of(0, 0);
}
#endif

#endif
