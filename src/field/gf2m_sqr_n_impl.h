/* FE_MULTI_SQR squarings at once, in constant time, for the two-lane fields that define it.
 *
 * Squaring is a ring homomorphism, so it takes a(x) to a(g), where g is the image of x. A word's
 * image is the sum of the powers of g that its bits select, and Horner's rule in g^64 joins the
 * words. Brent and Kung, "Fast algorithms for manipulating formal power series", JACM 25, 1978. */
#ifndef TAUEC_FIELD_GF2M_SQR_N_IMPL_H
#define TAUEC_FIELD_GF2M_SQR_N_IMPL_H

#include "field/gf2m_two_lanes_impl.h"

#ifdef FE_MULTI_SQR

TAUEC_INLINE void fe_multi_sqr_image(fe *r, int exponent)
{
    TAUEC_UNROLLED_FOR (int i = 0; i < FE_VECS; i++)
        r->v[i] = vec_load_all(fe_multi_sqr_images[exponent] + 2 * i);
}

TAUEC_NOINLINE void fe_multi_sqr(fe *r, const fe *a)
{
    fe total, sum, image;

    fe_set_word(&total, 0);
    for (int word = FE_WORDS; word-- > 0;) {
        vec pair = a->v[word / 2], bits = word % 2 ? vec_highs(pair, pair) : vec_lows(pair, pair);

        fe_set_word(&sum, 0);
        for (int i = 64; i-- > 0; bits = vec_shl(bits, 1)) {
            fe_multi_sqr_image(&image, i);
            fe_add_where(&sum, &sum, &image, vec_signs(bits));
        }
        fe_multi_sqr_image(&image, 64);
        fe_mul(&total, &total, &image);
        fe_add(&total, &total, &sum);
    }
    fe_copy(r, &total);
}

#endif
#endif
